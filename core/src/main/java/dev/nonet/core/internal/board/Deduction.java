package dev.nonet.core.internal.board;

import dev.nonet.core.logic.step.Move;
import dev.nonet.core.logic.step.Step;
import dev.nonet.core.logic.step.Technique;
import java.util.function.Consumer;

/** What a rung found. Its words are put together only on demand, so that rating never pays for them. */
public final class Deduction {
    private static final int[] NONE = {};

    private final Technique technique;
    private final int rating;
    private final int[] placed;
    private final int[] removed;
    private final Consumer<StepBuilder> reason;
    private int[] premises = NONE;

    private Deduction(Technique technique, int rating, int[] placed, int[] removed, Consumer<StepBuilder> reason) {
        this.technique = technique;
        this.rating = rating;
        this.placed = placed;
        this.removed = removed;
        this.reason = reason;
    }

    public static Deduction placing(Technique technique, int rating, int candidate, Consumer<StepBuilder> reason) {
        return new Deduction(technique, rating, new int[] {candidate}, NONE, reason);
    }

    /** The candidates come in ascending order, and there is at least one. */
    public static Deduction removing(Technique technique, int rating, int[] candidates, Consumer<StepBuilder> reason) {
        return new Deduction(technique, rating, NONE, candidates, reason);
    }

    /** A premise says that these members of the constraint, where they are not open, had to be gone. */
    public static int premise(int constraint, int members) {
        return constraint << 9 | members;
    }

    public static int constraintOf(int premise) {
        return premise >> 9;
    }

    /** Records what made the pattern, which a chain that uses it has to account for. */
    public Deduction given(int... premises) {
        this.premises = premises;
        return this;
    }

    public Technique technique() {
        return technique;
    }

    public int rating() {
        return rating;
    }

    public boolean places() {
        return placed.length > 0;
    }

    public int[] removed() {
        return removed;
    }

    public int[] premises() {
        return premises;
    }

    public void applyTo(LogicBoard board) {
        for (int candidate : placed) {
            board.place(candidate);
        }
        for (int candidate : removed) {
            board.remove(candidate);
        }
    }

    public Move toMove() {
        return new Move(technique, rating, Words.candidates(placed), Words.candidates(removed));
    }

    /** The deduction in words. {@code board} is the one on which it was found, not changed since. */
    public Step explain(LogicBoard board) {
        StepBuilder step = new StepBuilder(board);
        reason.accept(step);
        return step.toStep(technique, rating, placed, removed);
    }
}
