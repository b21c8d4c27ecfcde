package dev.nonet.core.internal.compose;

import dev.nonet.core.internal.propagate.DigitSets;
import dev.nonet.core.internal.variant.Constraints;
import dev.nonet.core.internal.variant.Constraints.Group;
import dev.nonet.core.internal.variant.Constraints.NeighbourPair;
import java.util.Arrays;

/**
 * Solves as a beginner does, with no notes: a cell that has one digit left, or a digit that has one cell left in a house.
 * A digit is left unless a placed digit rules it out, or no way to make the rest of the cage's sum uses it.
 */
public final class SinglesSolver {
    private final Constraints constraints;
    private final DigitSets digitSets;

    public SinglesSolver(Constraints constraints, DigitSets digitSets) {
        this.constraints = constraints;
        this.digitSets = digitSets;
    }

    /** Whether singles fill the grid. The givens must have a solution. */
    public boolean solve(byte[] givens) {
        byte[] digits = givens.clone();
        boolean placed = true;
        while (placed) {
            placed = placeSingles(digits, candidates(digits));
        }
        for (byte digit : digits) {
            if (digit == 0) {
                return false;
            }
        }
        return true;
    }

    /** None for a cell that is filled. */
    private int[] candidates(byte[] digits) {
        int[] open = new int[digits.length];
        Arrays.setAll(open, cell -> digits[cell] == 0 ? (1 << constraints.side()) - 1 : 0);
        for (Group group : constraints.groups()) {
            int allowed = allowedIn(group, digits);
            for (int cell : group.cells()) {
                open[cell] &= allowed;
            }
        }
        for (NeighbourPair pair : constraints.neighbours()) {
            open[pair.one()] &= ~besideOf(digits[pair.other()]);
            open[pair.other()] &= ~besideOf(digits[pair.one()]);
        }
        constraints.restrictions().forEach(restriction -> open[restriction.cell()] &= restriction.digits());
        return open;
    }

    private int allowedIn(Group group, byte[] digits) {
        int used = 0;
        int left = group.sum();
        for (int cell : group.cells()) {
            used |= maskOf(digits[cell]);
            left -= digits[cell];
        }
        if (group.sum() == Constraints.NO_SUM) {
            return ~used;
        }
        int allowed = 0;
        for (int set : digitSets.of(group.cells().length - Integer.bitCount(used), left)) {
            allowed |= (set & used) == 0 ? set : 0;
        }
        return allowed;
    }

    private boolean placeSingles(byte[] digits, int[] open) {
        boolean placed = false;
        for (int cell = 0; cell < open.length; cell++) {
            placed |= place(digits, cell, open[cell]);
        }
        for (Group group : constraints.groups()) {
            if (group.cells().length == constraints.side()) {
                int once = 0;
                int twice = 0;
                for (int cell : group.cells()) {
                    twice |= once & open[cell];
                    once |= open[cell];
                }
                for (int cell : group.cells()) {
                    placed |= place(digits, cell, open[cell] & ~twice);
                }
            }
        }
        return placed;
    }

    private static boolean place(byte[] digits, int cell, int mask) {
        boolean isSingle = Integer.bitCount(mask) == 1;
        if (isSingle) {
            digits[cell] = (byte) (Integer.numberOfTrailingZeros(mask) + 1);
        }
        return isSingle;
    }

    private static int maskOf(int digit) {
        return 1 << digit >> 1;
    }

    private static int besideOf(int digit) {
        return maskOf(digit) << 1 | maskOf(digit) >> 1;
    }
}
