package dev.nonet.core.search;

import dev.nonet.core.Cells;
import dev.nonet.core.Puzzle;
import java.util.Arrays;

/** Walks through the solutions of one puzzle, depth first. */
final class ScalarSearch {
    private static final int ALL = 0x1FF;

    private final int[] cells = new int[Cells.COUNT];
    private final int[][] stack = new int[Cells.COUNT + 1][Cells.COUNT];

    /** By triad: 9 * chute + 3 * line + box, bands first. */
    private final int[] may = new int[54];

    private final int[] must = new int[54];
    private int depth;
    private int guesses;

    void start(Puzzle puzzle) {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            stack[0][cell] = 0;
            for (int digit = 1; digit <= 9; digit++) {
                stack[0][cell] |= puzzle.allows(cell, digit) ? 1 << (digit - 1) : 0;
            }
        }
        depth = 1;
        guesses = 0;
    }

    int guesses() {
        return guesses;
    }

    boolean nextSolution() {
        while (depth > 0) {
            System.arraycopy(stack[--depth], 0, cells, 0, Cells.COUNT);
            Arrays.fill(may, ALL);
            Arrays.fill(must, 0);
            while (propagate()) {
                if (!guess()) {
                    return true;
                }
            }
        }
        return false;
    }

    void writeSolution(byte[] digits, int offset) {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            digits[offset + cell] = (byte) (Integer.numberOfTrailingZeros(cells[cell]) + 1);
        }
    }

    private boolean guess() {
        int best = -1;
        int fewest = 10;
        for (int cell = 0; cell < Cells.COUNT && fewest > 2; cell++) {
            int count = Integer.bitCount(cells[cell]);
            if (count > 1 && count < fewest) {
                fewest = count;
                best = cell;
            }
        }
        if (best < 0) {
            return false;
        }
        System.arraycopy(cells, 0, stack[depth], 0, Cells.COUNT);
        cells[best] = Integer.lowestOneBit(cells[best]);
        stack[depth++][best] ^= cells[best];
        guesses++;
        return true;
    }

    private boolean propagate() {
        for (int previous = -1; ; ) {
            int sum = 0;
            for (int cell = 0; cell < Cells.COUNT; cell++) {
                int hidden = must[across(cell)] & must[down(cell)];
                cells[cell] &= may[across(cell)] & may[down(cell)] & (hidden == 0 ? ALL : hidden);
                if (cells[cell] == 0 || Integer.bitCount(hidden) > 1) {
                    return false;
                }
                sum += cells[cell];
            }
            if (sum == previous) {
                return true;
            }
            previous = sum;
            Arrays.fill(may, 0);
            Arrays.fill(must, 0);
            for (int cell = 0; cell < Cells.COUNT; cell++) {
                int single = Integer.bitCount(cells[cell]) == 1 ? cells[cell] : 0;
                may[across(cell)] |= cells[cell];
                may[down(cell)] |= cells[cell];
                must[across(cell)] |= single;
                must[down(cell)] |= single;
            }
            for (int chute = 0; chute < 54; chute += 9) {
                if (!narrow(chute)) {
                    return false;
                }
            }
        }
    }

    private boolean narrow(int chute) {
        for (int triad = 0; triad < 9; triad++) {
            may[chute + triad] &= ~(must[near(chute, triad, 0, 1)]
                    | must[near(chute, triad, 0, 2)]
                    | must[near(chute, triad, 1, 0)]
                    | must[near(chute, triad, 2, 0)]);
        }
        for (int triad = 0; triad < 9; triad++) {
            may[chute + triad] &= (may[near(chute, triad, 1, 1)] & may[near(chute, triad, 2, 2)])
                    | (may[near(chute, triad, 1, 2)] & may[near(chute, triad, 2, 1)]);
        }
        for (int triad = 0; triad < 9; triad++) {
            int needed = ALL & ~(may[near(chute, triad, 1, 0)] | may[near(chute, triad, 2, 0)]);
            if ((needed & ~may[chute + triad]) != 0 || Integer.bitCount(needed) > 3) {
                return false;
            }
            must[chute + triad] = needed;
        }
        for (int triad = chute; triad < chute + 9; triad++) {
            may[triad] = Integer.bitCount(must[triad]) == 3 ? must[triad] : may[triad];
        }
        return true;
    }

    private static int near(int chute, int triad, int lines, int boxes) {
        return chute + (triad / 3 + lines) % 3 * 3 + (triad + boxes) % 3;
    }

    private static int across(int cell) {
        return cell / 3;
    }

    private static int down(int cell) {
        return 27 + cell % 9 * 3 + cell / 27;
    }
}
