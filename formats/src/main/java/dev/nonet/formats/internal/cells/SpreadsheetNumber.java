package dev.nonet.formats.internal.cells;

import dev.nonet.core.Cells;
import dev.nonet.formats.internal.variant.LazyPattern;
import java.util.List;

/** A puzzle with zeros looks like a number, and a spreadsheet or a data frame that treats it as one destroys it. */
public final class SpreadsheetNumber {
    public static final Parsed LOST = Parsed.damaged(
            "a spreadsheet turned the puzzle into a number and its digits are lost; keep that column as text");

    /** The least that is left of a puzzle. */
    static final int SHORTEST = "1E+80".length();

    /** Digits that a floating-point number keeps at most. */
    private static final int PRECISION = 17;

    /** A spreadsheet keeps 15 digits, of which the last may be a zero. */
    private static final int KEPT_DIGITS = 14;

    /** Fewer givens at the start of an empty grid are a test case, and not a puzzle cut short. */
    private static final int FEWEST_GIVENS = 3;

    /** Hardly a puzzle starts with more than 30 blanks. */
    private static final int SHORTEST_WITHOUT_ZEROS = 51;

    /** A 4x4 grid is the only one that is short enough to survive as a number. */
    private static final int SMALL_CELLS = 16;

    private static final LazyPattern SMALL_AS_NUMBER = new LazyPattern("[1-4](?:[\\h,.']?[1-4]{3}){5}(?:[.,]0++)?");

    /** What is left of a 4x4 or a 6x6 solution. */
    private static final LazyPattern SMALL_AS_SCIENTIFIC = new LazyPattern("[1-6][.,]\\d{1,16}[Ee]\\+?[13]5");

    private static final List<String> ERRORS =
            List.of("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!");

    private SpreadsheetNumber() {}

    /** Whether the text starts with what a failed formula leaves, which only looks like a comment. */
    public static boolean startsWithError(String text) {
        return text.startsWith("#") && ERRORS.stream().anyMatch(text::startsWith);
    }

    /** The digits of a number with a point between its thousands; any other text as it is. */
    static String withoutThousands(String text) {
        String digits = text.replace(".", "");
        for (int at = text.length() - 4; at > 0; at -= 4) {
            if (text.charAt(at) != '.') {
                return text;
            }
        }
        return digits.length() == text.length() - (text.length() - 1) / 4 ? digits : text;
    }

    /** Whether the text is what is left of a solution that was taken for a number, and so says nothing of it. */
    public static boolean isLostSolution(String text) {
        return text.length() == Cells.COUNT
                ? isRounded(text)
                : text.length() >= SHORTEST
                        && (isScientific(text.replace(',', '.'))
                                || (text.endsWith("5")
                                        && text.length() < 2 * SMALL_CELLS
                                        && SMALL_AS_SCIENTIFIC.matcher(text).matches()));
    }

    /** The digits of a 4x4 grid that was shown as a whole number, with separators or a point; any other text as it is. */
    static String asSmallGrid(String text) {
        boolean shown = text.length() > SMALL_CELLS
                && text.length() < 2 * SMALL_CELLS
                && SMALL_AS_NUMBER.matcher(text).matches();
        return shown ? text.replaceAll("\\D", "").substring(0, SMALL_CELLS) : text;
    }

    /** Such as {@code 6.3E+80}. */
    static boolean isScientific(String text) {
        int exponent = text.length() - 2;
        int mark = exponent - (text.charAt(exponent - 1) == '+' ? 2 : 1);
        if (mark < 1 || Character.toUpperCase(text.charAt(mark)) != 'E' || text.charAt(exponent) < '4') {
            return false;
        }
        String mantissa = text.substring(0, mark);
        return CellSymbols.isNumber(text.substring(exponent))
                && CellSymbols.isNumber(mantissa.replace(".", ""))
                && (text.charAt(mark + 1) == '+' || mantissa.indexOf('.') == 1);
    }

    static boolean mayHaveLostZeros(String text) {
        String digits = withoutFraction(text);
        return digits.length() >= SHORTEST_WITHOUT_ZEROS
                && digits.length() < Cells.COUNT
                && digits.charAt(0) != '0'
                && CellSymbols.isNumber(digits);
    }

    static Parsed shortened(String text) {
        return Parsed.damaged(Parsed.wrongCount(withoutFraction(text).length()).problem()
                + "; a spreadsheet may have turned the puzzle into a number and dropped its leading zeros");
    }

    /** Whether 81 digits are what a rounded number leaves: a scattered few, then zeros to the end. */
    public static boolean isRounded(String text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == '0') {
            end--;
        }
        if (text.length() != Cells.COUNT || end > PRECISION || text.charAt(0) == '0' || !CellSymbols.isNumber(text)) {
            return false;
        }
        int zeros = CellSymbols.count(text.substring(0, end), '0');
        return end >= KEPT_DIGITS || (zeros > 0 && end - zeros >= FEWEST_GIVENS);
    }

    private static String withoutFraction(String text) {
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }
}
