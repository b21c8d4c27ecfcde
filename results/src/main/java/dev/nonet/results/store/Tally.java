package dev.nonet.results.store;

import dev.nonet.core.Cells;
import dev.nonet.core.Status;
import dev.nonet.core.search.PuzzleBatch;
import dev.nonet.formats.results.ResultBatch;
import dev.nonet.formats.results.SolutionCheck;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/**
 * Counts over stored results, kept up with each chunk so that statistics never need a scan. Zeros are left out.
 *
 * @param guesses by the least value of each class: 0, 1, 2, 4, 8, ...
 * @param ratings by ER in tenths
 */
public record Tally(
        long records,
        Map<Status, Long> statuses,
        Map<SolutionCheck, Long> solutionChecks,
        Map<Integer, Long> clues,
        Map<Integer, Long> guesses,
        Map<Integer, Long> ratings,
        Map<String, Long> techniques) {

    public static final Tally EMPTY = new Tally(0, Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), Map.of());

    public long count(Status status) {
        return statuses.getOrDefault(status, 0L);
    }

    Tally plus(ResultBatch results) {
        Map<Status, Long> moreStatuses = new TreeMap<>(statuses);
        results.countByStatus().forEach((status, count) -> moreStatuses.merge(status, count, Long::sum));
        int[] byClues = new int[Cells.COUNT + 1];
        int[] byGuessBits = new int[Integer.SIZE + 1];
        PuzzleBatch puzzles = results.records().puzzles();
        for (int slot = 0; slot < results.size(); slot++) {
            if (!puzzles.isGap(slot)) {
                byClues[puzzles.clues(slot)]++;
                byGuessBits[
                        Integer.SIZE
                                - Integer.numberOfLeadingZeros(
                                        results.verdicts().guesses(slot))]++;
            }
        }
        Map<SolutionCheck, Long> moreChecks = new TreeMap<>(solutionChecks);
        for (int slot = 0; slot < results.records().suppliedSolutions().extent(); slot++) {
            results.solutionCheck(slot).ifPresent(check -> moreChecks.merge(check, 1L, Long::sum));
        }
        Map<Integer, Long> moreRatings = new TreeMap<>(ratings);
        Map<String, Long> moreTechniques = new TreeMap<>(techniques);
        results.ratings().values().forEach(rating -> {
            moreRatings.merge(rating.er(), 1L, Long::sum);
            moreTechniques.merge(rating.technique(), 1L, Long::sum);
        });
        return new Tally(
                records + results.size(),
                moreStatuses,
                moreChecks,
                sum(clues, byClues, count -> count),
                sum(guesses, byGuessBits, bits -> (int) (1L << bits >> 1)),
                moreRatings,
                moreTechniques);
    }

    private static Map<Integer, Long> sum(Map<Integer, Long> before, int[] counts, IntUnaryOperator keyOf) {
        Map<Integer, Long> after = new TreeMap<>(before);
        for (int place = 0; place < counts.length; place++) {
            if (counts[place] > 0) {
                after.merge(keyOf.applyAsInt(place), (long) counts[place], Long::sum);
            }
        }
        return after;
    }
}
