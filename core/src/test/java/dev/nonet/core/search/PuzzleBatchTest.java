package dev.nonet.core.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.PencilMarks;
import dev.nonet.core.Puzzle;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Covers {@link DigitBytes} too, which does the work. */
class PuzzleBatchTest {
    @Test
    void everyFormGivesBackWhatWasAdded() {
        List<Puzzle> puzzles = SearchSamples.mixed(10, 10);
        PuzzleBatch batch = SearchSamples.batchOf(puzzles);
        PuzzleBatch copies = new PuzzleBatch(0);
        byte[] bytes = new byte[3 + Cells.COUNT];
        for (int slot = 0; slot < puzzles.size(); slot++) {
            Puzzle puzzle = puzzles.get(slot);
            assertThat(batch.get(slot)).contains(puzzle);
            assertThat(batch.clues(slot)).isEqualTo(puzzle.clues());
            assertThat(batch.isPencilMarks(slot)).isEqualTo(puzzle instanceof PencilMarks);
            assertThat(batch.hasClash(slot))
                    .isEqualTo(!puzzle.givens().clashes().isEmpty());

            batch.writeText(slot, bytes, 3);
            assertThat(new String(bytes, 3, Cells.COUNT, ISO_8859_1))
                    .isEqualTo(puzzle.givens().toString());
            assertThat(copies.addText(bytes, 3)).isTrue();
            batch.writePacked(slot, bytes, 3);
            copies.addPacked(bytes, 3);
            assertThat(copies.get(2 * slot)).contains(puzzle.givens());
            assertThat(copies.get(2 * slot + 1)).contains(puzzle.givens());
        }
    }

    @Test
    void textIsTakenOnlyIfEveryByteIsADigitOrADot() {
        PuzzleBatch batch = new PuzzleBatch(1);
        for (String filling : List.of(".", "0", "9")) {
            for (int cell = 0; cell < Cells.COUNT; cell++) {
                for (int symbol = 0; symbol < 256; symbol++) {
                    byte[] text = filling.repeat(Cells.COUNT).getBytes(ISO_8859_1);
                    text[cell] = (byte) symbol;
                    int size = batch.size();
                    if (symbol == '.' || (symbol >= '0' && symbol <= '9')) {
                        assertThat(batch.addText(text, 0)).isTrue();
                        assertThat(batch.get(size)).contains(Grid.parse(new String(text, ISO_8859_1)));
                    } else {
                        assertThat(batch.addText(text, 0) || batch.size() != size)
                                .isFalse();
                    }
                }
            }
        }
    }

    @Test
    void thePackedFormPairsEachCellWithTheOneFortyOn() {
        byte[] packed = new byte[PuzzleBatch.PACKED_LENGTH];
        SearchSamples.batchOf(List.of(Grid.EMPTY.with(2, 1).with(42, 7).with(80, 9)))
                .writePacked(0, packed, 0);
        byte[] expected = new byte[41];
        expected[2] = 0x71;
        expected[40] = 9;
        assertThat(packed).isEqualTo(expected);
    }

    @Test
    void aPackedValueAboveNineIsRefused() {
        PuzzleBatch batch = new PuzzleBatch(1);
        for (int place = 0; place < PuzzleBatch.PACKED_LENGTH; place++) {
            for (int value : new int[] {0x0A, 0xA0, 0xFF}) {
                byte[] packed = new byte[PuzzleBatch.PACKED_LENGTH];
                packed[place] = (byte) value;
                assertThatIllegalArgumentException().isThrownBy(() -> batch.addPacked(packed, 0));
            }
        }
        assertThat(batch.size()).isZero();
    }

    @Test
    void aGapIsBlankEvenAfterRefusedText() {
        PuzzleBatch batch = new PuzzleBatch(1);
        assertThat(batch.addText("12x".repeat(27).getBytes(ISO_8859_1), 0)).isFalse();
        batch.addGap();
        assertThat(batch.isGap(0)).isTrue();
        assertThat(batch.get(0)).isEmpty();
        assertThat(batch.clues(0)).isZero();
    }

    @Test
    void aSlotPastTheEndIsRefused() {
        assertThatIndexOutOfBoundsException().isThrownBy(() -> new PuzzleBatch(8).get(0));
    }

    @Test
    void aBatchNeverOutgrowsAnArray() {
        assertThat(PuzzleBatch.grownLength(14_000_000)).isEqualTo(16_777_216 * Cells.COUNT);
        assertThatIllegalStateException().isThrownBy(() -> PuzzleBatch.grownLength(16_777_216));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new PuzzleBatch(30_000_000))
                .withMessage("a batch holds at most 16777216 puzzles, not 30000000");
    }
}
