package dev.nonet.formats.internal.table;

import dev.nonet.formats.internal.collect.Records;
import dev.nonet.formats.internal.collect.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one rule, for tables and documents alike, for what stands beside a record's puzzle. */
public final class ColumnChoice {
    private ColumnChoice() {}

    /** The place of the solutions among the columns beside the puzzle, or -1. The user's word comes first. */
    public static int solution(List<ColumnTally> others, Records records) {
        if (records.options().solutionColumn().isPresent()) {
            return records.chosenColumns()
                    .solutions(others.stream().map(ColumnTally::name).toList());
        }
        int best = -1;
        for (int place = 0; place < others.size(); place++) {
            best = others.get(place).solutionScore()
                            > (best < 0 ? 0 : others.get(best).solutionScore())
                    ? place
                    : best;
        }
        return best;
    }

    /**
     * A sentence for each choice that the user might not expect.
     *
     * @throws Refusal if there is a second column of puzzles, and the user has not chosen
     */
    public static List<String> doubts(
            long line, String puzzle, @Nullable ColumnTally solution, List<ColumnTally> others, Records records)
            throws Refusal {
        boolean puzzleNamed = records.options().puzzleColumn().isPresent();
        List<String> doubts = new ArrayList<>();
        for (ColumnTally other : others) {
            if (other.equals(solution)) {
                continue;
            }
            if (other.holdsOtherPuzzles() && !puzzleNamed) {
                throw new Refusal("line " + line + ": both '" + puzzle + "' and '" + other.name()
                        + "' hold puzzles; choose one with --puzzle-column");
            } else if (other.solutionScore() > 0 && !other.isEmpty()) {
                // A table of Nonet's own has both, and nobody need choose.
                if (records.options().solutionColumn().isEmpty()
                        && !(solution != null && other.name().endsWith("supplied_solution"))) {
                    doubts.add((solution == null
                                    ? "no solutions are checked"
                                    : "the solutions that are checked are those of '" + solution.name() + "'")
                            + "; to check those of '" + other.name() + "', name it with --solution-column");
                }
            } else if (other.holdsOpenGrids()) {
                doubts.add("the puzzles are those of '" + puzzle + "'; the grids of '" + other.name()
                        + "' are kept as text, and not judged");
            }
        }
        return doubts;
    }
}
