package dev.nonet.core.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import dev.nonet.core.Status;
import dev.nonet.core.Verdict;
import dev.nonet.core.logic.step.Step;
import dev.nonet.core.search.Solver;
import java.util.ArrayList;
import java.util.List;

/** A puzzle with its one solution. */
record Solved(Puzzle puzzle, Grid solution) {
    static final String RATED_10_5 =
            "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

    static Solved of(String text) {
        Puzzle puzzle = Puzzle.parse(text);
        Verdict verdict = Solver.scalar().solve(puzzle);
        assertThat(verdict.status()).as(text).isEqualTo(Status.UNIQUE);
        return new Solved(puzzle, verdict.solution().orElseThrow());
    }

    Rating ratedBy(Rater rater) {
        return rater.rate(puzzle, solution);
    }

    List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        new LogicalSolver().solve(Position.of(puzzle), solution, (before, step) -> steps.add(step));
        return steps;
    }
}
