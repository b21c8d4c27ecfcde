package dev.nonet.core.internal.propagate;

import dev.nonet.core.internal.propagate.Backtracker.Stop;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * Goes through the solutions of one puzzle, always in the same order and in bounded memory. Backtracking lists them
 * where they are many. A part of the search in which it finds none goes to clause learning, which either finishes that
 * part or shows where to split it.
 */
public final class Enumeration {
    /** Clause learning keeps a clause for each solution, so it lists only this many of one part. */
    private static final int MOST_BY_LEARNING = 1000;

    /** Longer than a verdict waits, since what backtracking leaves is many parts, each to be set up anew. */
    private static final int LEAST_TURN_LIMIT = 2000;

    private final GridSearch search;
    private final Domains domains;
    private final Consumer<byte[]> each;
    private final long limit;

    /** Fixed points that share no solution. */
    private final Deque<int[]> parts = new ArrayDeque<>();

    private long count;

    private Enumeration(GridSearch search, long limit, Consumer<byte[]> each) {
        this.search = search;
        this.limit = limit;
        this.each = each;
        domains = search.domains;
    }

    /** The number of solutions, at most {@code limit}. Empty if one part of the search took more than the budget. */
    public static OptionalLong run(
            GridSearch search, byte[] givens, long limit, SearchBudget budget, Consumer<byte[]> each) {
        Enumeration run = new Enumeration(search, limit, each);
        if (search.domains.start(givens)) {
            run.parts.push(search.domains.masks.clone());
        }
        while (run.count < limit && !run.parts.isEmpty()) {
            int[] part = run.parts.pop();
            if (!run.backtrack(part, budget) && !run.learn(part, budget)) {
                return OptionalLong.empty();
            }
        }
        return OptionalLong.of(run.count);
    }

    /** Returns false if it got stuck before any solution, and so leaves the whole part. */
    private boolean backtrack(int[] part, SearchBudget budget) {
        domains.restore(part);
        search.backtracker.start();
        long before = count;
        int turnLimit = Math.min(Math.max(search.turnLimit, LEAST_TURN_LIMIT), budget.turns());
        while (count < limit) {
            Stop stop = search.backtracker.next(turnLimit);
            if (stop == Stop.SOLUTION) {
                report(domains.digits());
            } else if (stop == Stop.STUCK && count == before) {
                return false;
            } else {
                search.backtracker.unsearched().forEach(parts::addLast);
                break;
            }
        }
        return true;
    }

    /** Returns false past the budget. */
    private boolean learn(int[] part, SearchBudget budget) {
        Solutions found = search.learn(part, (int) Math.min(MOST_BY_LEARNING, limit - count), budget);
        List<byte[]> grids = found.grids();
        if (found.overBudget()) {
            return false;
        }
        if (grids.size() < MOST_BY_LEARNING || grids.size() == limit - count) {
            grids.forEach(this::report);
            return true;
        }
        byte[] last = grids.get(grids.size() - 1);
        int cell = Arrays.mismatch(grids.get(0), last);
        int digit = 1 << (last[cell] - 1);
        pushNarrowed(part, cell, ~digit);
        pushNarrowed(part, cell, digit);
        return true;
    }

    private void pushNarrowed(int[] part, int cell, int digits) {
        domains.restore(part);
        if (domains.keep(cell, digits) && domains.propagate()) {
            parts.push(domains.masks.clone());
        }
    }

    private void report(byte[] grid) {
        count++;
        each.accept(grid);
    }
}
