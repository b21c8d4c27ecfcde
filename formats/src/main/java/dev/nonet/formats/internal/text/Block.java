package dev.nonet.formats.internal.text;

import static dev.nonet.formats.internal.cells.Parsed.SIDE;

import dev.nonet.formats.internal.cells.Labels;
import dev.nonet.formats.internal.cells.Row;
import dev.nonet.formats.internal.cells.Tokens;
import dev.nonet.formats.internal.table.Separated;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Rows of a sheet that hold a grid, one cell to a column. Finds the grid's columns, which need not be the first nine:
 * there may be a margin, row labels, gaps between the boxes, totals, or a second grid alongside.
 */
final class Block {
    private static final int BOX = 3;

    /** What each row and column of a full grid adds up to, as the formulas beside a grid show. */
    private static final String TOTAL = "45";

    /** A grid with an empty column between each two boxes. */
    private static final int SPAN_WITH_GAPS = SIDE + BOX - 1;

    /** Beside the first grid, fewer columns with cells are notes or counts, and no second grid. */
    private static final int FEWEST_USED_COLUMNS = 7;

    /** A wider block with few rows is more likely the part of a 9x9 that has givens than a grid of its own. */
    private static final int WIDEST_SMALL_GRID = 6;

    private final List<List<String>> rows;
    private final List<List<String>> filled;
    private final boolean ragged;
    private final int width;
    private final boolean[] used;

    /** Rows that are {@code ragged} end at their last value, as a worksheet's do; otherwise a short row is damaged. */
    Block(List<List<String>> rows, boolean ragged) {
        this.rows = rows;
        this.ragged = ragged;
        int[] widths = rows.stream()
                .filter(row -> Separated.filledWidth(row) > 0)
                .mapToInt(List::size)
                .sorted()
                .toArray();
        width = widths.length == 0 ? SIDE : ragged ? widths[widths.length - 1] + SIDE - 1 : widths[widths.length / 2];
        filled = rows.stream()
                .filter(row -> Separated.filledWidth(row) > 0 && (ragged || row.size() == width))
                .toList();
        used = new boolean[width];
        for (int column = 0; column < width; column++) {
            List<String> values = values(column);
            long cells = values.stream().filter(Tokens::isCell).count();
            long totals = values.stream().filter(TOTAL::equals).count();
            // A column is of the grid if most of its values are cells.
            used[column] = cells > 0 && 2 * (cells - totals) >= values.size();
        }
        int first = nextUsed(0);
        List<String> labels = first < width ? values(first) : List.of();
        boolean fullColumn = labels.size() >= SIDE && labels.size() >= filled.size() - 1;
        if (fullColumn
                && first + SIDE < width
                && Labels.countUp(labels.subList(0, SIDE))
                && (lastUsed() - first == SIDE || hasRuler(first))) {
            used[first] = false;
        }
    }

    /** Whether the cells could be a row of such a block. */
    static boolean fits(List<String> row) {
        int cells = 0;
        int words = 0;
        for (int column = 0; column < row.size(); column++) {
            String value = row.get(column);
            cells += !value.isEmpty() && Tokens.isCell(value) && !value.equals(TOTAL) ? 1 : 0;
            words += column < SIDE && !Tokens.isCell(value) && !(column == 0 && Labels.isWordy(value)) ? 1 : 0;
        }
        boolean labelled = !row.isEmpty() && Labels.isWordy(row.get(0)) && words == 0;
        boolean oneSlip = words == 1 && row.size() == SIDE && Tokens.isCell(row.get(0)) && cells > 0;
        return cells > words || labelled || oneSlip || Separated.filledWidth(row) == 0;
    }

    /** The rows of each grid that stands in the block, from left to right. */
    List<List<Row>> grids() {
        List<List<Row>> grids = new ArrayList<>();
        for (int[] columns : windows()) {
            grids.add(rows.stream().map(row -> cut(row, columns)).toList());
        }
        return grids;
    }

    private List<int[]> windows() {
        int first = nextUsed(0);
        int span = lastUsed() - first + 1;
        if (!ragged && width <= SIDE) {
            return List.of(range(0, width));
        } else if (first == width) {
            return List.of(range(0, SIDE));
        } else if (span < SIDE) {
            return List.of(isWhole(first, span) ? range(first, span) : bestWindow(first, span));
        } else if (span == SPAN_WITH_GAPS && !used[first + BOX] && !used[first + 2 * BOX + 1]) {
            return List.of(IntStream.range(0, SIDE)
                    .map(column -> first + column + column / BOX)
                    .toArray());
        }
        List<int[]> windows = new ArrayList<>();
        for (int start = first; start < width; start = nextUsed(start + SIDE)) {
            if (start + SIDE < width && used[start + SIDE]) {
                return List.of(range(first, span));
            } else if (start == first || usedColumns(start) >= FEWEST_USED_COLUMNS) {
                int last = start + SIDE - 1;
                windows.add(last < width && used[last] ? range(start, SIDE) : bestWindow(start, last - start));
            }
        }
        return windows;
    }

    /** Whether a narrow block is a small grid, and not a 9x9 with empty columns at its edges. */
    private boolean isWhole(int first, int span) {
        boolean gapless = IntStream.range(first, first + span)
                .allMatch(column -> values(column).size() == filled.size());
        return gapless || (ragged && span <= WIDEST_SMALL_GRID && filled.size() <= span + 1);
    }

    /** Empty columns at a grid's edge leave its place open. Put wrongly, its boxes would have clashes. */
    private int[] bestWindow(int first, int span) {
        int best = Math.max(0, first + span - SIDE);
        for (int start = best + 1; start <= first && start + SIDE <= width; start++) {
            best = boxClashes(start) < boxClashes(best) ? start : best;
        }
        return range(best, SIDE);
    }

    private int boxClashes(int start) {
        int fewest = Integer.MAX_VALUE;
        for (int phase = 0; phase < BOX; phase++) {
            int clashes = 0;
            int[] seen = new int[BOX];
            for (int at = 0; at < rows.size(); at++) {
                if (at % BOX == phase) {
                    Arrays.fill(seen, 0);
                }
                Row row = cut(rows.get(at), range(start, SIDE));
                for (int column = 0; column < SIDE && row.width() == SIDE; column++) {
                    int bit = 1 << row.digit(column) & ~1;
                    clashes += (seen[column / BOX] & bit) == 0 ? 0 : 1;
                    seen[column / BOX] |= bit;
                }
            }
            fewest = Math.min(fewest, clashes);
        }
        return fewest;
    }

    /** A row with a cell too few or too many keeps that width, and so is reported. */
    private Row cut(List<String> row, int[] columns) {
        int end = columns[columns.length - 1] + 1;
        boolean overflows = row.size() > width && Separated.filledWidth(row) > end && Tokens.isCell(row.get(end));
        if (!ragged
                && Separated.filledWidth(row) > 0
                && (row.size() < Math.min(end, width)
                        || overflows
                        || (row.size() > width && row.contains("") && !row.contains("0")))) {
            return new Row(row.subList(Math.min(columns[0], row.size() - 1), row.size()));
        }
        return new Row(Arrays.stream(columns)
                .mapToObj(column -> Separated.cell(row, column))
                .toList());
    }

    /** Whether the top row labels the nine columns to the right of this one, as a data frame's does. */
    private boolean hasRuler(int labels) {
        return Labels.countUp(cut(filled.get(0), range(labels + 1, SIDE)).cells());
    }

    private List<String> values(int column) {
        return filled.stream()
                .map(row -> Separated.cell(row, column))
                .filter(value -> !value.isEmpty())
                .toList();
    }

    private long usedColumns(int start) {
        return IntStream.range(start, Math.min(width, start + SIDE))
                .filter(column -> used[column])
                .count();
    }

    private int nextUsed(int from) {
        return IntStream.range(from, width)
                .filter(column -> used[column])
                .findFirst()
                .orElse(width);
    }

    private int lastUsed() {
        return IntStream.range(0, width).filter(column -> used[column]).max().orElse(-1);
    }

    private static int[] range(int start, int length) {
        return IntStream.range(start, start + length).toArray();
    }
}
