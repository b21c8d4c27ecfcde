package dev.nonet.formats.internal.cells;

import static dev.nonet.formats.internal.cells.Parsed.SIDE;

import dev.nonet.core.variant.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** What could be one row of a grid, of any size and perhaps damaged. {@link RowText} finds one in a line. */
public final class Row {
    private final List<String> cells;
    private final int[] digits;
    private final boolean sound;
    private final boolean uniform;
    private final int boxWidth;

    /** An empty string is an empty cell of a sheet. */
    public Row(List<String> cells) {
        this(cells, 0);
    }

    Row(List<String> cells, int boxWidth) {
        this.cells = cells;
        this.boxWidth = boxWidth;
        digits = new int[cells.size()];
        boolean allCells = cells.size() == SIDE;
        boolean same = !cells.isEmpty();
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            digits[column] = Tokens.digit(cell);
            allCells &= cell.equals(" ") || Tokens.isCellOrCandidates(cell);
            same &= cell.equals(cells.get(0));
        }
        sound = allCells;
        String first = same ? cells.get(0) : ".";
        uniform =
                first.isEmpty() || (first.length() == 1 && !first.equals(".") && !CellSymbols.isDigit(first.charAt(0)));
    }

    public List<String> cells() {
        return cells;
    }

    public int width() {
        return cells.size();
    }

    /** The cells between two bars, where bars part the row evenly; otherwise 0. */
    int boxWidth() {
        return boxWidth;
    }

    /** The digit that is fixed in the column, or 0. */
    public int digit(int column) {
        return digits[column];
    }

    /** Whether it has nine cells, and nothing in them but digits and the usual blanks. */
    public boolean isSound() {
        return sound;
    }

    /** Whether it is only dashes, empty cells or the like: a row of blanks, or a line between rows. */
    public boolean isDoubtful() {
        return uniform;
    }

    /** Whether its cells count up, as the labels above a grid's columns do. */
    public boolean isCounting() {
        return cells.size() > 1 && (digits[1] == digits[0] + 1 || digits[0] == 0) && Labels.countUp(cells);
    }

    /** The rows of a square grid without the labels at their start or their end, if they have any; else as they are. */
    public static List<Row> withoutLabels(List<Row> rows) {
        int width = rows.get(0).width();
        int spare = width - rows.size();
        if (spare < 1
                || spare > 2
                || rows.size() < Rules.MIN_SIDE
                || rows.stream().anyMatch(row -> row.width() != width)) {
            return rows;
        }
        int from = Labels.areOfRows(rows.stream().map(row -> row.cells.get(0)).toList()) ? 1 : 0;
        boolean after = spare > from
                && Labels.areOfRows(
                        rows.stream().map(row -> row.cells.get(width - 1)).toList());
        return from + (after ? 1 : 0) < spare
                ? rows
                : rows.stream()
                        .map(row -> new Row(row.cells.subList(from, from + rows.size())))
                        .toList();
    }

    /** Leaves out rules and the labels of rows and columns, as far as there are more rows or cells than a grid has. */
    public static List<Row> withoutTrimmings(List<Row> all) {
        List<Row> rows = new ArrayList<>(all);
        int width = rows.get(rows.size() / 2).width();
        if (rows.size() > Math.min(width, SIDE)
                && rows.size() != width
                && !rows.stream().allMatch(Row::isDoubtful)) {
            rows.removeIf(Row::isDoubtful);
        }
        if (rows.size() > 1 && rows.get(0).isCounting()) {
            List<Row> below = withoutLabels(rows.subList(1, rows.size()));
            if (below.size() == below.get(0).width()
                    && below.size() == rows.get(0).width()) {
                return below;
            }
        }
        return withoutLabels(rows);
    }

    /** Reads rows that stand together as one grid. */
    public static Parsed read(List<Row> rows) {
        Parsed parsed = judge(rows);
        return parsed.isPuzzle()
                ? parsed
                : parsed.writtenAs(rows.stream().map(Row::toString).collect(Collectors.joining("/")));
    }

    private static Parsed judge(List<Row> rows) {
        Row first = rows.get(0);
        int side = side(rows);
        if (rows.size() == 1 && first.width() != SIDE) {
            return first.alone();
        } else if (rows.size() != side) {
            return Parsed.damaged(Parsed.count(rows.size(), "row") + " where " + side + " are needed");
        }
        List<String> cells = new ArrayList<>(side * side);
        for (Row row : rows) {
            if (row.width() != side) {
                return Parsed.damaged("row " + (cells.size() / side + 1) + " has " + Parsed.count(row.width(), "cell")
                        + " where " + side + " are needed");
            }
            cells.addAll(row.cells);
        }
        return side == SIDE ? Tokens.read(cells) : OtherSizes.ofRows(rows);
    }

    /** The side of a square; else the width of most rows if that is far from nine; else nine. */
    private static int side(List<Row> rows) {
        int[] widths = new int[rows.size()];
        Arrays.setAll(widths, at -> rows.get(at).width());
        Arrays.sort(widths);
        int usual = widths[widths.length / 2];
        boolean square = widths[0] == rows.size() && widths[widths.length - 1] == rows.size();
        boolean nearlySquare = !isNearlyNine(usual) && Math.abs(usual - rows.size()) <= 1;
        return usual >= Rules.MIN_SIDE && (square || nearlySquare) ? usual : SIDE;
    }

    /** Whether a row of so many cells is more likely a damaged one of a classic grid than one of another size. */
    public static boolean isNearlyNine(int width) {
        return Math.abs(width - SIDE) <= 2;
    }

    private Parsed alone() {
        Parsed whole = OtherSizes.ofCells(cells);
        return whole.isNothing() ? Parsed.wrongCount(width()) : whole;
    }

    /** The cells, with a dot for an empty one, and set apart only if some are long. */
    @Override
    public String toString() {
        return cells.stream()
                .map(cell -> cell.isBlank() ? "." : cell)
                .collect(Collectors.joining(cells.stream().allMatch(cell -> cell.length() <= 1) ? "" : " "));
    }
}
