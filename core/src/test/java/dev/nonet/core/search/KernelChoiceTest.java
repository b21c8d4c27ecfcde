package dev.nonet.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Grid;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelChoiceTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            -Xshare:auto                                               | without --add-modules jdk.incubator.vector
            --add-modules=jdk.incubator.vector -XX:TieredStopAtLevel=1 | optimising compiler is off
            --add-modules=jdk.incubator.vector -Xint                   | optimising compiler is off
            --add-modules=jdk.incubator.vector -XX:MaxVectorSize=8     | narrower than 128 bits
            --add-modules=jdk.incubator.vector -Dnonet.vector.bits=100 | did not load
            """)
    void fallsBackAndSaysWhy(String options, String reason) throws Exception {
        List<String> printed = ChildJvm.run(ReportChoice.class, List.of(options.split(" ", -1)));
        assertThat(printed.subList(0, 2)).containsExactly("multiple", "scalar");
        assertThat(printed.get(2)).contains(reason);
    }

    static final class ReportChoice {
        private ReportChoice() {}

        public static void main(String[] arguments) throws InterruptedException {
            Solver.awaitWarmUp();
            System.out.println(Solver.create().solve(Grid.EMPTY).status());
            System.out.println(Solver.kernelName());
            System.out.println(Solver.fallbackReason().orElseThrow());
        }
    }

    @Test
    void aSmallInputLoadsNoVectorClass() throws Exception {
        assertThat(ChildJvm.run(SolveAFew.class, List.of(ChildJvm.WITH_VECTORS, "-Xlog:class+load")))
                .anyMatch(line -> line.contains(ScalarSweep.class.getName()))
                .noneMatch(line -> line.contains("jdk.incubator.vector."));
    }

    static final class SolveAFew {
        private SolveAFew() {}

        public static void main(String[] arguments) {
            Solver.create().solve(SearchSamples.batchOf(Collections.nCopies(100, Grid.EMPTY)));
        }
    }

    @Test
    void aLargeInputMovesToTheVectorKernelUnaskedAndGetsTheSameVerdicts() throws Exception {
        assertThat(ChildJvm.run(SolveUntilWarm.class, List.of(ChildJvm.WITH_VECTORS)))
                .containsExactly("warm: true, same: true");
    }

    static final class SolveUntilWarm {
        private SolveUntilWarm() {}

        public static void main(String[] arguments) {
            PuzzleBatch puzzles = SearchSamples.batchOf(SearchSamples.mixed(7, 20));
            byte[] expected = Solver.scalar().solve(puzzles).pack();
            Solver solver = Solver.create();
            boolean same = true;
            boolean warm = false;
            while (!warm && WarmUp.failure().isEmpty()) {
                warm = WarmUp.isDone();
                same &= Arrays.equals(solver.solve(puzzles).pack(), expected);
            }
            System.out.println("warm: " + warm + ", same: " + same);
        }
    }
}
