package dev.nonet.core.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.Status;
import dev.nonet.core.Verdict;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerdictBatchTest {
    private final PuzzleBatch puzzles = Samples.batchOf(Samples.mixed(11, 2));

    @Test
    void packedVerdictsComeBackWhole() {
        puzzles.addGap();
        VerdictBatch verdicts = Solver.scalar().solve(puzzles);
        assertThat(Samples.listOf(VerdictBatch.unpack(puzzles, verdicts.pack())))
                .isEqualTo(Samples.listOf(verdicts));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 127, 128, 16_383, 16_384, Integer.MAX_VALUE})
    void anyGuessCountComesBack(int guesses) {
        PuzzleBatch one = Samples.batchOf(List.of(Grid.EMPTY));
        VerdictBatch verdicts = new VerdictBatch(one);
        verdicts.set(0, Status.GAVE_UP, guesses);
        assertThat(VerdictBatch.unpack(one, verdicts.pack()).guesses(0)).isEqualTo(guesses);
    }

    @Test
    void verdictsThatAreCutShortOrRunOnAreRefused() {
        byte[] packed = Solver.scalar().solve(puzzles).pack();
        for (int length = 0; length < packed.length + 3; length++) {
            byte[] damaged = Arrays.copyOf(packed, length);
            if (length != packed.length) {
                assertThatIllegalArgumentException().isThrownBy(() -> VerdictBatch.unpack(puzzles, damaged));
            }
        }
    }

    @Test
    void anUnknownStatusOrAnImpossibleGuessCountIsRefused() {
        PuzzleBatch one = Samples.batchOf(List.of(Grid.EMPTY));
        byte unsolvable = (byte) Status.UNSOLVABLE.ordinal();
        List<byte[]> damaged = List.of(new byte[] {99, 0}, new byte[] {unsolvable, -1, -1, -1, -1, 0x0F}, new byte[] {
            unsolvable, -1, -1, -1, -1, -1, 0
        });
        for (byte[] packed : damaged) {
            assertThatIllegalArgumentException().isThrownBy(() -> VerdictBatch.unpack(one, packed));
        }
    }

    @Test
    void theSolutionAsTextIsTheSolution() {
        VerdictBatch verdicts = Solver.scalar().solve(Samples.batchOf(List.of(Grid.EMPTY, Grid.EMPTY.with(40, 5))));
        byte[] text = new byte[1 + Cells.COUNT];
        verdicts.writeSolutionText(1, text, 1);
        assertThat(verdicts.solution(1)).contains(Grid.parse(new String(text, 1, Cells.COUNT, ISO_8859_1)));
    }

    @Test
    void failedWorkGivesUpAllButTheGaps() {
        PuzzleBatch two = Samples.batchOf(List.of(Grid.EMPTY));
        two.addGap();
        assertThat(Samples.listOf(VerdictBatch.givenUp(two)))
                .extracting(Verdict::status)
                .containsExactly(Status.GAVE_UP, Status.UNREADABLE);
    }
}
