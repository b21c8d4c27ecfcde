package dev.nonet.core.logic;

import dev.nonet.core.Grid;
import dev.nonet.core.logic.board.Board;
import dev.nonet.core.logic.board.Deduction;
import dev.nonet.core.logic.step.Step;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;

/** Finds and explains the steps that {@link Rater} rates, one at a time. For one thread at a time. */
public final class LogicalSolver {
    private final Ladder ladder;

    public LogicalSolver() {
        this(Rater.DEFAULT_BUDGET);
    }

    /** Each call may take this much work, counted as {@link Rater} counts it. */
    public LogicalSolver(long budget) {
        ladder = new Ladder(budget);
    }

    /**
     * The next step in a position that has exactly one solution, which is not checked. The solution only spares the
     * search dead ends: no step's argument rests on it.
     *
     * @return empty if the grid is full, or if no step is found within the budget
     * @throws IllegalArgumentException if the position does not {@linkplain Position#admits admit} the solution
     * @throws CancellationException if the thread is interrupted, which it then stays
     */
    public Optional<Step> next(Position position, Grid solution) {
        Board board = position.board();
        ladder.start(board, solution);
        Deduction found = board.emptyCells() == 0 ? null : ladder.next(board, Integer.MAX_VALUE);
        return Optional.ofNullable(found).map(deduction -> deduction.explain(board));
    }

    /**
     * Takes step after step as {@link #next} does, but within one budget for them all, and hands each to the listener
     * with the position in which it was found.
     *
     * @return the full grid, or the position in which the budget ran out
     */
    public Position solve(Position position, Grid solution, BiConsumer<Position, Step> listener) {
        ladder.start(position.board(), solution);
        Position now = position;
        while (now.emptyCells() > 0) {
            Deduction found = ladder.next(now.board(), Integer.MAX_VALUE);
            if (found == null) {
                break;
            }
            Step step = found.explain(now.board());
            listener.accept(now, step);
            now = now.apply(step);
        }
        return now;
    }
}
