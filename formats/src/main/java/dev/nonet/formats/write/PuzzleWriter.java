package dev.nonet.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.core.Puzzle;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.PuzzleRecord;
import dev.nonet.formats.RecordBatch;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collection;
import java.util.List;

/**
 * Writes records in one {@link PuzzleFormat}, as UTF-8 with LF line ends. A record with no puzzle, or with one that the
 * form does not {@linkplain PuzzleFormat#holds hold}, is left out: telling the user is the caller's job. For one thread.
 */
public abstract class PuzzleWriter implements Closeable, Flushable {
    private static final List<String> COLUMNS = List.of("puzzle", "name", "solution");
    private static final List<String> VARIANT_COLUMNS = List.of("size", "rules");

    final OutputStream out;
    private boolean closed;

    PuzzleWriter(OutputStream out) {
        this.out = new BufferedOutputStream(out, 1 << 16);
    }

    /** The table of {@link PuzzleFormat#CSV} as Parquet, which is no text and so no format. It is written on closing. */
    public static PuzzleWriter parquet(OutputStream out) {
        return new ParquetWriter(out);
    }

    public final void write(PuzzleRecord record) throws IOException {
        if (record.puzzle().isPresent()) {
            append(record.puzzle().get(), record);
        }
    }

    public void write(RecordBatch batch) throws IOException {
        for (int slot = 0; slot < batch.size(); slot++) {
            write(batch, slot);
        }
    }

    final void write(RecordBatch batch, int slot) throws IOException {
        VariantPuzzle variant = batch.variant(slot).orElse(null);
        if (variant == null) {
            write(batch.get(slot));
        } else {
            append(variant, batch.get(slot));
        }
    }

    @Override
    public final void flush() throws IOException {
        out.flush();
    }

    /** Ends the file and flushes it. The stream stays open. */
    @Override
    public final void close() throws IOException {
        if (!closed) {
            closed = true;
            finish();
            out.flush();
        }
    }

    abstract void append(Puzzle puzzle, PuzzleRecord record) throws IOException;

    /** A form that holds no other sizes or rules leaves the puzzle out. */
    void append(VariantPuzzle puzzle, PuzzleRecord record) throws IOException {}

    void finish() throws IOException {}

    final void print(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }

    /** The name for one of the record's own columns: its own, unless the writer has a column of that name. */
    static String ownName(String column, Collection<String> ownColumns, boolean besideRules) {
        String name = column;
        boolean taken = COLUMNS.contains(column) || (besideRules && VARIANT_COLUMNS.contains(column));
        while (taken) {
            name = "file_" + name;
            taken = ownColumns.contains(name);
        }
        return name;
    }
}
