package dev.nonet.formats.internal.text;

import static dev.nonet.formats.internal.cells.Parsed.SIDE;

import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.cells.Row;
import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a run of rows into grids and damaged pieces.
 *
 * <p>Counting off nines would shift every grid after a lost row, and an empty line may part two grids or two bands of
 * one. So each way of cutting has a cost, and the cheapest is taken: a cut is free at an empty line, a grid costs more
 * if it has clashes (as a shifted one nearly always does), and a damaged piece costs most.
 */
final class GridCutter {
    private static final int LABELS = 10;
    private static final int OTHER_SIZE = 10;
    private static final int CUT_BETWEEN_BANDS = 10;
    private static final int CUT_IN_UNBROKEN_RUN = 20;
    private static final int STRAY_LINE = 30;
    private static final int GAP_WITHIN_BAND = 30;
    private static final int CUT_WITHOUT_GAP = 50;
    private static final int MISSHAPEN_ROW = 50;
    private static final int DAMAGED = 60;
    private static final int GAP_WITHIN_DAMAGED = 70;

    /** With more rows, a piece is rather a grid and a stray row or two. */
    private static final int LONGEST_DAMAGED = 11;

    static final int BAND = 3;

    record Placed(long line, Row row, int blanksAbove) {}

    /**
     * @param rows none for a line that is passed over
     * @param end the place after the piece's last line
     */
    record Piece(List<Row> rows, int end, Doubt doubt) {}

    /** What else a grid could be, at the same cost. */
    enum Doubt {
        NONE,
        /** Its empty first row could be a margin, and an empty row below it its last. */
        MARGIN,
        /** It could be a damaged grid with a row of the next. */
        DAMAGE
    }

    private final MisalignmentCost misalignment;
    private final List<Placed> placed;
    private final int size;
    private final boolean[] gapAbove;
    private final boolean anyGap;

    /** Whether empty rows are the margin of a sheet, which nobody wrote. */
    private final boolean inSheet;

    /** The rows between each place and the nearest other gap. */
    private final int[] rowsAbove;

    private final int[] rowsBelow;

    /** The least cost of the rows from each place on, and the first piece of that cutting. */
    private final int[] cost;

    private final Piece[] first;

    /** @param more whether further rows may follow, so that the last few need not add up */
    static List<Piece> cut(List<Placed> placed, boolean more, boolean inSheet) {
        List<Piece> pieces = new GridCutter(placed, more, inSheet, MisalignmentCost.byClashes()).pieces();
        return pieces.stream().allMatch(piece -> piece.doubt() == Doubt.NONE)
                ? pieces
                : new GridCutter(placed, more, inSheet, MisalignmentCost.bySolving()).pieces();
    }

    private GridCutter(List<Placed> placed, boolean more, boolean inSheet, MisalignmentCost misalignment) {
        this.inSheet = inSheet;
        this.misalignment = misalignment;
        this.placed = placed;
        size = placed.size();
        gapAbove = new boolean[size + 1];
        // Where every line has an empty one below it, only a wider gap counts.
        int spacing = size > 2 ? Integer.MAX_VALUE : 0;
        for (int at = 1; at < size; at++) {
            spacing = Math.min(spacing, placed.get(at).blanksAbove());
        }
        boolean found = false;
        for (int at = 1; at < size; at++) {
            gapAbove[at] = placed.get(at).blanksAbove() > spacing;
            found |= gapAbove[at];
        }
        anyGap = found;
        rowsAbove = new int[size + 1];
        rowsBelow = new int[size + 1];
        for (int at = 1; at <= size; at++) {
            rowsAbove[at] = 1 + (gapAbove[at - 1] ? 0 : rowsAbove[at - 1]);
            rowsBelow[size - at] = 1 + (gapAbove[size - at + 1] ? 0 : rowsBelow[size - at + 1]);
        }
        cost = new int[size + 1];
        first = new Piece[size];
        for (int start = size - 1; start >= 0; start--) {
            choose(start);
            cost[start] = more && size - start < SIDE ? 0 : cost[start];
        }
    }

    private List<Piece> pieces() {
        List<Piece> pieces = new ArrayList<>();
        for (int start = 0; start < size; start = first[start].end()) {
            pieces.add(first[start]);
        }
        return pieces;
    }

    private void choose(int start) {
        cost[start] = Integer.MAX_VALUE;
        Row row = row(start);
        offerGrid(start, true);
        if (row.isDoubtful()) {
            doubtIfTied(start, cost[start + 1], Doubt.MARGIN);
            offer(start, 0, List.of(), start + 1);
        } else {
            offerGrid(start, false);
            offerDamaged(start);
        }
        if (row.isCounting() && start + 1 < size && row(start + 1).width() >= row.width()) {
            offer(start, LABELS, List.of(), start + 1);
        }
        if (row.isCounting()
                && start > 0
                && !gapAbove[start]
                && (start + 1 == size || gapAbove[start + 1])
                && (row(0).isCounting() || !row.isSound())) {
            offer(start, LABELS, List.of(), start + 1);
        }
        if (!row.isDoubtful() && !row.isSound()) {
            offer(start, STRAY_LINE, List.of(row), start + 1);
        }
        offerOtherSize(start);
        offerDamagedOtherSize(start);
    }

    /** @param doubtfulAreRows whether a line of dashes or empty cells is a row of blanks here */
    private void offerGrid(int start, boolean doubtfulAreRows) {
        List<Row> rows = new ArrayList<>(SIDE);
        int ownCost = 0;
        int end = start;
        for (; end < size && rows.size() < SIDE; end++) {
            boolean skipped = row(end).isDoubtful() && !doubtfulAreRows;
            ownCost += (skipped || gapAbove[end]) && rows.size() % BAND != 0 ? GAP_WITHIN_BAND : 0;
            if (!skipped) {
                rows.add(row(end));
            }
        }
        if (rows.size() == SIDE
                && rows.stream().anyMatch(GridCutter::isNearlyNine)
                && areBlanksOfGrid(rows)
                && !isPadded(rows)) {
            boolean misshapen = rows.stream().anyMatch(row -> row.width() != SIDE);
            ownCost = Math.min(ownCost, 2 * GAP_WITHIN_BAND) + (misshapen ? MISSHAPEN_ROW : misalignment.of(rows));
            offer(start, ownCost + cutAt(end), rows, end);
        }
    }

    private void offerDamaged(int start) {
        List<Row> rows = new ArrayList<>();
        int ownCost = DAMAGED;
        boolean gridLike = false;
        for (int end = start; end < size && rows.size() < LONGEST_DAMAGED; end++) {
            ownCost += end > start && partsGrids(end) ? GAP_WITHIN_DAMAGED : 0;
            if (!row(end).isDoubtful()) {
                rows.add(row(end));
                gridLike |= isNearlyNine(row(end));
                int total = ownCost + rows.size() + cutAt(end + 1);
                if (rows.size() == 1 || (gridLike && rows.size() != SIDE)) {
                    doubtIfTied(start, total + cost[end + 1], Doubt.DAMAGE);
                    offer(start, total, rows, end + 1);
                }
            }
        }
    }

    private void offerOtherSize(int start) {
        int side = row(start).width();
        List<Row> rows = new ArrayList<>();
        for (int at = start; side != SIDE && at < size && rows.size() <= side && row(at).width() == side; at++) {
            if (rows.size() == side && gapAbove[at]) {
                break;
            }
            rows.add(row(at));
        }
        boolean exact = rows.size() == side
                && !(start > 0 && !gapAbove[start] && row(start - 1).width() == side);
        if (side >= Rules.MIN_SIDE
                && rows.size() >= side
                && (exact || !isNearlyNine(row(start)))
                && !rows.stream().allMatch(Row::isDoubtful)) {
            offer(start, OTHER_SIZE, rows.subList(0, side), start + side);
        }
    }

    /** A grid of another size that has lost a row, or has a row of the wrong length, is one record too. */
    private void offerDamagedOtherSize(int start) {
        if (start + Rules.MIN_SIDE - 1 > size) {
            return;
        }
        // Two of the first three rows have the right length.
        int side = row(row(start).width() == row(start + 1).width() ? start : start + 2)
                .width();
        List<Row> rows = new ArrayList<>();
        for (int at = start;
                at < size
                        && rows.size() < side
                        && Math.abs(row(at).width() - side) <= 1
                        && (at == start || !partsGrids(at) || side > SIDE);
                at++) {
            rows.add(row(at));
            if (side >= Rules.MIN_SIDE
                    && !Row.isNearlyNine(side)
                    && rows.size() >= side - 1
                    && !rows.stream().allMatch(Row::isDoubtful)) {
                offer(start, DAMAGED, rows, at + 1);
            }
        }
    }

    private void offer(int start, int ownCost, List<Row> rows, int end) {
        if (ownCost + cost[end] < cost[start]) {
            cost[start] = ownCost + cost[end];
            first[start] = new Piece(List.copyOf(rows), end, Doubt.NONE);
        }
    }

    private void doubtIfTied(int start, int rival, Doubt doubt) {
        if (rival == cost[start] && first[start].rows().size() == SIDE) {
            first[start] = new Piece(first[start].rows(), first[start].end(), doubt);
        }
    }

    private int cutAt(int at) {
        boolean free =
                at == size || gapAbove[at] || row(at).isDoubtful() || row(at).isCounting() || !isNearlyNine(row(at));
        if (free || !anyGap) {
            return free ? 0 : CUT_IN_UNBROKEN_RUN;
        }
        return rowsAbove[at] % BAND == 0 && rowsBelow[at] % BAND == 0 ? CUT_BETWEEN_BANDS : CUT_WITHOUT_GAP;
    }

    /** Whether there is a gap here with more on one side of it than a band, or two whole bands. */
    private boolean partsGrids(int at) {
        int longer = Math.max(rowsAbove[at], rowsBelow[at]);
        return gapAbove[at] && longer > BAND + 1 && longer != 2 * BAND;
    }

    /** Empty rows surround any block of a sheet, and must not make a grid of what is only a part of one. */
    private boolean isPadded(List<Row> rows) {
        boolean edge = (rows.get(0).isDoubtful() && rows.get(1).isDoubtful())
                || (rows.get(SIDE - 2).isDoubtful() && rows.get(SIDE - 1).isDoubtful());
        return edge && size != SIDE && rows.stream().anyMatch(row -> row.cells().contains(""));
    }

    /** A row of dashes is a row only where the other rows, or two of them, have dashes for blanks. */
    private boolean areBlanksOfGrid(List<Row> rows) {
        List<Row> others = rows.stream().filter(row -> !row.isDoubtful()).toList();
        for (Row row : rows) {
            String blank = row.cells().get(0);
            boolean padding = blank.isEmpty() && (inSheet || size != SIDE);
            int needed = others.size() == 1 && !padding ? 1 : 2;
            if (row.isDoubtful()
                    && others.stream()
                                    .filter(other -> other.cells().contains(blank))
                                    .count()
                            < needed) {
                return false;
            }
        }
        return true;
    }

    private static boolean isNearlyNine(Row row) {
        return Row.isNearlyNine(row.width());
    }

    private Row row(int at) {
        return placed.get(at).row();
    }
}
