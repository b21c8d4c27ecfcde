package dev.nonet.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import dev.nonet.testkit.RandomPuzzles;
import dev.nonet.testkit.SlowSolver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class SolutionCounterTest {
    private static final int LIMIT = 200;

    private final SolutionCounter counter = new SolutionCounter();

    @Test
    void findsTheSolutionsOfTheSlowSolver() {
        for (Puzzle puzzle : SearchSamples.mixed(8, 20)) {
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
    void aCountSharedAmongLanesIsTheCountOfOneLane() throws InterruptedException {
        Solver.awaitWarmUp();
        assertThat(WarmUp.isDone()).isTrue();
        RandomPuzzles source = new RandomPuzzles(13);
        List<Long> counts = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            Grid puzzle = Grid.parse(source.withClues(24 + i % 6));
            long count = counter.count(puzzle, 20_000, grid -> {});
            assertThat(counter.count(puzzle, 20_000)).as("%s", puzzle).isEqualTo(count);
            counts.add(count);
        }
        assertThat(counts).contains(20_000L).anyMatch(count -> count > 2000 && count < 20_000);
    }

    @Test
    void stopsAtTheLimitWithNoSolutionTwice() {
        Set<Grid> listed = new HashSet<>();
        assertThat(counter.count(Grid.EMPTY, 5000, listed::add)).isEqualTo(5000);
        assertThat(listed).hasSize(5000).allMatch(grid -> grid.solves(Grid.EMPTY));
        assertThat(counter.count(Grid.EMPTY, 0)).isZero();
    }

    @Test
    void anInterruptEndsACountAndLeavesTheCounterUsable() {
        Thread.currentThread().interrupt();
        try {
            assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> counter.count(Grid.EMPTY, 100_000));
            assertThatExceptionOfType(CancellationException.class)
                    .isThrownBy(() -> counter.count(Grid.EMPTY, 100_000, grid -> {}));
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(counter.count(Grid.parse(new RandomPuzzles(1).minimal()), 2)).isOne();
    }

    @Test
    void aNegativeLimitIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> counter.count(Grid.EMPTY, -1))
                .withMessage("the limit must not be negative, but is -1");
    }
}
