package dev.nonet.cli.generate;

import dev.nonet.core.generate.Generated;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;

/** Where new puzzles go. Closing it ends the document and leaves its stream open. */
interface Output extends Closeable, Flushable {
    /** Puzzles are numbered from 1. */
    void write(long number, Generated puzzle) throws IOException;
}
