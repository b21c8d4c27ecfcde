package dev.nonet.core.logic;

import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import dev.nonet.core.logic.board.Board;
import dev.nonet.core.logic.board.Deduction;
import dev.nonet.core.logic.step.Technique;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * Rates puzzles on the Sudoku Explainer 1.2.1 scale. For one thread at a time; keep one for many puzzles.
 *
 * <p>The budget counts work and never time, and each puzzle has all of it. The same puzzle and budget always give the
 * same rating, whatever was rated before.
 */
public final class Rater {
    /** Enough for the hardest puzzles known; spending it takes a few minutes. */
    public static final long DEFAULT_BUDGET = 20_000_000_000L;

    private final Ladder ladder;

    public Rater() {
        this(DEFAULT_BUDGET);
    }

    /** A unit of the budget, which must be positive, is about the cost of following one implication. */
    public Rater(long budget) {
        ladder = new Ladder(budget);
    }

    /**
     * Rates a puzzle that has exactly one solution, which is not checked. A full grid rates 0.0. Past the budget, the
     * rating is a lower bound.
     *
     * @throws IllegalArgumentException if {@code solution} does not solve the puzzle
     * @throws CancellationException if the thread is interrupted, which it then stays
     */
    public Rating rate(Puzzle puzzle, Grid solution) {
        return climb(puzzle, solution, Integer.MAX_VALUE);
    }

    /**
     * As {@link #rate}, but stops as soon as ER is known to exceed the ceiling, and tries no technique above it.
     *
     * @param ceiling in tenths
     * @return empty if ER exceeds the ceiling or the budget runs out; never a lower bound
     */
    public Optional<Rating> rateUpTo(Puzzle puzzle, Grid solution, int ceiling) {
        Rating rating = climb(puzzle, solution, ceiling);
        return rating.lowerBound() || rating.er() > ceiling ? Optional.empty() : Optional.of(rating);
    }

    private Rating climb(Puzzle puzzle, Grid solution, int ceiling) {
        Board board = Board.of(puzzle);
        ladder.start(board, solution);
        Rating rating = Rating.OF_FULL_GRID;
        boolean placed = false;
        while (board.emptyCells() > 0 && rating.er() <= ceiling) {
            Deduction step = ladder.next(board, ceiling);
            if (step == null) {
                Technique least = ladder.reached();
                return raised(rating, least, least.baseRating(), placed, true);
            }
            rating = raised(rating, step.technique(), step.rating(), placed, false);
            placed |= step.places();
            step.applyTo(board);
        }
        return rating;
    }

    private static Rating raised(Rating before, Technique technique, int step, boolean placed, boolean lowerBound) {
        int er = Math.max(before.er(), step);
        return new Rating(
                er,
                placed ? before.ep() : er,
                before.ed() == 0 ? step : before.ed(),
                step > before.er() ? technique.toString() : before.technique(),
                lowerBound);
    }
}
