package dev.nonet.formats.internal.table;

import java.util.List;
import java.util.StringJoiner;

/**
 * Keeps text as text in a CSV file. A spreadsheet runs a cell that starts with {@code =}, {@code +}, {@code -} or
 * {@code @}, so such a cell gets an apostrophe in front, which reading takes off again. Plain numbers stay as they are.
 */
public final class CsvText {
    private static final String FORMULA_STARTS = "=+-@\uFF1D\uFF0B\uFF0D\uFF20";

    private CsvText() {}

    /** The {@linkplain #cell cells} with commas between them, and a line end. */
    public static String row(List<String> values) {
        StringJoiner row = new StringJoiner(",", "", "\n");
        values.forEach(value -> row.add(cell(value)));
        return row.toString();
    }

    /** The text as a whole cell: {@linkplain #protect protected}, and in quotes where it needs them. */
    public static String cell(String text) {
        String safe = protect(text);
        return needsQuotes(safe) ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
    }

    /** Puts an apostrophe before text that a spreadsheet would run. */
    public static String protect(String text) {
        return needsApostrophe(text, 0) ? "'" + text : text;
    }

    /** Undoes {@link #protect}. */
    public static String restore(String cell) {
        return cell.startsWith("'") && needsApostrophe(cell, 1) ? cell.substring(1) : cell;
    }

    /** Text that already looks protected gets one more apostrophe, so that it too is restored as it was. */
    private static boolean needsApostrophe(String text, int from) {
        for (int at = from; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if (symbol == '\t' || symbol == '\r') {
                return true;
            } else if (symbol != '\'' && !Character.isWhitespace(symbol)) {
                return FORMULA_STARTS.indexOf(symbol) >= 0 && !isSignedNumber(text, at);
            }
        }
        return false;
    }

    private static boolean isSignedNumber(String text, int sign) {
        int points = 0;
        int digits = 0;
        for (int at = sign + 1; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if (symbol == '.' || symbol == ',') {
                points++;
            } else if (symbol >= '0' && symbol <= '9') {
                digits++;
            } else {
                return false;
            }
        }
        return text.charAt(sign) == '-' && digits > 0 && points <= 1;
    }

    /** Semicolons and tabs count too, because many spreadsheets split at them. */
    private static boolean needsQuotes(String text) {
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if (symbol < ' ' || symbol == ',' || symbol == '"' || symbol == ';') {
                return true;
            }
        }
        return text.strip().length() != text.length();
    }
}
