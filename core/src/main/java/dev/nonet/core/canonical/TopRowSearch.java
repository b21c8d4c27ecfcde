package dev.nonet.core.canonical;

import dev.nonet.core.Cells;

/**
 * A short cut for grids whose every row holds all nine digits, such as solutions.
 *
 * <p>Any first row then reads 123456789 in all 1,296 column orders, so it rules out nothing. The second row does: each of
 * its cells is written as the position of the column that has the same digit in the first row. This search places columns
 * as the second row asks for them, and hands on only the orders in which that row is the least so far.
 *
 * <pre>
 * columns    nibble p is the column at position p, or FREE
 * positions  nibble c is the position of column c, or FREE
 * </pre>
 */
final class TopRowSearch {
    private static final int FREE = 15;
    private static final long ALL_FREE = -1;

    private final RowSearch rest;
    private final LeastPrefix leastSecondRow = new LeastPrefix(9);

    /** For each column, the column whose first row holds the digit of its second row. */
    private final int[] partners = new int[9];

    private final int[] columnOfDigit = new int[10];

    TopRowSearch(RowSearch rest) {
        this.rest = rest;
    }

    static boolean appliesTo(byte[] grid) {
        for (int row = 0; row < 9; row++) {
            if (Integer.bitCount(FirstRows.digitsOf(grid, row)) != 9) {
                return false;
            }
        }
        return true;
    }

    /** Forgets the least second row, to start on another grid. */
    void clear() {
        leastSecondRow.clear();
    }

    void search(byte[] grid) {
        for (int first = 0; first < 9; first++) {
            for (int column = 0; column < 9; column++) {
                columnOfDigit[grid[Cells.at(first, column)]] = column;
            }
            for (int step = 1; step <= 2; step++) {
                int second = first - first % 3 + (first + step) % 3;
                for (int column = 0; column < 9; column++) {
                    partners[column] = columnOfDigit[grid[Cells.at(second, column)]];
                }
                spell(grid, first, 0, ALL_FREE, ALL_FREE);
            }
        }
    }

    private void spell(byte[] grid, int firstRow, int from, long columns, long positions) {
        for (int position = from; position < 9; position++) {
            if (Nibbles.get(columns, position) == FREE) {
                tryColumns(grid, firstRow, position, columns, positions);
                return;
            }
            int partner = partners[Nibbles.get(columns, position)];
            int value = Nibbles.get(positions, partner);
            if (value == FREE) {
                value = firstPositionFor(partner, columns);
                columns = Nibbles.with(columns, value, partner);
                positions = Nibbles.with(positions, partner, value);
            }
            if (!leastSecondRow.offer(position, value)) {
                return;
            }
        }
        rest.searchColumnOrder(grid, firstRow, columns);
    }

    private void tryColumns(byte[] grid, int firstRow, int position, long columns, long positions) {
        for (int column = 0; column < 9; column++) {
            if (Nibbles.get(positions, column) == FREE && firstPositionFor(column, columns) == position) {
                long placed = Nibbles.with(columns, position, column);
                spell(grid, firstRow, position, placed, Nibbles.with(positions, column, position));
            }
        }
    }

    /** Beside the other columns of its stack, or at the start of the first stack that is free. */
    private static int firstPositionFor(int column, long columns) {
        int position = 0;
        while (Nibbles.get(columns, position) != FREE && Nibbles.get(columns, position) / 3 != column / 3) {
            position += 3;
        }
        while (Nibbles.get(columns, position) != FREE) {
            position++;
        }
        return position;
    }
}
