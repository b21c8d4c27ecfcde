package dev.nonet.formats.internal.cells;

import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.variant.LazyPattern;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The labels of a grid's rows and columns. */
public final class Labels {
    private static final LazyPattern WORDY = new LazyPattern("(?i)(?:r|c|row|col|column|line)[ _]?\\d{1,2}");
    private static final LazyPattern BEFORE_ROW =
            new LazyPattern("^[\\s|]*+(?:(?i:r|row|line) ?\\d[:.)]?(?=[\\s|])|[1-9A-Ja-j](?:[.)](?=\\s)|:))");

    private Labels() {}

    /** Whether they run 0, 1, 2 or 1, 2, 3 or a, b, c, perhaps without i; or r1, r2, r3 after any one word. */
    public static boolean countUp(List<String> labels) {
        if (labels.size() < 2 || labels.get(0).isEmpty()) {
            return false;
        }
        String first = Tokens.plain(labels.get(0));
        String word = first.substring(0, first.length() - 1);
        char start = first.charAt(word.length());
        if ("01aA".indexOf(start) < 0
                || (!word.isEmpty() && !(CellSymbols.isDigit(start) && Character.isLetter(word.charAt(0))))) {
            return false;
        }
        for (int at = 1, next = start + 1; at < labels.size(); at++, next++) {
            String label = Tokens.plain(labels.get(at));
            next += Character.toLowerCase(next) == 'i' && label.equalsIgnoreCase("j") ? 1 : 0;
            if (!label.equals(
                    word + (CellSymbols.isDigit(start) ? Integer.toString(next - '0') : Character.toString(next)))) {
                return false;
            }
        }
        return true;
    }

    /** Such as {@code row1} or {@code C7}. */
    public static boolean isWordy(String label) {
        return label.length() > 1
                && Character.isLetter(label.charAt(0))
                && CellSymbols.isDigit(label.charAt(label.length() - 1))
                && WORDY.matcher(label).matches();
    }

    /** Such as {@code c1 c2 c3 c4}. */
    static boolean areWordy(List<String> labels) {
        return labels.size() >= Rules.MIN_SIDE && isWordy(labels.get(0)) && countUp(labels);
    }

    /** Whether a grid's first or last column is labels, which may also count down, or a list's bullets. */
    static boolean areOfRows(List<String> column) {
        List<String> upwards = new ArrayList<>(column);
        Collections.reverse(upwards);
        boolean bullets = column.get(0).length() == 1
                && "*-+>%".contains(column.get(0))
                && Collections.frequency(column, column.get(0)) == column.size();
        return bullets || countUp(column) || countUp(upwards);
    }

    /** The text without what can only be a label at its start: {@code Row 1}, {@code 1.} or {@code A)}. */
    static String withoutRowLabel(String text) {
        return CellSymbols.countDigits(text) == 0 || text.length() <= Parsed.SIDE
                ? text
                : BEFORE_ROW.matcher(text).replaceFirst("");
    }
}
