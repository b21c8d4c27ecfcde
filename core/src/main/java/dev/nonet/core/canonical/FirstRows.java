package dev.nonet.core.canonical;

import dev.nonet.core.Cells;

/**
 * Picks the rows and stack orders with which the least string can start. A first row that repeats no digit is always
 * labelled 1, 2, 3 and so on, with the blanks first in each stack. So only its <em>shape</em> matters: the number of
 * givens in each stack, read as a number in base 4.
 */
final class FirstRows {
    private static final int[][] STACK_ORDERS = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

    private final RowSearch rest;

    /** By stack order, then row. */
    private final int[][] shapes = new int[STACK_ORDERS.length][9];

    private final int[] givensOfStack = new int[3];

    /** Their shapes say too little, so they are always tried. */
    private int rowsWithRepeats;

    FirstRows(RowSearch rest) {
        this.rest = rest;
    }

    /** Returns the least shape of the rows that repeat no digit. */
    int survey(byte[] grid) {
        int least = Integer.MAX_VALUE;
        rowsWithRepeats = 0;
        for (int row = 0; row < 9; row++) {
            boolean repeats = countGivens(grid, row) != Integer.bitCount(digitsOf(grid, row));
            rowsWithRepeats |= repeats ? 1 << row : 0;
            for (int order = 0; order < STACK_ORDERS.length && !repeats; order++) {
                int[] stacks = STACK_ORDERS[order];
                int shape = 16 * givensOfStack[stacks[0]] + 4 * givensOfStack[stacks[1]] + givensOfStack[stacks[2]];
                shapes[order][row] = shape;
                least = Math.min(least, shape);
            }
        }
        return least;
    }

    /** Searches the surveyed grid from every start that has this shape. */
    void search(byte[] grid, int shape) {
        for (int order = 0; order < STACK_ORDERS.length; order++) {
            int firstRows = rowsWithRepeats;
            for (int row = 0; row < 9; row++) {
                firstRows |= shapes[order][row] == shape ? 1 << row : 0;
            }
            if (firstRows != 0) {
                rest.searchStackOrder(grid, firstRows, columnsOf(STACK_ORDERS[order]));
            }
        }
    }

    private int countGivens(byte[] grid, int row) {
        for (int stack = 0; stack < 3; stack++) {
            int first = Cells.at(row, 3 * stack);
            givensOfStack[stack] =
                    Integer.signum(grid[first]) + Integer.signum(grid[first + 1]) + Integer.signum(grid[first + 2]);
        }
        return givensOfStack[0] + givensOfStack[1] + givensOfStack[2];
    }

    /** Bit d - 1 is set if the row holds digit d. */
    static int digitsOf(byte[] grid, int row) {
        int seen = 0;
        for (int column = 0; column < 9; column++) {
            seen |= 1 << grid[Cells.at(row, column)];
        }
        return seen >> 1;
    }

    private static long columnsOf(int[] stacks) {
        long columns = 0;
        for (int position = 0; position < 9; position++) {
            columns = Nibbles.with(columns, position, 3 * stacks[position / 3] + position % 3);
        }
        return columns;
    }
}
