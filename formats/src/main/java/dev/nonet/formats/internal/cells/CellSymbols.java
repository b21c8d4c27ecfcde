package dev.nonet.formats.internal.cells;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import java.util.Locale;

/**
 * The characters that stand for cells. A dot or a zero is always a blank. Another symbol is one only where the puzzle
 * has no other kind of blank, so that a slip of the finger is reported and never read as a missing clue.
 */
public final class CellSymbols {
    private static final String ZEROS_AS_BLANKS = "zeros stand beside another blank, and are taken for blanks too";

    private static final String RARER_BLANKS = "xX-_*?+ ";

    /** A symbol that fills this many cells is no slip, whatever it is. */
    private static final int EVIDENT_BLANKS = 20;

    private static final int MOST_QUOTED = 12;

    /** The digit that a character stands for; negative for all but digits and the dot. */
    private static final byte[] DIGITS = new byte[256];

    static {
        for (char symbol = 0; symbol < DIGITS.length; symbol++) {
            DIGITS[symbol] = (byte) (isDigit(symbol) ? symbol - '0' : symbol == '.' ? 0 : -1);
        }
    }

    private CellSymbols() {}

    public static boolean isDigit(int symbol) {
        return Integer.compareUnsigned(symbol - '0', 10) < 0;
    }

    public static boolean isDotOrDigit(int symbol) {
        return isDigit(symbol) || symbol == '.';
    }

    /** A digit, or one of the usual blanks other than the space. */
    public static boolean isCell(char symbol) {
        return isDotOrDigit(symbol) || (symbol != ' ' && RARER_BLANKS.indexOf(symbol) >= 0);
    }

    public static int countDigits(String text) {
        int digits = 0;
        for (int at = 0; at < text.length(); at++) {
            digits += isDigit(text.charAt(at)) ? 1 : 0;
        }
        return digits;
    }

    public static boolean isNumber(String text) {
        return isMadeOf(text, '0');
    }

    /** Whether the text is not empty, and has only the digits from {@code lowest} to 9. */
    static boolean isMadeOf(String text, char lowest) {
        return !text.isEmpty() && Ascii.isWithin(text, lowest, '9');
    }

    /** Reads the 81 characters that start at {@code from}. */
    public static Parsed grid(String text, int from) {
        byte[] digits = new byte[Cells.COUNT];
        int faults = 0;
        // By table, since blanks fall at random and a branch on them would be mispredicted.
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            char symbol = text.charAt(from + cell);
            digits[cell] = symbol < DIGITS.length ? DIGITS[symbol] : -1;
            faults |= digits[cell];
        }
        String cells = text.substring(from, from + Cells.COUNT);
        if (faults < 0) {
            return withRarerBlanks(cells).writtenAs(cells);
        }
        Parsed parsed = Parsed.of(Grid.of(digits, 0));
        return cells.indexOf('.') >= 0 && cells.indexOf('0') >= 0 ? withZerosAndDots(cells, parsed) : parsed;
    }

    private static Parsed withZerosAndDots(String cells, Parsed asBlanks) {
        return countsFromZero(cells)
                ? Parsed.foreign(
                        "it has both 0 and another blank but no 9, so its digits may run from 0 to 8; add 1 to each")
                : asBlanks.withCaveat(ZEROS_AS_BLANKS);
    }

    /** Whether the zeros could be the ninth digit: there is no 9, and no row has two. */
    private static boolean countsFromZero(String cells) {
        for (int at = cells.indexOf('0'), next; (next = cells.indexOf('0', at + 1)) >= 0; at = next) {
            if (at / Parsed.SIDE == next / Parsed.SIDE) {
                return false;
            }
        }
        return cells.indexOf('9') < 0;
    }

    private static Parsed withRarerBlanks(String written) {
        String text = written.replace('X', 'x');
        char blank = '.';
        int blanks = count(text, '.') + count(text, '0');
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            char symbol = text.charAt(cell);
            int times = isDigit(symbol) || symbol == blank ? 0 : count(text, symbol);
            if (times > blanks && (times >= EVIDENT_BLANKS || RARER_BLANKS.indexOf(symbol) >= 0)) {
                blank = symbol;
                blanks = times;
            }
        }
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            char symbol = text.charAt(cell);
            if (symbol == '0' ? blank != '.' : !isDigit(symbol) && symbol != blank) {
                return symbol == '0' && countsFromZero(text)
                        ? grid(text.replace(blank, '.'), 0)
                        : stray(String.valueOf(written.charAt(cell)), cell);
            }
        }
        return grid(text.replace(blank, '.'), 0);
    }

    static Parsed stray(String written, int cell) {
        char first = written.isEmpty() ? ' ' : written.charAt(0);
        String shown = Character.isISOControl(first) || Character.isSurrogate(first)
                ? String.format(Locale.ROOT, "U+%04X", (int) first)
                : "'" + (written.length() > MOST_QUOTED ? written.substring(0, MOST_QUOTED) + "…" : written) + "'";
        return Parsed.damaged(
                shown + " at " + Cells.name(cell) + " is neither a digit from 1 to 9 nor this puzzle's blank");
    }

    public static int count(String text, char symbol) {
        int count = 0;
        for (int at = 0; at < text.length(); at++) {
            count += text.charAt(at) == symbol ? 1 : 0;
        }
        return count;
    }

    /** Undoes what word processors and input methods do to cells, and turns drawn boxes into ASCII. */
    public static String plain(String text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) < 0x80) {
            at++;
        }
        if (at == text.length()) {
            return text;
        }
        StringBuilder plain = new StringBuilder(text.length()).append(text, 0, at);
        for (; at < text.length(); at++) {
            char symbol = text.charAt(at);
            switch (symbol) {
                case '…' -> plain.append("...");
                case '·', '•', '∙', '⋅', '□', '☐', '◻', '▢', '⬜', '。' -> plain.append('.');
                case '–', '−', '─', '━', '═' -> plain.append('-');
                case '—' -> plain.append("--");
                case '│', '┃', '║', '┆', '┊', '╎', '¦' -> plain.append('|');
                case '\u00A0', '\u2007', '\u2009', '\u202F', '\u3000' -> plain.append(' ');
                case '\u200B', '\uFEFF' -> {}
                default -> {
                    boolean fullWidth = symbol >= '\uFF01' && symbol <= '\uFF5E';
                    boolean corner = symbol >= '\u2500' && symbol <= '\u257F';
                    plain.append(fullWidth ? (char) (symbol - 0xFEE0) : corner ? '+' : symbol);
                }
            }
        }
        return plain.toString();
    }
}
