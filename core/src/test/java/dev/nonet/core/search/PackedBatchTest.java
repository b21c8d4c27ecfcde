package dev.nonet.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.PencilMarks;
import dev.nonet.core.Puzzle;
import dev.nonet.core.Status;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedBatchTest {
    private static final int UNSOLVABLE = Status.UNSOLVABLE.ordinal();

    private final PuzzleBatch puzzles = mixedWithAGap();

    @Test
    void puzzlesComeBackWhole() {
        assertThat(slotsOf(PuzzleBatch.unpack(puzzles.pack())))
                .isEqualTo(slotsOf(puzzles))
                .contains(Optional.empty())
                .anyMatch(slot -> slot.orElse(null) instanceof PencilMarks);
    }

    @Test
    void verdictsComeBackWithTheirPuzzles() {
        VerdictBatch verdicts = Solver.scalar().solve(puzzles);
        VerdictBatch unpacked = VerdictBatch.unpack(verdicts.pack());
        assertThat(SearchSamples.listOf(unpacked)).isEqualTo(SearchSamples.listOf(verdicts));
        assertThat(slotsOf(unpacked.puzzles())).isEqualTo(slotsOf(puzzles));
    }

    @Test
    void aGivenInAnyCellComesBackFromItsSolution() {
        PuzzleBatch singles = new PuzzleBatch(1);
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            singles.add(Grid.EMPTY.with(cell, 1 + cell % 9));
        }
        assertThat(slotsOf(VerdictBatch.unpack(Solver.scalar().solve(singles).pack())
                        .puzzles()))
                .isEqualTo(slotsOf(singles));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 127, 128, 16_383, 16_384, Integer.MAX_VALUE})
    void anyGuessCountComesBack(int guesses) {
        VerdictBatch verdicts = new VerdictBatch(SearchSamples.batchOf(List.of(Grid.EMPTY)));
        verdicts.set(0, Status.GAVE_UP, guesses);
        assertThat(VerdictBatch.unpack(verdicts.pack()).guesses(0)).isEqualTo(guesses);
    }

    @Test
    void aBatchThatIsCutShortOrRunsOnIsRefused() {
        assertEveryOtherLengthIsRefused(puzzles.pack(), PuzzleBatch::unpack);
        assertEveryOtherLengthIsRefused(Solver.scalar().solve(puzzles).pack(), VerdictBatch::unpack);
    }

    @Test
    void anImpossibleSizeStatusGuessCountOrFormIsRefused() {
        assertThat(VerdictBatch.unpack(beforeABlankGrid(0, 0, 0, 1, UNSOLVABLE, 0, 0))
                        .size())
                .isOne();
        for (byte[] packed : List.of(
                beforeABlankGrid(0, 99, 0, 0, UNSOLVABLE, 0, 0),
                beforeABlankGrid(-1, -1, -1, -1, UNSOLVABLE, 0, 0),
                beforeABlankGrid(0, 0, 0, 1, 99, 0, 0),
                beforeABlankGrid(0, 0, 0, 1, UNSOLVABLE, -1, -1, -1, -1, 0x0F, 0),
                beforeABlankGrid(0, 0, 0, 1, UNSOLVABLE, -1, -1, -1, -1, -1, 0, 0),
                beforeABlankGrid(0, 0, 0, 1, UNSOLVABLE, 0, BatchWriter.GAP),
                beforeABlankGrid(0, 0, 0, 1, UNSOLVABLE, 0, BatchWriter.PART_OF_SOLUTION),
                beforeABlankGrid(0, 0, 0, 1, UNSOLVABLE, 0, 4))) {
            assertThatIllegalArgumentException().isThrownBy(() -> VerdictBatch.unpack(packed));
        }
    }

    private static void assertEveryOtherLengthIsRefused(byte[] packed, Consumer<byte[]> unpack) {
        for (int length = 0; length < packed.length + 3; length++) {
            byte[] damaged = Arrays.copyOf(packed, length);
            if (length != packed.length) {
                assertThatIllegalArgumentException().isThrownBy(() -> unpack.accept(damaged));
            }
        }
    }

    private static byte[] beforeABlankGrid(int... start) {
        byte[] packed = new byte[start.length + PuzzleBatch.PACKED_LENGTH];
        for (int place = 0; place < start.length; place++) {
            packed[place] = (byte) start[place];
        }
        return packed;
    }

    private static PuzzleBatch mixedWithAGap() {
        PuzzleBatch mixed = SearchSamples.batchOf(SearchSamples.mixed(11, 2));
        mixed.addGap();
        return mixed;
    }

    private static List<Optional<Puzzle>> slotsOf(PuzzleBatch batch) {
        return IntStream.range(0, batch.size()).mapToObj(batch::get).toList();
    }
}
