package dev.nonet.core.search;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * Counts and lists the solutions of one puzzle. For one thread at a time.
 *
 * <p>There is no work budget: the work of a count depends on when it moves to the vector sweep, so a budget would make
 * the answer depend on the machine. The limit bounds the solutions, and an interrupt ends the search.
 */
public final class SolutionCounter {
    /** Sweeps between two looks at the vector sweep and for an interrupt. A small count is over before the first. */
    private static final int STRETCH = 256;

    private final Sweep scalar = new ScalarSweep();
    private final int[] board = Board.create();
    private final List<Lane> lanes = new ArrayList<>(List.of(new Lane(board, 0)));

    /** A bit for each lane that has a part of the search. */
    private int busy;

    /**
     * The number of solutions, or {@code limit} if there are that many or more. A long count moves to the vector sweep
     * as {@link Solver#create} does, and shares its search among the lanes.
     *
     * @throws IllegalArgumentException if the limit is negative
     * @throws CancellationException if the thread is interrupted, which it then stays
     */
    public long count(Puzzle puzzle, long limit) {
        start(puzzle, limit);
        Sweep sweep = scalar;
        long count = 0;
        for (long sweeps = 1; busy != 0 && count < limit; sweeps++) {
            count += serve(sweep.run(board, busy));
            if (sweep.lanes() > 1) {
                shareWork();
            }
            if (sweeps % STRETCH == 0) {
                stopIfInterrupted();
                sweep = fasterSweep();
            }
        }
        return Math.min(count, limit);
    }

    /** The same in one lane, handing each solution to {@code each} as it is found, always in the same order. */
    public long count(Puzzle puzzle, long limit, Consumer<Grid> each) {
        start(puzzle, limit);
        Lane lane = lanes.get(0);
        byte[] digits = new byte[Cells.COUNT];
        long count = 0;
        boolean searching = true;
        for (long sweeps = 1; searching && count < limit; sweeps++) {
            scalar.run(board, 1);
            boolean solved = lane.isAtFixedPoint() && !lane.guess();
            if (solved) {
                count++;
                lane.writeSolution(digits, 0);
                each.accept(Grid.of(digits, 0));
            }
            searching = !(solved || lane.hasFailed()) || lane.backtrack();
            if (sweeps % STRETCH == 0) {
                stopIfInterrupted();
            }
        }
        return count;
    }

    private static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }

    private void start(Puzzle puzzle, long limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("the limit must not be negative, but is " + limit);
        }
        lanes.get(0).load(puzzle);
        busy = 1;
    }

    /** Returns the number of solutions that the last sweep found. */
    private int serve(int stalled) {
        int found = 0;
        for (int due = stalled & busy; due != 0; due &= due - 1) {
            Lane lane = lanes.get(Integer.numberOfTrailingZeros(due));
            boolean failed = lane.hasFailed();
            if (failed || !lane.guess()) {
                found += failed ? 0 : 1;
                busy ^= lane.backtrack() ? 0 : Integer.lowestOneBit(due);
            }
        }
        return found;
    }

    /** Gives each idle lane the oldest, and so the largest, alternative of a busy one. */
    private void shareWork() {
        for (int givers = busy; givers != 0 && Integer.bitCount(busy) < lanes.size(); givers &= givers - 1) {
            int idle = Integer.numberOfTrailingZeros(~busy);
            if (lanes.get(Integer.numberOfTrailingZeros(givers)).handOldestTo(lanes.get(idle))) {
                busy |= 1 << idle;
            }
        }
    }

    private Sweep fasterSweep() {
        if (!WarmUp.isDone()) {
            WarmUp.noteScalarWork(STRETCH);
            return scalar;
        }
        Sweep vector = VectorSupport.sweep();
        while (lanes.size() < vector.lanes()) {
            lanes.add(new Lane(board, lanes.size()));
        }
        return vector;
    }
}
