package dev.nonet.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.testkit.RandomPuzzles;
import org.junit.jupiter.api.Test;

class GridTest {
    private final RandomPuzzles source = new RandomPuzzles(1);

    @Test
    void aZeroAndADotAreTheSameBlank() {
        String text = source.withClues(30);
        Grid grid = Grid.parse(text.replace('.', '0'));
        assertThat(grid).hasToString(text).isEqualTo(Grid.parse(text)).hasSameHashCodeAs(Grid.parse(text));
        assertThat(grid.clues()).isEqualTo(30);
    }

    @Test
    void badInputIsRefusedWithItsCauseAndPlace() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.parse(".".repeat(80)))
                .withMessage("80 cells where 81 are needed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.parse(".".repeat(11) + "x" + ".".repeat(69)))
                .withMessage("'x' at r2c3 is neither a digit nor a blank");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.EMPTY.with(80, 10))
                .withMessage("10 at r9c9 is not a digit");
    }

    @Test
    void aGridSharesNothingWithItsSource() {
        byte[] digits = new byte[Cells.COUNT + 1];
        digits[1] = 4;
        Grid grid = Grid.of(digits, 1);
        digits[1] = 5;
        assertThat(grid.with(0, 6).digit(0)).isEqualTo(6);
        assertThat(grid.digit(0)).isEqualTo(4);
    }

    @Test
    void clashesComeInCellOrder() {
        Grid grid = Grid.EMPTY.with(0, 6).with(2, 6).with(72, 6).with(40, 6);
        assertThat(grid.clashes()).map(Clash::toString).containsExactly("6 at r1c1 and r1c3", "6 at r1c1 and r9c1");
    }

    @Test
    void aSolutionIsFullWithoutAClashAndKeepsTheGivens() {
        Grid solved = Grid.parse(source.solvedGrid());
        int wrong = solved.digit(0) % 9 + 1;
        assertThat(solved.solves(solved.with(0, 0))).isTrue();
        assertThat(solved.with(0, 0).solves(Grid.EMPTY)).isFalse();
        assertThat(solved.with(0, wrong).solves(Grid.EMPTY)).isFalse();
        assertThat(solved.solves(Grid.EMPTY.with(0, wrong))).isFalse();
    }
}
