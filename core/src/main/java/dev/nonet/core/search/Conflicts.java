package dev.nonet.core.search;

import java.util.Arrays;

/**
 * Gets a search out of a rut, by guessing again where it last failed (conflict ordering).
 *
 * <p>A sparse puzzle can hide a small contradiction that propagation does not see, and a plain search then finds it
 * anew under millions of guesses that have nothing to do with it. Making the failing guesses first proves it once.
 * That order is poor for a puzzle that is hard all over, so the two take turns, and the plain one begins.
 */
final class Conflicts {
    /** Failures in a turn; a power of two. The hardest known puzzles end within the first. */
    private static final int TURN = 512;

    /** By guess, the number of its latest failure, or 0. */
    private final long[] failedAt = new long[Guess.of(Guess.GROUPS, 0)];

    private long failures;

    void forget() {
        if (failures >= TURN) {
            Arrays.fill(failedAt, 0);
        }
        failures = 0;
    }

    /** Notes that propagation failed straight after this guess, or after its opposite. */
    void blame(int guess) {
        if (++failures >= TURN) {
            failedAt[guess] = failures;
        }
    }

    /** The open guess that failed last, if it is this order's turn and there is one; otherwise the plain choice. */
    int choose(int[] board, int lane) {
        int guess = (failures & TURN) == 0 ? Guess.NONE : latestOpen(board, lane);
        return guess == Guess.NONE ? Guess.choose(board, lane) : guess;
    }

    private int latestOpen(int[] board, int lane) {
        int latest = Guess.NONE;
        long latestFailure = 0;
        for (int group = 0; group < Guess.GROUPS; group++) {
            for (int open = Guess.open(board, lane, group); open != 0; open &= open - 1) {
                int guess = Guess.of(group, Integer.numberOfTrailingZeros(open));
                if (failedAt[guess] > latestFailure) {
                    latestFailure = failedAt[guess];
                    latest = guess;
                }
            }
        }
        return latest;
    }
}
