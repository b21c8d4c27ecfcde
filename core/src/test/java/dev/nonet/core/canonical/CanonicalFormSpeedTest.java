package dev.nonet.core.canonical;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Grid;
import dev.nonet.testkit.RandomPuzzles;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Prints forms a second on one core: the best of several passes over seeded grids. */
@Tag("speed")
class CanonicalFormSpeedTest {
    private static final int GRIDS = 500;
    private static final int PASSES = 30;

    @Test
    void formsASecond() {
        RandomPuzzles puzzles = new RandomPuzzles(1);
        measure("minimal puzzles", puzzles::minimal);
        measure("17 random clues", () -> puzzles.withClues(17));
        measure("40 random clues", () -> puzzles.withClues(40));
        measure("solved grids", puzzles::solvedGrid);
    }

    private static void measure(String kind, Supplier<String> source) {
        List<Grid> grids = Stream.generate(source).limit(GRIDS).map(Grid::parse).toList();
        CanonicalForm canonical = new CanonicalForm();
        long best = Long.MAX_VALUE;
        for (int pass = 0; pass < PASSES; pass++) {
            long start = System.nanoTime();
            List<Grid> forms = grids.stream().map(canonical::of).toList();
            best = Math.min(best, System.nanoTime() - start);
            assertThat(forms).doesNotHaveDuplicates();
        }
        System.out.printf("canonical form, %s: %,.0f a second%n", kind, GRIDS * 1e9 / best);
    }
}
