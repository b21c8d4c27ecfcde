package dev.nonet.core.internal.dig;

import static dev.nonet.core.internal.dig.Houses.BOX;
import static dev.nonet.core.internal.dig.Houses.COLUMN;
import static dev.nonet.core.internal.dig.Houses.PLACE_IN_BOX;
import static dev.nonet.core.internal.dig.Houses.ROW;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.search.PuzzleBatch;
import java.util.Arrays;

/**
 * The cells of a solved grid that are still given, and what can be said of a blank without a search. Every array holds
 * nine sets of nine bits: the digits given in a house, the blank places of a house, or the houses that give a digit.
 */
public final class Givens {
    private static final int FIRST_OF_EACH_THREE = 0b001_001_001;

    /** Each of three bits, three times over. */
    private static final int[] TRIPLED = {
        0b000_000_000, 0b000_000_111, 0b000_111_000, 0b000_111_111,
        0b111_000_000, 0b111_000_111, 0b111_111_000, 0b111_111_111
    };

    private final SolvedGrid solution;
    private final byte[] text = new byte[Cells.COUNT];
    private final int[] digitsOfRow = full();
    private final int[] digitsOfColumn = full();
    private final int[] digitsOfBox = full();
    private final int[] blanksOfRow = new int[9];
    private final int[] blanksOfColumn = new int[9];
    private final int[] blanksOfBox = new int[9];
    private final int[] rowsOfDigit = full();
    private final int[] columnsOfDigit = full();
    private final int[] boxesOfDigit = full();
    private int count = Cells.COUNT;

    public Givens(SolvedGrid solution) {
        this.solution = solution;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            text[cell] = (byte) ('1' + solution.digit(cell));
        }
    }

    /** The givens of a puzzle, which the solution must solve. */
    public Givens(Grid puzzle, Grid solution) {
        this(new SolvedGrid(solution));
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (puzzle.digit(cell) == 0) {
                remove(cell);
            }
        }
    }

    public int count() {
        return count;
    }

    public boolean has(int cell) {
        return text[cell] != '.';
    }

    public void remove(int[] cells) {
        for (int cell : cells) {
            remove(cell);
        }
    }

    public void remove(int cell) {
        text[cell] = '.';
        toggle(cell);
        count--;
    }

    public void putBack(int[] cells) {
        for (int cell : cells) {
            putBack(cell);
        }
    }

    public void putBack(int cell) {
        text[cell] = (byte) ('1' + solution.digit(cell));
        toggle(cell);
        count++;
    }

    /** Whether the blank is a naked or hidden single, so that giving it would add nothing. */
    public boolean imply(int cell) {
        int digit = solution.digit(cell);
        int row = ROW[cell];
        int column = COLUMN[cell];
        int box = BOX[cell];
        int band = row - row % 3;
        int stack = column - column % 3;
        int rows = rowsOfDigit[digit];
        int columns = columnsOfDigit[digit];
        int boxes = boxesOfDigit[digit];

        int candidates = Bits.ALL & ~(digitsOfRow[row] | digitsOfColumn[column] | digitsOfBox[box]);
        int placesInRow = blanksOfRow[row] & ~columns & ~TRIPLED[(boxes >> band) & 7];
        int placesInColumn = blanksOfColumn[column] & ~rows & ~(((boxes >> (box % 3)) & FIRST_OF_EACH_THREE) * 7);
        int placesInBox =
                blanksOfBox[box] & ~TRIPLED[(rows >> band) & 7] & ~(((columns >> stack) & 7) * FIRST_OF_EACH_THREE);
        return isSingle(placesInBox) || isSingle(placesInRow) || isSingle(placesInColumn) || isSingle(candidates);
    }

    /** Whether a second solution is in plain sight: two digits, rows or columns can trade places around this blank. */
    public boolean allowSwapThrough(int cell) {
        int row = ROW[cell];
        int column = COLUMN[cell];
        for (int step = 1; step <= 2; step++) {
            if (rowsCanSwap(row, row - row % 3 + (row + step) % 3, column)
                    || columnsCanSwap(column, column - column % 3 + (column + step) % 3, row)) {
                return true;
            }
        }
        int digit = solution.digit(cell);
        int absent = Bits.ALL & ~(digitsOfRow[row] | digitsOfColumn[column] | digitsOfBox[BOX[cell]] | (1 << digit));
        for (; absent != 0; absent &= absent - 1) {
            if (digitsCanSwap(digit, Integer.numberOfTrailingZeros(absent), row)) {
                return true;
            }
        }
        return false;
    }

    void addTo(PuzzleBatch batch) {
        batch.addText(text, 0);
    }

    public Grid toGrid() {
        byte[] digits = new byte[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            digits[cell] = (byte) (has(cell) ? solution.digit(cell) + 1 : 0);
        }
        return Grid.of(digits, 0);
    }

    private boolean rowsCanSwap(int row, int otherRow, int firstColumn) {
        int blankInBoth = blanksOfRow[row] & blanksOfRow[otherRow];
        for (int column = firstColumn; ((blankInBoth >> column) & 1) != 0; ) {
            column = solution.columnInRow(row, solution.digit(Cells.at(otherRow, column)));
            if (column == firstColumn) {
                return true;
            }
        }
        return false;
    }

    private boolean columnsCanSwap(int column, int otherColumn, int firstRow) {
        int blankInBoth = blanksOfColumn[column] & blanksOfColumn[otherColumn];
        for (int row = firstRow; ((blankInBoth >> row) & 1) != 0; ) {
            row = solution.rowInColumn(column, solution.digit(Cells.at(row, otherColumn)));
            if (row == firstRow) {
                return true;
            }
        }
        return false;
    }

    /** Swapping the two in one row forces a swap in the rows that hold the other digit in that column and box. */
    private boolean digitsCanSwap(int digit, int otherDigit, int firstRow) {
        int pinned = rowsOfDigit[digit] | rowsOfDigit[otherDigit];
        int reached = 1 << firstRow;
        for (int followed = 0; followed != reached && (reached & pinned) == 0; ) {
            int row = Integer.numberOfTrailingZeros(reached & ~followed);
            int column = solution.columnInRow(row, digit);
            followed |= 1 << row;
            reached |= 1 << solution.rowInColumn(column, otherDigit);
            reached |= 1 << solution.rowInBox(BOX[Cells.at(row, column)], otherDigit);
        }
        return (reached & pinned) == 0;
    }

    private void toggle(int cell) {
        int digit = solution.digit(cell);
        int row = ROW[cell];
        int column = COLUMN[cell];
        int box = BOX[cell];
        digitsOfRow[row] ^= 1 << digit;
        digitsOfColumn[column] ^= 1 << digit;
        digitsOfBox[box] ^= 1 << digit;
        blanksOfRow[row] ^= 1 << column;
        blanksOfColumn[column] ^= 1 << row;
        blanksOfBox[box] ^= 1 << PLACE_IN_BOX[cell];
        rowsOfDigit[digit] ^= 1 << row;
        columnsOfDigit[digit] ^= 1 << column;
        boxesOfDigit[digit] ^= 1 << box;
    }

    private static boolean isSingle(int bits) {
        return (bits & (bits - 1)) == 0;
    }

    private static int[] full() {
        int[] sets = new int[9];
        Arrays.fill(sets, Bits.ALL);
        return sets;
    }
}
