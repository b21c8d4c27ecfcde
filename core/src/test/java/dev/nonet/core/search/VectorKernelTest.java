package dev.nonet.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import dev.nonet.core.Status;
import dev.nonet.core.Verdict;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The vector kernel against the scalar one, which {@link SolverTest} holds to the slow solver. Never skipped. */
class VectorKernelTest {
    private static final int SMALL_BUDGET = 5;

    /** Fails often enough for {@link Conflicts} to take a turn. */
    private static final Grid IN_A_RUT =
            Grid.parse("....5....4..39...................9.......4.............7............7.8.3.82.6...");

    @Test
    void theVectorKernelLoads() {
        assertThat(Solver.fallbackReason()).isEmpty();
        assertThat(Solver.kernelName()).matches("vector-(128|256|512)");
    }

    /** A width that the CPU lacks is emulated, slowly, so the widest gets few puzzles. */
    @ParameterizedTest(name = "{0} bits")
    @CsvSource({"128, 40", "256, 40", "512, 8"})
    void verdictsAreThoseOfTheScalarKernel(int bits, int rounds) throws Exception {
        List<String> options = List.of(ChildJvm.WITH_VECTORS, "-Dnonet.vector.bits=" + bits);
        List<String> printed = ChildJvm.run(PrintVerdicts.class, options, String.valueOf(rounds));

        List<Verdict> expected = verdicts(new ScalarSweep(), rounds);
        assertThat(expected).extracting(Verdict::status).contains(Status.values());
        assertThat(printed.get(0)).isEqualTo("vector-" + bits);
        assertThat(printed.subList(1, printed.size()))
                .isEqualTo(expected.stream().map(Verdict::toString).toList());
    }

    static final class PrintVerdicts {
        private PrintVerdicts() {}

        public static void main(String[] arguments) {
            System.out.println(Solver.kernelName());
            verdicts(VectorSupport.sweep(), Integer.parseInt(arguments[0])).forEach(System.out::println);
        }
    }

    /** Batches of 1, 2, 3... puzzles, most of which leave lanes empty; then all at once on a budget that many spend. */
    private static List<Verdict> verdicts(Sweep sweep, int rounds) {
        List<Puzzle> puzzles = new ArrayList<>(SearchSamples.mixed(5, rounds));
        puzzles.add(0, IN_A_RUT);
        Kernel kernel = new Kernel(sweep, Solver.BUDGET);
        List<Verdict> verdicts = new ArrayList<>();
        for (int from = 0, size = 1; from < puzzles.size(); from += size, size++) {
            PuzzleBatch batch = SearchSamples.batchOf(puzzles.subList(from, Math.min(from + size, puzzles.size())));
            if (size % 3 == 0) {
                batch.addGap();
            }
            verdicts.addAll(SearchSamples.listOf(SearchSamples.solve(kernel, batch)));
        }
        verdicts.addAll(SearchSamples.listOf(
                SearchSamples.solve(new Kernel(sweep, SMALL_BUDGET), SearchSamples.batchOf(puzzles))));
        return verdicts;
    }

    /** One boxed vector would cost more than a whole sweep does. */
    @Test
    void aWarmKernelAllocatesNothing() throws InterruptedException {
        List<Puzzle> solvable = SearchSamples.mixed(6, 20).stream()
                .<Puzzle>map(Puzzle::givens)
                .filter(puzzle -> Solver.scalar().solve(puzzle).status().hasSolution())
                .toList();
        PuzzleBatch puzzles = SearchSamples.batchOf(solvable);
        VerdictBatch verdicts = new VerdictBatch(puzzles);
        Kernel kernel = new Kernel(VectorSupport.sweep(), Solver.BUDGET);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        assertThat(threads.getCurrentThreadAllocatedBytes())
                .as("allocation is counted")
                .isPositive();
        Solver.awaitWarmUp();

        long allocated = Long.MAX_VALUE;
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (allocated > 0 && System.nanoTime() - deadline < 0) {
            long before = threads.getCurrentThreadAllocatedBytes();
            kernel.solve(puzzles, 0, puzzles.size(), verdicts);
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isZero();
    }
}
