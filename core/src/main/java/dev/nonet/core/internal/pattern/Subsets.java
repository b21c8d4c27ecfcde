package dev.nonet.core.internal.pattern;

import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;

/**
 * The search that naked sets, hidden sets and fish share: among nine constraints, some n that have two or more open
 * members each and exactly n between them. Subsets come in ascending order.
 */
final class Subsets {
    /** The ways to choose four of nine. */
    private static final int MOST_FINDS = 126;

    private static final int[][] CELLS_OF_HOUSE = new int[Geometry.HOUSES][9];
    private static final int[][] DIGITS_OF_HOUSE = new int[Geometry.HOUSES][9];

    /** For the first house of a kind plus a digit: that digit in all nine houses of the kind. */
    private static final int[][] HOUSES_OF_DIGIT = new int[Geometry.HOUSES][9];

    static {
        for (int house = 0; house < Geometry.HOUSES; house++) {
            for (int i = 0; i < 9; i++) {
                CELLS_OF_HOUSE[house][i] = Geometry.cellAt(house, i);
                DIGITS_OF_HOUSE[house][i] = Geometry.constraint(house, i);
                HOUSES_OF_DIGIT[house - house % 9 + i][house % 9] = Geometry.constraint(house, i);
            }
        }
    }

    private final int size;

    /** 1 for a mask of two to n members, and else 0. */
    private final byte[] fits = new byte[Bits.ALL + 1];

    /** For each house, or each digit of the rows and of the columns. */
    private final LastSearch[] groups = new LastSearch[Geometry.HOUSES];

    private LastSearch group = new LastSearch();
    private int current;

    /** Nine constraints as they were when last searched, and what was found. A step changes few groups. */
    private static final class LastSearch {
        private final int[] masks = new int[9];

        /** Each is {@code indexes << 9 | union}. */
        private final int[] finds = new int[MOST_FINDS];

        private int found;
    }

    Subsets(int size) {
        this.size = size;
        for (int number = 0; number < groups.length; number++) {
            groups[number] = new LastSearch();
        }
        for (int members = 2; members <= size; members++) {
            for (int mask : Bits.subsets(members)) {
                fits[mask] = 1;
            }
        }
    }

    /** Starts on the candidates of the house's cells. */
    void amongCells(LogicBoard board, int house) {
        search(board, house, CELLS_OF_HOUSE[house]);
    }

    /** Starts on the places of the house's digits. */
    void amongDigits(LogicBoard board, int house) {
        search(board, house, DIGITS_OF_HOUSE[house]);
    }

    /** Starts on the digit's places in the rows or the columns. */
    void amongLines(LogicBoard board, int firstLine, int digit) {
        search(board, firstLine + digit, HOUSES_OF_DIGIT[firstLine + digit]);
    }

    private void search(LogicBoard board, int number, int[] constraints) {
        group = groups[number];
        current = -1;
        int[] masks = group.masks;
        int changes = 0;
        for (int i = 0; i < 9; i++) {
            int mask = board.open(constraints[i]);
            changes |= mask ^ masks[i];
            masks[i] = mask;
        }
        if (changes != 0) {
            int eligible = 0;
            for (int i = 8; i >= 0; i--) {
                eligible = 2 * eligible + fits[masks[i]];
            }
            group.found = 0;
            grow(Bits.count(eligible) < size ? 0 : eligible, 0, 0);
        }
    }

    /** Adds each eligible constraint to those chosen, and then only earlier ones. */
    private void grow(int eligible, int chosen, int union) {
        int wanted = size - Bits.count(chosen);
        for (int left = eligible; left != 0; left = Bits.rest(left)) {
            int bit = left & -left;
            int grown = union | group.masks[Bits.first(left)];
            int earlier = eligible & (bit - 1);
            if (wanted == 1 && Bits.count(grown) == size) {
                group.finds[group.found++] = (chosen | bit) << 9 | grown;
            } else if (wanted > 1 && Bits.count(grown) <= size && Bits.count(earlier) >= wanted - 1) {
                grow(earlier, chosen | bit, grown);
            }
        }
    }

    /** Moves to the next subset, or returns false if there is none. */
    boolean next() {
        return ++current < group.found;
    }

    /** Which of the nine constraints are in the subset. */
    int indexes() {
        return group.finds[current] >> 9;
    }

    int union() {
        return group.finds[current] & Bits.ALL;
    }

    /** The premises that each of these constraints has lost all its other members. */
    static int[] premises(int... constraints) {
        int[] premises = new int[constraints.length];
        for (int i = 0; i < premises.length; i++) {
            premises[i] = Deduction.premise(constraints[i], Bits.ALL);
        }
        return premises;
    }
}
