package dev.nonet.core.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.nonet.core.search.Solver;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Prints random minimal puzzles a second on one core, beside qqwing's if that is on the path. */
@Tag("speed")
class GeneratorSpeedTest {
    private static final int WARM_UP_BATCHES = 60;
    private static final int TIMED_BATCHES = 100;
    private static final int PEER_PUZZLES = 400;

    @Test
    void minimalPuzzlesASecond() throws IOException {
        Generator generator = new Generator(Recipe.ANY, 1, Solver.create());
        rate(generator, 0, WARM_UP_BATCHES);
        double own = rate(generator, WARM_UP_BATCHES, TIMED_BATCHES);
        System.out.printf("generator, %s kernel: %,.0f a second%n", Solver.kernelName(), own);

        double peer = qqwingRate();
        System.out.printf("qqwing: %,.0f a second; ratio %.0f%n", peer, own / peer);
    }

    private static double rate(Generator generator, long firstBatch, int batches) {
        int size = Generator.FULL_BATCH;
        long start = System.nanoTime();
        for (long batch = firstBatch; batch < firstBatch + batches; batch++) {
            assertThat(generator.run(batch * size, size, size)).hasSize(size);
        }
        return 1e9 * batches * size / (System.nanoTime() - start);
    }

    private static double qqwingRate() throws IOException {
        long start = System.nanoTime();
        Process qqwing;
        try {
            qqwing = new ProcessBuilder("qqwing", "--generate", "" + PEER_PUZZLES, "--symmetry", "none", "--one-line")
                    .start();
        } catch (IOException absent) {
            return abort("qqwing is not installed");
        }
        assertThat(new String(qqwing.getInputStream().readAllBytes(), UTF_8)).hasLineCount(PEER_PUZZLES);
        return 1e9 * PEER_PUZZLES / (System.nanoTime() - start);
    }
}
