package dev.nonet.formats.internal.xlsx;

import dev.nonet.formats.internal.collect.Ellipsis;
import java.util.Locale;

/**
 * Rows on their way into a workbook, as UTF-8 that any thread can render. Each cell is a mark of its type and then its
 * value. The marks are control characters, which {@linkplain #escaped text in a workbook} never has.
 */
public final class SheetCells {
    public static final char EMPTY = 1;

    /** A number, {@code true} or {@code false}. */
    public static final char LITERAL = 2;

    public static final char TEXT = 3;
    public static final char END_OF_ROW = 4;

    /** Excel takes a longer cell for damage. */
    private static final int LONGEST_CELL = 32_767;

    private static final int ESCAPE_LENGTH = "_x0007_".length();

    private SheetCells() {}

    static boolean isMark(int symbol) {
        return symbol >= EMPTY && symbol <= END_OF_ROW;
    }

    /**
     * The text as a cell holds it, cut to fit. What XML cannot hold is written {@code _x0007_}, so the underscore of text
     * that looks like that is too. POI would write a question mark.
     */
    public static String escaped(String text) {
        StringBuilder cell = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if ((symbol < ' ' && "\n\r\t".indexOf(symbol) < 0) || symbol >= 0xFFFE || startsEscape(text, at)) {
                cell.append(String.format(Locale.ROOT, "_x%04X_", (int) symbol));
            } else {
                cell.append(symbol);
            }
        }
        return Ellipsis.shorten(cell.toString(), LONGEST_CELL);
    }

    private static boolean startsEscape(String text, int at) {
        return text.startsWith("_x", at)
                && at + ESCAPE_LENGTH <= text.length()
                && text.substring(at, at + ESCAPE_LENGTH - 1).matches("_x\\p{XDigit}{4}");
    }
}
