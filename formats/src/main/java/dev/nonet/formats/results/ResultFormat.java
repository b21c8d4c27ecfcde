package dev.nonet.formats.results;

import dev.nonet.core.Cells;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** The text forms of results. Each batch is rendered by itself, so several threads can share the work. */
public enum ResultFormat {
    /** One line a record: its solution, or why it has none. */
    SOLUTION_LINES,
    /** One line a record: its puzzle. */
    PUZZLE_LINES,
    /** A comment with the verdict above nine rows. */
    GRIDS,
    /** Text that a spreadsheet would run gets an apostrophe in front. */
    CSV,
    /** One object a line, with {@code null} for a value that is absent. */
    JSON_LINES,
    /** No file by themselves: write them to a {@link ResultWorkbook}, which adds the header. */
    SHEET_ROWS;

    private static final int USUAL_TABLE_ROW = 256;

    /** What stands before the first row. */
    public byte[] header(ResultColumns columns) {
        TextBuffer out = new TextBuffer(0);
        if (this == CSV) {
            CsvRows.writeHeader(columns, out);
        }
        return out.toBytes();
    }

    /** Every row of the batch, in UTF-8. */
    public byte[] render(ResultColumns columns, ResultBatch results) {
        return rows(columns, JudgedBatch.of(results));
    }

    /** The rows in these slots, in this order, in UTF-8. */
    public byte[] render(ResultColumns columns, ResultBatch results, int[] slots) {
        return rows(columns, JudgedBatch.of(results), slots);
    }

    /** Every row of the batch, in UTF-8. */
    public byte[] rows(ResultColumns columns, JudgedBatch results) {
        int[] slots = new int[results.size()];
        Arrays.setAll(slots, slot -> slot);
        return rows(columns, results, slots);
    }

    /** The rows in these slots, in this order, in UTF-8. */
    public byte[] rows(ResultColumns columns, JudgedBatch results, int[] slots) {
        int usualRowLength = this == SOLUTION_LINES || this == PUZZLE_LINES ? Cells.COUNT + 1 : USUAL_TABLE_ROW;
        TextBuffer out = new TextBuffer(slots.length * usualRowLength);
        try {
            if (this == CSV) {
                CsvRows.write(columns, results, slots, out);
            } else if (this == JSON_LINES) {
                JsonRows.writeLines(columns, results, slots, out);
            } else if (this == SHEET_ROWS) {
                XlsxRows.write(columns, results, slots, out);
            } else {
                for (int slot : slots) {
                    writePlain(results, slot, out);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toBytes();
    }

    private void writePlain(JudgedBatch results, int slot, TextBuffer out) {
        if (this == SOLUTION_LINES) {
            PlainRows.writeSolutionLine(results, slot, out);
        } else if (this == PUZZLE_LINES) {
            PlainRows.writePuzzleLine(results, slot, out);
        } else {
            PlainRows.writeGrid(results, slot, out);
        }
    }
}
