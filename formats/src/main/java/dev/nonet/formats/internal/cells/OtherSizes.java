package dev.nonet.formats.internal.cells;

import dev.nonet.core.Cells;
import dev.nonet.core.variant.Boxes;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.internal.variant.Alphabet;
import java.util.HashSet;
import java.util.List;

/** Plain puzzles that are not 9x9. What could be the remains of a classic puzzle is {@link Parsed.Kind#UNSURE}. */
public final class OtherSizes {
    /** Up to this side a grid is recognised, if only to be refused by its size. */
    public static final int LARGEST_SEEN = 49;

    /** A large puzzle has a sixth of its cells blank at least; a hash or a serial number has fewer zeros. */
    private static final int CELLS_TO_A_BLANK = 6;

    /** Random symbols repeat in a third of a row's cells, and those of a solution in next to none. */
    private static final int CELLS_TO_A_REPEAT = 6;

    /** Cells that may be wrong in what still counts as a large puzzle, though a damaged one. */
    private static final int MOST_SLIPS = 3;

    /** One letter among digits is a slip in a classic puzzle, and no sign of a larger one. */
    private static final int FEWEST_HIGH_VALUES = 2;

    private OtherSizes() {}

    /** A whole puzzle as a list of cells; {@link Parsed#NOTHING} if it is not like one of another size. */
    public static Parsed ofCells(List<String> written) {
        int side = side(written.size());
        if (side == 0) {
            return Parsed.NOTHING;
        }
        List<String> cells = written.stream().map(Tokens::plain).toList();
        if (side < Parsed.SIDE) {
            return fitSmall(cells, side) ? inOneLine(read(cells, Rules.of(side))) : Parsed.NOTHING;
        }
        long slips = cells.stream().filter(cell -> !isLargeCell(cell, side)).count();
        if (slips > MOST_SLIPS || !hasHighValues(cells) || !(hasBlanks(cells) || hasFewRepeats(cells, side))) {
            return Parsed.NOTHING;
        }
        return side > Rules.MAX_SIDE ? Parsed.otherSize(side) : read(cells, Rules.of(side));
    }

    /** A whole puzzle in one run of characters. */
    static Parsed ofLine(String run) {
        return side(run.length()) == 0 ? Parsed.NOTHING : ofCells(Alphabet.characters(run));
    }

    /** A line of a large puzzle that has lost or gained a few cells. */
    static Parsed ofDamagedLine(String run) {
        int side = (int) Math.round(Math.sqrt(run.length()));
        if (side <= Parsed.SIDE || side > Rules.MAX_SIDE || side * side == run.length()) {
            return Parsed.NOTHING;
        }
        List<String> cells = Alphabet.characters(run);
        long letters = run.chars().filter(Character::isLetter).count();
        boolean meant = cells.stream().allMatch(cell -> isLargeCell(cell, side + 1))
                && hasHighValues(cells)
                && (hasBlanks(cells) || (letters < run.length() && hasFewRepeats(cells.subList(0, side), side)));
        return meant
                ? Parsed.damaged(run.length() + " cells where a " + side + "x" + side + " grid has " + side * side)
                : Parsed.NOTHING;
    }

    /** As many rows as each has cells. */
    static Parsed ofRows(List<Row> rows) {
        int side = rows.size();
        List<String> cells = rows.stream()
                .flatMap(row -> row.cells().stream())
                .map(cell -> cell.isBlank() ? "." : Tokens.plain(cell))
                .toList();
        String size = side + "x" + side;
        if (side > Rules.MAX_SIDE) {
            return Parsed.otherSize(side);
        } else if (side > Parsed.SIDE && !hasHighValues(cells)) {
            return Parsed.foreign("a " + size + " grid with no values above 9, such as a samurai; it is not supported");
        } else if (side < Parsed.SIDE && Row.isNearlyNine(side) && cells.contains("9")) {
            return Parsed.damaged(side + " rows of " + side + " cells where 9 of 9 are needed");
        }
        if (side < Parsed.SIDE && areDecimals(rows)) {
            return Parsed.foreign("a column of decimal numbers, and no puzzle");
        }
        int drawn = rows.get(0).boxWidth();
        boolean boxed = drawn > 1 && drawn < side && rows.stream().allMatch(row -> row.boxWidth() == drawn);
        Parsed parsed = read(cells, boxed ? Rules.of(side).with(Boxes.of(side / drawn, drawn)) : Rules.of(side));
        VariantPuzzle puzzle = parsed.variant();
        if (puzzle != null && puzzle.rules().boxes().isEmpty()) {
            return Parsed.unsure(
                    puzzle,
                    "a " + size + " grid has no boxes; give its regions below it, or state the rule boxes=none");
        }
        return puzzle != null
                        && side == Parsed.SIDE - 1
                        && !clashes(puzzle, side, Parsed.SIDE, 0, Rules.of(Parsed.SIDE))
                ? Parsed.unsure(puzzle, "8 rows of 8 cells where 9 of 9 are needed" + howToConfirm(side))
                : parsed;
    }

    /** Such as a list of ratings: the only blank of each row is in one column, and another column repeats a digit. */
    private static boolean areDecimals(List<Row> rows) {
        int point = rows.get(0).cells().indexOf(".");
        return point > 0
                && rows.stream()
                        .allMatch(row ->
                                row.cells().indexOf(".") == point && row.cells().lastIndexOf(".") == point)
                && rows.stream().map(row -> row.digit(0)).distinct().count() < rows.size();
    }

    private static Parsed read(List<String> cells, Rules rules) {
        int side = rules.side();
        try {
            return Parsed.of(VariantPuzzle.of(rules, Alphabet.spell(cells, side)));
        } catch (IllegalArgumentException stray) {
            return Parsed.damaged(String.valueOf(stray.getMessage()));
        }
    }

    /** A short line is surely a small puzzle if its givens fit that size, and would clash at either end of a classic one. */
    private static Parsed inOneLine(Parsed parsed) {
        VariantPuzzle puzzle = parsed.variant();
        if (puzzle == null) {
            return parsed;
        }
        int side = puzzle.rules().side();
        if (puzzle.rules().boxes().isEmpty()) {
            return Parsed.unsure(puzzle, Parsed.wrongCount(side * side).problem() + howToConfirm(side));
        }
        int count = side * side;
        Rules classic = Rules.of(Parsed.SIDE);
        boolean sure = !clashes(puzzle, count, count, 0, puzzle.rules())
                && clashes(puzzle, count, count, 0, classic)
                && clashes(puzzle, count, count, Cells.COUNT - count, classic);
        return sure ? parsed : Parsed.unsure(puzzle, Parsed.wrongCount(count).problem() + howToConfirm(side));
    }

    private static String howToConfirm(int side) {
        return "; if it is a " + side + "x" + side + " puzzle, state the rule " + Rules.of(side);
    }

    /** Whether the givens clash in a grid of those rules, laid from {@code offset} in runs of {@code length}, {@code stride} apart. */
    private static boolean clashes(VariantPuzzle puzzle, int length, int stride, int offset, Rules rules) {
        int side = rules.side();
        Boxes boxes = rules.boxes().orElse(null);
        int[] seen = new int[3 * side];
        for (int cell = 0; cell < puzzle.cells().length(); cell++) {
            int place = offset + cell / length * stride + cell % length;
            int row = place / side;
            int column = side + place % side;
            int box =
                    boxes == null ? row : 2 * side + row / boxes.rows() * boxes.rows() + place % side / boxes.columns();
            int bit = 1 << puzzle.digit(cell) & ~1;
            if (((seen[row] | seen[column] | seen[box]) & bit) != 0) {
                return true;
            }
            seen[row] |= bit;
            seen[column] |= bit;
            seen[box] |= bit;
        }
        return false;
    }

    /** A bare line does not say which way its boxes lie. Says so where the givens clash one way and not the other. */
    public static String hintOnBoxes(VariantPuzzle puzzle) {
        Rules rules = puzzle.rules();
        Boxes boxes = rules.boxes().orElse(null);
        int count = puzzle.cells().length();
        if (boxes == null || boxes.rows() >= boxes.columns() || !clashes(puzzle, count, count, 0, rules)) {
            return "";
        }
        Boxes turned = Boxes.of(boxes.columns(), boxes.rows());
        return clashes(puzzle, count, count, 0, Rules.of(rules.side()).with(turned))
                ? ""
                : "the givens clash under " + boxes.name() + " and would not under the rule " + turned.name();
    }

    /** The side of a grid of so many cells, or 0. */
    private static int side(int cells) {
        int side = (int) Math.round(Math.sqrt(cells));
        if (side * side != cells || side == Parsed.SIDE || side < Rules.MIN_SIDE || side > LARGEST_SEEN) {
            return 0;
        }
        return side > Rules.MAX_SIDE
                        || side < Parsed.SIDE
                        || Rules.of(side).boxes().isPresent()
                ? side
                : 0;
    }

    private static boolean fitSmall(List<String> cells, int side) {
        int highest = 0;
        for (String cell : cells) {
            highest = Math.max(
                    highest, cell.length() == 1 && CellSymbols.isCell(cell.charAt(0)) ? Tokens.digit(cell) : side + 1);
        }
        return highest > 0 && highest <= side;
    }

    private static boolean isLargeCell(String cell, int side) {
        char first = Character.toUpperCase(cell.charAt(0));
        return cell.length() == 1
                ? CellSymbols.isCell(first) || (first >= 'A' && first < 'A' + side)
                : Tokens.isCell(cell) && Integer.parseInt(cell) <= side;
    }

    private static boolean hasHighValues(List<String> cells) {
        return cells.stream()
                        .filter(cell -> cell.length() > 1
                                ? CellSymbols.isNumber(cell) && cell.charAt(0) != '0'
                                : Character.isLetter(cell.charAt(0)) && !CellSymbols.isCell(cell.charAt(0)))
                        .count()
                >= FEWEST_HIGH_VALUES;
    }

    private static boolean hasBlanks(List<String> cells) {
        long blanks = cells.stream()
                .filter(cell -> CellSymbols.isCell(cell.charAt(0))
                        && Tokens.digit(cell) == 0
                        && (cell.length() == 1 || cell.charAt(0) == '0'))
                .count();
        return CELLS_TO_A_BLANK * blanks > cells.size();
    }

    private static boolean hasFewRepeats(List<String> cells, int side) {
        int repeats = 0;
        for (int start = 0; start < cells.size(); start += side) {
            repeats += side - new HashSet<>(cells.subList(start, start + side)).size();
        }
        return CELLS_TO_A_REPEAT * repeats < cells.size();
    }
}
