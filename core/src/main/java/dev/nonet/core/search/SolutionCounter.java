package dev.nonet.core.search;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import java.util.function.Consumer;

/** Counts and lists the solutions of one puzzle. There is no work budget. For one thread at a time. */
public final class SolutionCounter {
    private final ScalarSearch search = new ScalarSearch();

    /** The number of solutions, or {@code limit} if there are that many or more. */
    public long count(Puzzle puzzle, long limit) {
        search.start(puzzle);
        long count = 0;
        while (count < limit && search.nextSolution()) {
            count++;
        }
        return count;
    }

    /** The same, handing each solution to {@code each} as it is found, always in the same order. */
    public long count(Puzzle puzzle, long limit, Consumer<Grid> each) {
        search.start(puzzle);
        byte[] digits = new byte[Cells.COUNT];
        long count = 0;
        while (count < limit && search.nextSolution()) {
            count++;
            search.writeSolution(digits, 0);
            each.accept(Grid.of(digits, 0));
        }
        return count;
    }
}
