package dev.nonet.formats;

import java.io.IOException;

/** Takes a file's records in order, on the reading thread. Whatever it throws ends the reading and is passed on. */
@FunctionalInterface
public interface BatchSink {
    /** The batch is never empty, and the sink may keep it. */
    void accept(RecordBatch batch) throws IOException;
}
