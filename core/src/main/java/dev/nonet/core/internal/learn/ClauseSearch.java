package dev.nonet.core.internal.learn;

import java.util.concurrent.CancellationException;

/** Finds the models of a formula one after another. It takes the same steps on every machine. */
public final class ClauseSearch {
    /** In conflicts: the shortest run between restarts. */
    private static final int RESTART_UNIT = 30;

    /** In conflicts: the first wait before learned clauses are forgotten, and how much longer each next one is. */
    private static final int FORGETTING_WAIT = 1000;

    private static final int FORGETTING_STEP = 20;

    /** Literals that the cardinalities take before the clauses catch up. If they run far ahead, the conflicts teach less. */
    private static final int TURN_LENGTH = 8;

    /** How a search for a model ends. */
    public enum Ending {
        FOUND,
        NO_MORE,
        OVER_BUDGET
    }

    private final Assignment assignment;
    private final ClauseStore store;
    private final Cardinalities cardinalities;
    private final DecisionOrder order;
    private final ConflictAnalysis analysis;
    private boolean exhausted;
    private boolean atModel;
    private long decisions;
    private long conflicts;
    private int restarts;
    private long nextRestart = RESTART_UNIT;
    private int forgettings;
    private long nextForgetting = FORGETTING_WAIT;

    public ClauseSearch(Formula formula) {
        assignment = new Assignment(formula.variables());
        store = new ClauseStore(assignment);
        cardinalities = new Cardinalities(formula, assignment, store);
        order = new DecisionOrder(formula.variables());
        analysis = new ConflictAnalysis(assignment, store, order);
        int[] clauses = formula.clauses.items;
        for (int head = 0; head < formula.clauses.size; head += clauses[head] + 1) {
            int length = clauses[head];
            if (length > 1) {
                store.add(clauses, head + 1, length, 0);
            } else if (length == 0 || (length == 1 && assignment.values[clauses[head + 1]] < 0)) {
                exhausted = true;
            } else if (length == 1 && assignment.values[clauses[head + 1]] == 0) {
                assignment.set(clauses[head + 1], Assignment.NO_REASON);
            }
        }
    }

    public long decisions() {
        return decisions;
    }

    /** In the model that has just been found. */
    public boolean isTrue(int literal) {
        return assignment.values[literal] > 0;
    }

    /**
     * Looks for a model other than those found so far, until the work of all calls together passes the budget.
     *
     * @throws CancellationException if the thread is interrupted, which it then stays
     */
    public Ending next(long budget) {
        if (atModel) {
            excludeModel();
        }
        while (!exhausted) {
            int conflict = propagate();
            if (conflict != ClauseStore.NO_CONFLICT) {
                learnFrom(conflict);
            } else if (store.work > budget) {
                return Ending.OVER_BUDGET;
            } else if (conflicts >= nextRestart) {
                restart();
            } else {
                int literal = order.next(assignment.values);
                if (literal == Formula.TRUE) {
                    atModel = true;
                    return Ending.FOUND;
                }
                decisions++;
                assignment.decide(literal);
            }
        }
        return Ending.NO_MORE;
    }

    private int propagate() {
        int conflict = ClauseStore.NO_CONFLICT;
        while (conflict == ClauseStore.NO_CONFLICT && !store.isAtFixedPoint()) {
            conflict = cardinalities.propagate(TURN_LENGTH);
            conflict = conflict == ClauseStore.NO_CONFLICT ? store.propagate(cardinalities.done()) : conflict;
        }
        return conflict;
    }

    private void learnFrom(int conflict) {
        conflicts++;
        exhausted = assignment.level == 0;
        if (!exhausted) {
            int level = analysis.learnFrom(conflict);
            assertClause(analysis.learned, level, analysis.glue());
        }
    }

    /** The decisions imply the model, so any other model differs in one of them. */
    private void excludeModel() {
        atModel = false;
        exhausted = assignment.level == 0;
        if (!exhausted) {
            IntList clause = new IntList();
            for (int level = assignment.level - 1; level >= 0; level--) {
                clause.add(assignment.trail[assignment.levelEnds[level]] ^ 1);
            }
            assertClause(clause, assignment.level - 1, 0);
        }
    }

    private void assertClause(IntList clause, int level, int glue) {
        backjump(level);
        int reason = clause.size == 1 ? Assignment.NO_REASON : store.add(clause.items, 0, clause.size, glue);
        assignment.set(clause.items[0], reason);
    }

    private void restart() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
        backjump(0);
        nextRestart = conflicts + (long) RESTART_UNIT * luby(++restarts);
        if (conflicts >= nextForgetting) {
            store.forget();
            nextForgetting = conflicts + FORGETTING_WAIT + (long) FORGETTING_STEP * ++forgettings;
        }
    }

    /** Luby's sequence 1, 1, 2, 1, 1, 2, 4, ..., from index 1. */
    private static int luby(int index) {
        int top = Integer.highestOneBit(index);
        return index == 2 * top - 1 ? top : luby(index - top + 1);
    }

    private void backjump(int level) {
        assignment.backjump(level, order);
        store.rewind();
        cardinalities.rewind();
    }
}
