package dev.nonet.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import dev.nonet.testkit.SlowSolver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SolutionCounterTest {
    private static final int LIMIT = 200;

    private final SolutionCounter counter = new SolutionCounter();

    @Test
    void findsTheSolutionsOfTheSlowSolver() {
        for (Puzzle puzzle : Samples.mixed(8, 20)) {
            List<String> expected = SlowSolver.solutions(puzzle.toString(), LIMIT);
            List<String> listed = new ArrayList<>();
            assertThat(counter.count(puzzle, LIMIT)).as("%s", puzzle).isEqualTo(expected.size());
            assertThat(counter.count(puzzle, LIMIT, grid -> listed.add(grid.toString())))
                    .isEqualTo(expected.size());
            if (expected.size() < LIMIT) {
                assertThat(listed).containsExactlyInAnyOrderElementsOf(expected);
            }
        }
    }

    @Test
    void stopsAtTheLimitWithNoSolutionTwice() {
        Set<Grid> listed = new HashSet<>();
        assertThat(counter.count(Grid.EMPTY, 5000, listed::add)).isEqualTo(5000);
        assertThat(listed).hasSize(5000).allMatch(grid -> grid.solves(Grid.EMPTY));
        assertThat(counter.count(Grid.EMPTY, 0)).isZero();
    }
}
