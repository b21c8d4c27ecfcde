package dev.nonet.core.internal.board;

import java.util.concurrent.CancellationException;

/** Counts work against a budget. A unit is about the cost of following one implication. */
public final class WorkBudget {
    /** Ends a search whose budget has run out. */
    public static final class Spent extends RuntimeException {
        Spent() {
            super("the work budget is spent", null, false, false);
        }
    }

    private static final long BETWEEN_CHECKS = 1 << 16;

    private final long budget;
    private long spent;
    private long nextCheck;

    public WorkBudget(long budget) {
        if (budget <= 0) {
            throw new IllegalArgumentException("the work budget must be positive, not " + budget);
        }
        this.budget = budget;
    }

    public void restart() {
        spent = 0;
        nextCheck = 0;
    }

    /** Throws {@link Spent} past the budget, and {@link CancellationException} if the thread is interrupted. */
    public void spend(int units) {
        spent += units;
        if (spent > nextCheck) {
            check();
        }
    }

    private void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        } else if (spent > budget) {
            throw new Spent();
        }
        nextCheck = Math.min(budget, spent + BETWEEN_CHECKS);
    }
}
