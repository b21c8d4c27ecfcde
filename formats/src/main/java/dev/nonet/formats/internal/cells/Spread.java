package dev.nonet.formats.internal.cells;

import dev.nonet.core.Cells;
import java.util.List;

/**
 * A whole puzzle on one line with gaps in it: 81 cells, 27 threes or nine rows, perhaps with its solution after it.
 *
 * @param solution empty unless 162 cells were found
 * @param label the other words of the line
 */
public record Spread(Parsed parsed, String solution, String label) {
    /** With fewer, a line is more likely a row of figures than what is left of a puzzle. */
    private static final int FEWEST_CELLS = 50;

    private static final int FEWEST_DIGITS = 9;
    private static final int LARGEST_GROUP = 27;
    private static final Spread NONE = new Spread(Parsed.NOTHING, "", "");

    public static Spread find(String line) {
        if (line.length() < FEWEST_CELLS || CellSymbols.countDigits(line) == 0) {
            return NONE;
        }
        List<String> tokens = Tokens.of(CellSymbols.plain(line));
        if (tokens.size() == Cells.COUNT && Tokens.read(tokens).isPuzzle()) {
            return new Spread(Tokens.read(tokens), "", "");
        }
        // Only groups of one length count as a puzzle, or a number beside it could make up for a lost cell.
        for (int from = 0, to = 0; from < tokens.size(); from = Math.max(to, from + 1)) {
            int size = size(tokens.get(from));
            to = from;
            while (size > 0 && to < tokens.size() && size(tokens.get(to)) == size) {
                to++;
            }
            if (to - from > 1
                    && size <= LARGEST_GROUP
                    && ((to - from) * size == Cells.COUNT || (to - from) * size == 2 * Cells.COUNT)) {
                String label = String.join(" ", tokens.subList(0, from)) + " "
                        + String.join(" ", tokens.subList(to, tokens.size()));
                return read(tokens.subList(from, to), size, label.strip());
            }
        }
        return new Spread(damaged(tokens).writtenAs(line.strip()), "", "");
    }

    private static Spread read(List<String> groups, int size, String label) {
        List<String> puzzle = groups.subList(0, Cells.COUNT / size);
        List<String> rest = groups.subList(puzzle.size(), groups.size());
        Parsed parsed = size == 1 ? Tokens.read(puzzle) : CellSymbols.grid(String.join("", puzzle), 0);
        return new Spread(parsed, String.join("", rest), label);
    }

    private static Parsed damaged(List<String> tokens) {
        Parsed otherSize = OtherSizes.ofCells(tokens);
        if (!otherSize.isNothing()) {
            return otherSize;
        }
        int cells = 0;
        int other = 0;
        int digits = 0;
        for (String token : tokens) {
            cells += size(token);
            other += size(token) == 0 ? token.length() : 0;
            digits += CellSymbols.countDigits(token);
        }
        if (cells < FEWEST_CELLS || 2 * other > cells || digits < FEWEST_DIGITS) {
            return Parsed.NOTHING;
        } else if (tokens.size() == Cells.COUNT) {
            return Tokens.read(tokens);
        }
        return cells == Cells.COUNT ? Parsed.damaged("81 characters in uneven groups") : Parsed.wrongCount(cells);
    }

    /** The cells that a token holds; 0 if it is a word. */
    private static int size(String token) {
        String plain = Tokens.plain(token);
        for (int at = 0; at < plain.length(); at++) {
            if (!CellSymbols.isCell(plain.charAt(at))) {
                return 0;
            }
        }
        return plain.length();
    }
}
