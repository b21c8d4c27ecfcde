package dev.nonet.formats.internal.collect;

import dev.nonet.formats.internal.cells.Parsed;
import java.io.IOException;
import java.util.List;

/**
 * Where a file's records go, in order. A batch is handed on only when the next record arrives, so the last record can
 * still be given a label or a solution that stands below it.
 */
public interface Batches {
    /** Adds 81 bytes of digits and dots, if that is what they are and the batch has room. The details must be plain. */
    boolean addText(long line, byte[] text, int offset, Details details);

    void add(long line, Parsed parsed, Details details) throws IOException;

    /** {@link Parsed#NOTHING} if there is no last record, or it is unreadable. */
    Parsed last();

    boolean lastHasSolution();

    void setLastSolution(String solution);

    String lastName();

    void setLastName(String name);

    /** Keeps full batches back, until {@link #release} or {@link #recall}. */
    void hold();

    boolean isHolding();

    /** Whether a full batch has been kept back. */
    boolean hasHeld();

    /** Hands on what was kept back. */
    void release() throws IOException;

    /** Takes out every record that has not been handed on. */
    List<Entry> recall() throws IOException;

    /** The number of records that have been handed on. */
    long handedOn();

    /** Ends the last batch. */
    void flush() throws IOException;
}
