package dev.nonet.worker;

import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import dev.nonet.core.Status;
import dev.nonet.core.canonical.CanonicalForm;
import dev.nonet.core.logic.Rater;
import dev.nonet.core.logic.Rating;
import dev.nonet.core.search.PuzzleBatch;
import dev.nonet.core.search.Solver;
import dev.nonet.core.search.VerdictBatch;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.results.Analysis;
import dev.nonet.formats.results.ResultBatch;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives records their verdicts and analyses, the same on every machine. One thread at a time. */
public final class Judge {
    private final Solver solver = Solver.create();
    private final long ratingBudget;
    private @Nullable Rater rater;
    private @Nullable CanonicalForm canonicalForm;

    public Judge(long ratingBudget) {
        this.ratingBudget = ratingBudget;
    }

    /** Rating ends with a {@link java.util.concurrent.CancellationException} if the thread is interrupted. */
    public ResultBatch judge(long firstIndex, RecordBatch records, Set<Analysis> analyses) {
        PuzzleBatch puzzles = records.puzzles();
        VerdictBatch verdicts = solver.solve(puzzles);
        return new ResultBatch(
                firstIndex,
                records,
                verdicts,
                analyses.contains(Analysis.RATING) ? rate(puzzles, verdicts) : Map.of(),
                analyses.contains(Analysis.CANONICAL) ? canonicalForms(puzzles) : Map.of(),
                "");
    }

    private Map<Integer, Rating> rate(PuzzleBatch puzzles, VerdictBatch verdicts) {
        if (rater == null) {
            rater = new Rater(ratingBudget);
        }
        Map<Integer, Rating> ratings = new HashMap<>();
        for (int slot = 0; slot < puzzles.size(); slot++) {
            if (verdicts.status(slot) == Status.UNIQUE) {
                Puzzle puzzle = puzzles.get(slot).orElseThrow();
                ratings.put(slot, rater.rate(puzzle, verdicts.solution(slot).orElseThrow()));
            }
        }
        return ratings;
    }

    private Map<Integer, Grid> canonicalForms(PuzzleBatch puzzles) {
        if (canonicalForm == null) {
            canonicalForm = new CanonicalForm();
        }
        Map<Integer, Grid> forms = new HashMap<>();
        for (int slot = 0; slot < puzzles.size(); slot++) {
            if (puzzles.get(slot).orElse(null) instanceof Grid givens) {
                forms.put(slot, canonicalForm.of(givens));
            }
        }
        return forms;
    }
}
