package dev.nonet.core.search;

import dev.nonet.core.Status;

/**
 * Solves a run of puzzles, one in each lane of a sweep. After each sweep only the lanes that have failed or come to a
 * fixed point are served, and a lane that finishes takes the next puzzle at once: lanes never wait for each other.
 */
final class Kernel {
    private final Sweep sweep;
    private final int[] board = Board.create();
    private final Attempt[] attempts;

    /** A puzzle that needs more than {@code budget} guesses is given up. */
    Kernel(Sweep sweep, int budget) {
        this.sweep = sweep;
        attempts = new Attempt[sweep.lanes()];
        for (int lane = 0; lane < attempts.length; lane++) {
            attempts[lane] = new Attempt(new Lane(board, lane), budget);
        }
    }

    /** Gives a verdict to each slot from {@code from} up to but not including {@code to}. Returns the sweeps run. */
    long solve(PuzzleBatch puzzles, int from, int to, VerdictBatch verdicts) {
        int everyLane = (1 << attempts.length) - 1;
        int idle = everyLane;
        long sweeps = 0;
        for (int slot = from; slot < to; slot++) {
            if (puzzles.isGap(slot)) {
                verdicts.set(slot, Status.UNREADABLE, 0);
                continue;
            }
            attempts[Integer.numberOfTrailingZeros(idle)].start(puzzles, slot);
            for (idle &= idle - 1; idle == 0; sweeps++) {
                idle = step(everyLane, puzzles, verdicts);
            }
        }
        for (; idle != everyLane; sweeps++) {
            idle |= step(everyLane ^ idle, puzzles, verdicts);
        }
        return sweeps;
    }

    /** Sweeps, and serves those of the busy lanes that need it. Returns the lanes that have finished. */
    private int step(int busy, PuzzleBatch puzzles, VerdictBatch verdicts) {
        int stalled = sweep.run(board, busy);
        int failed = stalled >>> Board.MOST_LANES;
        int fixed = stalled ^ failed;
        int finished = 0;
        for (int due = failed & busy; due != 0; due &= due - 1) {
            int lane = Integer.numberOfTrailingZeros(due);
            finished |= attempts[lane].retreat(puzzles, verdicts) ? 0 : 1 << lane;
        }
        for (int due = fixed & busy; due != 0; due &= due - 1) {
            int lane = Integer.numberOfTrailingZeros(due);
            finished |= attempts[lane].advance(puzzles, verdicts) ? 0 : 1 << lane;
        }
        return finished;
    }
}
