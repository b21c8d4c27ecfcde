package dev.nonet.formats.internal.cells;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.variant.Boxes;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.PuzzleRecord;
import dev.nonet.formats.Read;
import dev.nonet.testkit.RandomPuzzles;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherSizesTest {
    private static final String FOUR = ".2..43.234.1...4";
    private static final String SIX = "1...5..5.1....4..15..2....5.4..4...2";

    /** Half the cells of a grid whose rows are shifts of the first. */
    private static VariantPuzzle puzzle(int side, Random random) {
        Rules rules = Rules.of(side);
        Boxes boxes = rules.boxes().orElseThrow();
        StringBuilder cells = new StringBuilder();
        for (int cell = 0; cell < side * side; cell++) {
            int row = cell / side;
            int digit = (row % boxes.rows() * boxes.columns() + row / boxes.rows() + cell) % side + 1;
            cells.append(VariantPuzzle.symbol(row == 0 || random.nextBoolean() ? digit : 0));
        }
        return VariantPuzzle.of(rules, cells);
    }

    private static String written(
            VariantPuzzle puzzle, IntFunction<String> symbol, String betweenCells, String betweenRows) {
        int side = puzzle.rules().side();
        return IntStream.range(0, side)
                        .mapToObj(row -> IntStream.range(0, side)
                                .mapToObj(column -> symbol.apply(puzzle.digit(row * side + column)))
                                .collect(Collectors.joining(betweenCells)))
                        .collect(Collectors.joining(betweenRows))
                + "\n";
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 8, 10, 12, 16, 25})
    void aPuzzleOfAnySizeIsReadAsALineAGridOrAsNonetWritesIt(int side) {
        Random random = new Random(side);
        IntFunction<String> symbol = digit -> String.valueOf(VariantPuzzle.symbol(digit));
        for (int trial = 0; trial < 10; trial++) {
            VariantPuzzle puzzle = puzzle(side, random);
            for (String text : List.of(
                    puzzle + "\n",
                    puzzle.cells() + "\n",
                    puzzle.cells().replace('.', '0') + "\n",
                    written(puzzle, symbol, "", "\n"),
                    written(puzzle, symbol, " ", "\n"),
                    written(puzzle, Integer::toString, " ", "\n"),
                    written(puzzle, Integer::toString, ",", ","),
                    written(puzzle, digit -> digit == 0 ? "" : Integer.toString(digit), ",", "\n"))) {
                assertThat(Read.of(text + "\n" + text).puzzles())
                        .as(text)
                        .containsExactly(puzzle.toString(), puzzle.toString());
            }
        }
    }

    @Test
    void sixteenValuesMayStartAtZeroOrBeLetters() {
        VariantPuzzle puzzle = puzzle(16, new Random(1));
        for (String alphabet : List.of("*0123456789ABCDEF", ".ABCDEFGHIJKLMNOP", "-123456789abcdefg")) {
            for (String betweenRows : List.of("", "\n")) {
                String text = written(puzzle, digit -> alphabet.substring(digit, digit + 1), "", betweenRows);
                assertThat(Read.of(text).puzzles()).as(text).containsExactly(puzzle.toString());
            }
        }
    }

    @Test
    void aRowThatCountsUpIsNoHeaderInASquare() {
        assertThat(CellText.solution("1234\n3421\n4312\n2143")).isEqualTo("1234342143122143");
    }

    @Test
    void sizesMayMixAndBarsShowWhichWayTheBoxesLie() {
        assertThat(Read.lines(FOUR, SIX, A).puzzles()).containsExactly(FOUR + " boxes=2x2", SIX + " boxes=2x3", A);
        assertThat(Read.of(SIX.replaceAll("(..)(..)(..)", "$1|$2|$3\n")).puzzles())
                .containsExactly(SIX + " boxes=3x2");
    }

    @Test
    void aDamagedGridOfAnotherSizeIsOneRecordWithItsCause() {
        String grid = SIX.replaceAll(".{6}", "$0\n");
        assertThat(Read.of(grid.substring(7)).records())
                .containsExactly(PuzzleRecord.unreadable(1, "5 rows where 6 are needed"));
        assertThat(Read.of(grid.replaceFirst("5", "7")).get(0).problem()).contains("'7' at r1c5");
        assertThat(Read.refusal(("1 . ".repeat(18) + "\n").repeat(36))).contains("36x36");
    }

    @Test
    void whatIsLeftOfAClassicPuzzleNeverPassesAsAnotherSize() {
        RandomPuzzles source = new RandomPuzzles(18);
        Random random = new Random(18);
        for (int trial = 0; trial < 100; trial++) {
            for (int side : new int[] {4, 5, 6, 7, 8}) {
                // Without its high digits, so that only the layout can give it away.
                String puzzle = source.withClues(22 + random.nextInt(20)).replaceAll("[" + (side + 1) + "-9]", ".");
                String rest =
                        random.nextBoolean() ? puzzle.substring(0, side * side) : puzzle.substring(81 - side * side);
                if (CellSymbols.countDigits(rest) > 0) {
                    assertThat(Read.lines(A, rest, B).puzzles()).as(rest).containsExactly(A, UNREADABLE, B);
                    assertThat(Read.lines(A, rest).puzzles()).as(rest).containsExactly(A, UNREADABLE);
                }
            }
        }
        assertThat(Read.lines(A + B.substring(0, 19), A + B.substring(0, 63)).puzzles())
                .containsOnly(UNREADABLE);
    }
}
