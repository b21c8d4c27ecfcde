package dev.nonet.formats.internal.cells;

import static dev.nonet.formats.internal.cells.Parsed.SIDE;

import dev.nonet.core.Cells;
import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.variant.Alphabet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds a grid's row in a line: bare, spaced, between bars or in brackets. Words and rules are not rows. */
public final class RowText {

    private static final int LONGEST_LINE = 400;

    /** Cells that may be wrong in what still counts as a row. */
    private static final int MOST_SLIPS = 2;

    private static final int LONGEST_LABEL = "The solution to puzzle no. 1000".length();

    /** The share of a short row's tokens that must be usual cells, so that initials or a list of letters are no row. */
    private static final double FEWEST_USUAL = 2.0 / 3;

    /** The share of a large grid's row that may be letters which repeat; a word has nothing else. */
    private static final double MOST_LETTERS = 0.75;

    private static final Set<Integer> SMALL_SIDES = Set.of(4, 6);

    /** Sides that have a few values above 9, and sides that have many. */
    private static final Set<Integer> MIDDLE_SIDES = Set.of(10, 12);

    private static final Set<Integer> LARGE_SIDES = Set.of(16, 25);
    private static final int START_OF_DATE = "2025-06-08 ".length();

    private RowText() {}

    public static Optional<Row> read(String line) {
        if (line.length() > LONGEST_LINE) {
            return Optional.empty();
        }
        if (line.length() == SIDE && CellSymbols.isNumber(line.replace('.', '0'))) {
            return Optional.of(new Row(Alphabet.characters(line)));
        }
        String text = CellSymbols.plain(line);
        List<String> all = cells(text);
        List<String> cells = all.size() == SIDE ? all : withoutRemarks(text, all);
        return cells.isEmpty() || cells.size() > OtherSizes.LARGEST_SEEN
                ? Optional.empty()
                : Optional.of(new Row(cells, cells.size() == SIDE ? 0 : BarredRow.boxWidth(text, cells.size())));
    }

    /** The cells that are left without a label or a comment, if those are a whole row; else all that were found. */
    private static List<String> withoutRemarks(String text, List<String> all) {
        String bare = withoutRemarks(text);
        if (bare.length() == text.length()) {
            return withoutCorner(all);
        }
        boolean introduced = !label(text).isEmpty();
        // Nine digits after other words are more likely a serial number.
        boolean serial = CellSymbols.isNumber(bare)
                && !introduced
                && Labels.withoutRowLabel(text).equals(text);
        List<String> inner = serial ? List.of() : cells(bare);
        boolean otherSize = (introduced || text.indexOf('#') > 0)
                && inner.size() >= Rules.MIN_SIDE
                && !Row.isNearlyNine(inner.size())
                && inner.stream().allMatch(Tokens::isCell);
        return otherSize || new Row(inner).isSound() ? inner : withoutCorner(all);
    }

    /** The words before a colon at the start of a grid's first row, as in {@code Answer: 1 9 7 ...}; else empty. */
    public static String label(String line) {
        int colon = line.indexOf(':');
        String words = colon < 0 ? "" : line.substring(0, colon).strip();
        return words.length() > 2
                        && words.length() <= LONGEST_LABEL
                        && Character.isLetter(words.charAt(0))
                        && !Labels.isWordy(words)
                        && (AnswerCue.of(words).isOwn() || Names.puzzleRank(words) > 0)
                ? words
                : "";
    }

    /** The labels of the columns, without what stands above those of the rows. */
    private static List<String> withoutCorner(List<String> cells) {
        boolean corner = cells.size() > Rules.MIN_SIDE
                && !Labels.countUp(cells)
                && Labels.countUp(cells.subList(1, cells.size()))
                && (cells.get(0).isEmpty() || !Tokens.isCellOrCandidates(cells.get(0)));
        return corner ? cells.subList(1, cells.size()) : cells;
    }

    /** Takes off {@code board =} or {@code Row 1:} before the cells, and a comment after them. */
    private static String withoutRemarks(String text) {
        int end = text.indexOf('#') >= 0 ? text.indexOf('#') : text.indexOf("//");
        String kept = end < 0 ? text : text.substring(0, end);
        kept = kept.lastIndexOf("dtype=") > 0 ? kept.substring(0, kept.lastIndexOf("dtype=")) : kept;
        int start = Math.max(kept.lastIndexOf('['), Math.max(kept.lastIndexOf('='), kept.lastIndexOf(':')));
        return CellSymbols.countDigits(kept.substring(0, start + 1)) >= SIDE
                ? text
                : Labels.withoutRowLabel(kept.substring(start + 1).strip());
    }

    private static List<String> cells(String text) {
        List<String> placed = text.indexOf('|') >= 0 ? BarredRow.cells(text) : List.of();
        if (!placed.isEmpty()) {
            return placed;
        }
        if (text.length() == SIDE && CellSymbols.isNumber(text.replace(" ", ""))) {
            return Alphabet.characters(text);
        }
        List<String> tokens = Tokens.of(text);
        if (Labels.areWordy(tokens)) {
            return tokens;
        }
        if (CellSymbols.count(text, ':') == 2 && tokens.size() == SIDE + 2) {
            tokens.removeIf(":"::equals);
        }
        String joined = String.join("", tokens);
        if (areSeparateCells(tokens, joined)) {
            return tokens;
        }
        return isCompactRow(joined, tokens.size()) && !isEverydayNumber(text.strip())
                ? Alphabet.characters(joined)
                : List.of();
    }

    private static boolean areSeparateCells(List<String> tokens, String joined) {
        int cells = 0;
        int single = 0;
        int placed = 0;
        for (String token : tokens) {
            cells += Tokens.isCellOrCandidates(token) || CellSymbols.isNumber(token) ? 1 : 0;
            single += Tokens.isCell(token) ? 1 : 0;
            placed += Tokens.isPlaced(token) ? 1 : 0;
        }
        int count = tokens.size();
        boolean smallAndBlank = SMALL_SIDES.contains(count)
                && joined.length() == count
                && CellSymbols.count(joined, joined.charAt(0)) == count;
        if (count < Rules.MIN_SIDE
                || (isRule(joined) && !smallAndBlank)
                || (count == SIDE && joined.length() == Cells.COUNT && placed < SIDE)) {
            return false;
        } else if (single == count && (count >= SIDE || cells >= FEWEST_USUAL * count)) {
            return true;
        }
        return Row.isNearlyNine(count) && cells >= count - MOST_SLIPS;
    }

    /** Drawn with more than one kind of stroke, or too long or short for a row of blanks. */
    private static boolean isRule(String joined) {
        for (int at = 0; at < joined.length(); at++) {
            if (Character.isLetterOrDigit(joined.charAt(at))) {
                return false;
            }
        }
        boolean uniform = !joined.isEmpty() && CellSymbols.count(joined, joined.charAt(0)) == joined.length();
        return !uniform || (joined.charAt(0) != '.' && joined.length() != SIDE);
    }

    private static boolean isCompactRow(String joined, int tokens) {
        int length = joined.length();
        int odd = 0;
        int oddKinds = 0;
        int capitals = 0;
        int small = 0;
        for (int at = 0; at < length; at++) {
            char symbol = joined.charAt(at);
            if (!CellSymbols.isCell(symbol)) {
                odd++;
                oddKinds += joined.indexOf(symbol) == at ? 1 : 0;
                capitals += symbol >= 'A' && symbol < 'A' + length ? 1 : 0;
                small += symbol >= 'a' && symbol < 'a' + length ? 1 : 0;
            }
        }
        if (isRule(joined)) {
            return false;
        } else if (LARGE_SIDES.contains(length)) {
            return (capitals == odd || small == odd) && (odd <= MOST_LETTERS * length || oddKinds == odd);
        } else if (MIDDLE_SIDES.contains(length) && capitals == odd && oddKinds == odd && odd <= length - SIDE) {
            return true;
        } else if (length == SIDE) {
            return oddKinds <= 1 || (tokens == 1 && odd <= MOST_SLIPS);
        }
        return odd == 0 || (oddKinds == 1 && (Row.isNearlyNine(length) || MIDDLE_SIDES.contains(length)));
    }

    /** A date, a time or a telephone number. */
    private static boolean isEverydayNumber(String text) {
        StringBuilder shape = new StringBuilder();
        for (int at = 0; at < Math.min(START_OF_DATE, text.length()); at++) {
            char symbol = text.charAt(at);
            shape.append(CellSymbols.isDigit(symbol) ? 'd' : "-/.:".indexOf(symbol) >= 0 ? '-' : ' ');
        }
        String start = shape.toString().strip();
        boolean telephone = text.startsWith("+")
                && CellSymbols.count(text, '+') == 1
                && text.indexOf(' ') > 0
                && text.indexOf('.') < 0;
        return telephone
                || start.equals("dddd-dd-dd")
                || start.equals("dd-dd-dddd")
                || (text.indexOf(':') == 2 && start.equals("dd-dd-dd"));
    }
}
