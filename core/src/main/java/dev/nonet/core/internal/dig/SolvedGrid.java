package dev.nonet.core.internal.dig;

import static dev.nonet.core.internal.dig.Houses.BOX;
import static dev.nonet.core.internal.dig.Houses.COLUMN;
import static dev.nonet.core.internal.dig.Houses.ROW;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.internal.board.Bits;

/** A solution, indexed so that its simplest rearrangements can be traced. Digits are 0 to 8 here. */
public final class SolvedGrid {

    private final byte[] digits = new byte[Cells.COUNT];

    // Each at 9 * house + digit.
    private final byte[] columnInRow = new byte[Cells.COUNT];
    private final byte[] rowInColumn = new byte[Cells.COUNT];
    private final byte[] rowInBox = new byte[Cells.COUNT];

    /** Fills the cells in order with random digits, and backtracks. The search kernels have no say in it. */
    public SolvedGrid(Dice dice) {
        int[] untried = new int[Cells.COUNT];
        int[] held = new int[27];
        untried[0] = Bits.ALL;
        for (int cell = 0; cell < Cells.COUNT; ) {
            if (untried[cell] == 0) {
                toggle(held, --cell);
                continue;
            }
            digits[cell] = (byte) randomBit(untried[cell], dice);
            untried[cell] ^= 1 << digits[cell];
            toggle(held, cell++);
            if (cell < Cells.COUNT) {
                untried[cell] = Bits.ALL & ~(held[ROW[cell]] | held[9 + COLUMN[cell]] | held[18 + BOX[cell]]);
            }
        }
        index();
    }

    /** Takes a grid that is full and has no clash. */
    public SolvedGrid(Grid solution) {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            digits[cell] = (byte) (solution.digit(cell) - 1);
        }
        index();
    }

    private void index() {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            columnInRow[9 * ROW[cell] + digits[cell]] = COLUMN[cell];
            rowInColumn[9 * COLUMN[cell] + digits[cell]] = ROW[cell];
            rowInBox[9 * BOX[cell] + digits[cell]] = ROW[cell];
        }
    }

    int digit(int cell) {
        return digits[cell];
    }

    int columnInRow(int row, int digit) {
        return columnInRow[9 * row + digit];
    }

    int rowInColumn(int column, int digit) {
        return rowInColumn[9 * column + digit];
    }

    int rowInBox(int box, int digit) {
        return rowInBox[9 * box + digit];
    }

    public Grid toGrid() {
        byte[] fromOne = new byte[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            fromOne[cell] = (byte) (digits[cell] + 1);
        }
        return Grid.of(fromOne, 0);
    }

    private void toggle(int[] held, int cell) {
        int bit = 1 << digits[cell];
        held[ROW[cell]] ^= bit;
        held[9 + COLUMN[cell]] ^= bit;
        held[18 + BOX[cell]] ^= bit;
    }

    private static int randomBit(int bits, Dice dice) {
        for (int skipped = dice.roll(Integer.bitCount(bits)); skipped > 0; skipped--) {
            bits &= bits - 1;
        }
        return Integer.numberOfTrailingZeros(bits);
    }
}
