package dev.nonet.core.search;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import java.util.function.Consumer;

/** Counts and lists the solutions of one puzzle. There is no work budget. For one thread at a time. */
public final class SolutionCounter {
    private final Sweep sweep = new ScalarSweep();
    private final int[] board = Board.create();
    private final Lane lane = new Lane(board, 0);

    /** The number of solutions, or {@code limit} if there are that many or more. */
    public long count(Puzzle puzzle, long limit) {
        lane.load(puzzle);
        long count = 0;
        while (count < limit && findSolution(count)) {
            count++;
        }
        return count;
    }

    /** The same, handing each solution to {@code each} as it is found, always in the same order. */
    public long count(Puzzle puzzle, long limit, Consumer<Grid> each) {
        lane.load(puzzle);
        byte[] digits = new byte[Cells.COUNT];
        long count = 0;
        while (count < limit && findSolution(count)) {
            count++;
            lane.writeSolution(digits, 0);
            each.accept(Grid.of(digits, 0));
        }
        return count;
    }

    private boolean findSolution(long foundBefore) {
        boolean searching = foundBefore == 0 || lane.backtrack();
        while (searching) {
            sweep.run(board, 1);
            if (lane.hasFailed()) {
                searching = lane.backtrack();
            } else if (lane.isAtFixedPoint() && !lane.guess()) {
                return true;
            }
        }
        return false;
    }
}
