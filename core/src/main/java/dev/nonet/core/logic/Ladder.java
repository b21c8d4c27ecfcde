package dev.nonet.core.logic;

import dev.nonet.core.Grid;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Rung;
import dev.nonet.core.internal.board.WorkBudget;
import dev.nonet.core.internal.chain.Chains;
import dev.nonet.core.logic.step.Technique;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Solves as a scale prescribes: each step is the find of the lowest of its {@link Rungs} that has one. */
final class Ladder {

    private static final int WORK_PER_RUNG_TRIED = 50;

    private final WorkBudget work;
    private final Chains chains;
    private final Rung[] rungs;

    /** For each rung, the easiest technique on it or above: the order of the rungs is not quite that of the ratings. */
    private final Technique[] easiestFrom;

    /** The easiest technique that was left to try when the last search ended. */
    private Technique reached = Technique.FULL_HOUSE;

    Ladder(Scale scale, long budget) {
        work = new WorkBudget(budget);
        chains = new Chains(work);
        rungs = Rungs.of(scale, work, chains);
        easiestFrom = new Technique[rungs.length];
        for (int rung = rungs.length - 1; rung >= 0; rung--) {
            Technique own = rungs[rung].easiest();
            boolean undercut = rung + 1 < rungs.length && easiestFrom[rung + 1].baseRating() < own.baseRating();
            easiestFrom[rung] = undercut ? easiestFrom[rung + 1] : own;
        }
    }

    /** The first step, or null if the grid is full or the budget runs out. */
    @Nullable
    Deduction first(LogicBoard board, Grid solution) {
        start(board, solution);
        return board.emptyCells() == 0 ? null : next(board, Integer.MAX_VALUE);
    }

    /**
     * Fills the board step by step, showing each to the listener before it is made. If the budget runs out, or ER is
     * sure to exceed the ceiling, it stops with a lower bound.
     */
    Rating climb(LogicBoard board, Grid solution, int ceiling, Consumer<Deduction> listener) {
        start(board, solution);
        Rating rating = Rating.OF_FULL_GRID;
        boolean placed = false;
        while (board.emptyCells() > 0) {
            Deduction step = rating.er() > ceiling ? null : next(board, ceiling);
            if (step == null) {
                return raised(rating, reached, reached.baseRating(), placed, true);
            }
            if (!placed || step.rating() > rating.er()) {
                rating = raised(rating, step.technique(), step.rating(), placed, false);
            }
            placed |= step.places();
            listener.accept(step);
            step.applyTo(board);
        }
        return rating;
    }

    private void start(LogicBoard board, Grid solution) {
        if (!board.admits(solution)) {
            throw new IllegalArgumentException("the grid given as the solution does not solve the puzzle");
        }
        work.restart();
        chains.start(solution);
    }

    /** The find of the lowest rung that has one. If this is null, the next step rates at least as {@link #reached}. */
    private @Nullable Deduction next(LogicBoard board, int ceiling) {
        try {
            for (int rung = 0; rung < rungs.length; rung++) {
                reached = easiestFrom[rung];
                if (reached.baseRating() > ceiling) {
                    break;
                }
                work.spend(WORK_PER_RUNG_TRIED);
                Deduction found = rungs[rung].find(board);
                if (found != null) {
                    return found;
                }
            }
            return null;
        } catch (WorkBudget.Spent spent) {
            return null;
        }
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
