package dev.nonet.core.hardness;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Geometry;
import java.util.Arrays;

/** Naked and hidden singles, repeated until none is left. Bit d - 1 of a set of digits stands for digit d. */
public final class Expansion {
    /** The row, column and box of each cell, as houses 0 to 8, 9 to 17 and 18 to 26. */
    private static final byte[] ROW = new byte[Cells.COUNT];

    private static final byte[] COLUMN = new byte[Cells.COUNT];
    private static final byte[] BOX = new byte[Cells.COUNT];

    static {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            ROW[cell] = (byte) Cells.row(cell);
            COLUMN[cell] = (byte) (9 + Cells.column(cell));
            BOX[cell] = (byte) (18 + Cells.box(cell));
        }
    }

    private final byte[] digits = new byte[Cells.COUNT];
    private final int[] candidates = new int[Cells.COUNT];
    private final int[] placedIn = new int[Geometry.HOUSES];
    private final int[] blanks = new int[Cells.COUNT];
    private int blankCount;

    private Expansion(Puzzle puzzle) {
        Grid givens = puzzle.givens();
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (givens.digit(cell) != 0) {
                place(cell, 1 << (givens.digit(cell) - 1));
            } else {
                blanks[blankCount++] = cell;
                candidates[cell] = puzzle instanceof Grid ? Bits.ALL : allowed(puzzle, cell);
            }
        }
        int before;
        do {
            before = blankCount;
            placeSingles();
        } while (blankCount < before);
    }

    /** The puzzle with all that singles place. It must have a solution, which is not checked. */
    public static Grid expand(Grid puzzle) {
        return Grid.of(new Expansion(puzzle).digits, 0);
    }

    /** What singles leave open, each candidate as {@code 9 * cell + digit - 1}; nothing if they solve the puzzle. */
    static int[] leave(Puzzle puzzle) {
        Expansion expansion = new Expansion(puzzle);
        int[] codes = new int[9 * expansion.blankCount];
        int count = 0;
        for (int blank = 0; blank < expansion.blankCount; blank++) {
            int cell = expansion.blanks[blank];
            for (int rest = expansion.candidates[cell]; rest != 0; rest &= rest - 1) {
                codes[count++] = 9 * cell + Integer.numberOfTrailingZeros(rest);
            }
        }
        return Arrays.copyOf(codes, count);
    }

    private void placeSingles() {
        int[] once = new int[Geometry.HOUSES];
        int[] twice = new int[Geometry.HOUSES];
        for (int blank = 0; blank < blankCount; blank++) {
            int cell = blanks[blank];
            int left = candidates[cell] & ~(placedIn[ROW[cell]] | placedIn[COLUMN[cell]] | placedIn[BOX[cell]]);
            candidates[cell] = left;
            countPlace(left, ROW[cell], once, twice);
            countPlace(left, COLUMN[cell], once, twice);
            countPlace(left, BOX[cell], once, twice);
        }
        int stillBlank = 0;
        for (int blank = 0; blank < blankCount; blank++) {
            int cell = blanks[blank];
            int hidden = candidates[cell] & ~(twice[ROW[cell]] & twice[COLUMN[cell]] & twice[BOX[cell]]);
            int left = hidden != 0 ? hidden : candidates[cell];
            if (Integer.bitCount(left) == 1) {
                place(cell, left);
            } else {
                blanks[stillBlank++] = cell;
            }
        }
        blankCount = stillBlank;
    }

    private void place(int cell, int digit) {
        digits[cell] = (byte) (Integer.numberOfTrailingZeros(digit) + 1);
        placedIn[ROW[cell]] |= digit;
        placedIn[COLUMN[cell]] |= digit;
        placedIn[BOX[cell]] |= digit;
    }

    private static void countPlace(int digits, int house, int[] once, int[] twice) {
        twice[house] |= once[house] & digits;
        once[house] |= digits;
    }

    private static int allowed(Puzzle puzzle, int cell) {
        int digits = 0;
        for (int digit = 1; digit <= 9; digit++) {
            digits |= puzzle.allows(cell, digit) ? 1 << (digit - 1) : 0;
        }
        return digits;
    }
}
