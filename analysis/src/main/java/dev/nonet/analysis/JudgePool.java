package dev.nonet.analysis;

import dev.nonet.core.logic.Rater;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.TextColumn;
import dev.nonet.formats.results.JudgedBatch;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Keeps judges from one job to the next, since their solvers are costly to make. Safe for use by several threads. */
public final class JudgePool {
    private final Deque<Judge> idle = new ConcurrentLinkedDeque<>();
    private final long budget;

    public JudgePool() {
        this(Rater.DEFAULT_BUDGET);
    }

    /** See {@link Judge#Judge}. */
    public JudgePool(long budget) {
        this.budget = budget;
    }

    /** See {@link Judge#judge}. */
    public JudgedBatch judge(long firstIndex, RecordBatch records, Analyses analyses, Map<String, TextColumn> known) {
        Judge kept = idle.pollFirst();
        Judge judge = kept != null ? kept : new Judge(budget);
        JudgedBatch results = judge.judge(firstIndex, records, analyses, known);
        // Only now: one that failed or was interrupted may be in any state.
        idle.addFirst(judge);
        return results;
    }
}
