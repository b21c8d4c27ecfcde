package dev.nonet.formats;

import java.util.List;

/**
 * How a file was read.
 *
 * @param form in words, such as {@code one puzzle a line}
 * @param columns the file's own columns, in its order
 * @param linesPassedOver titles, headers, comments and rules
 * @param notes whatever else was decided or left out, a sentence each
 */
public record ReadReport(
        String form, String encoding, List<String> columns, long records, long linesPassedOver, List<String> notes) {
    public ReadReport {
        columns = List.copyOf(columns);
        notes = List.copyOf(notes);
    }

    /** One line for people, without the notes. */
    public String summary() {
        return form + ", " + encoding
                + (columns.isEmpty() ? "" : "; columns " + String.join(", ", columns))
                + (linesPassedOver == 0 ? "" : "; lines passed over: " + linesPassedOver);
    }
}
