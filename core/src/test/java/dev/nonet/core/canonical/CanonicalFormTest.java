package dev.nonet.core.canonical;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Grid;
import dev.nonet.testkit.PublicData;
import dev.nonet.testkit.RandomPuzzles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CanonicalFormTest {
    private final CanonicalForm canonical = new CanonicalForm();
    private final RandomPuzzles puzzles = new RandomPuzzles(6);
    private final Random random = new Random(6);

    @Test
    void shuffledCopiesShareAForm() {
        for (String grid : samples(40)) {
            String form = formOf(grid);
            assertThat(formOf(form)).as(grid).isEqualTo(form);
            for (int copy = 0; copy < 4; copy++) {
                assertThat(formOf(puzzles.shuffled(grid))).as(grid).isEqualTo(form);
            }
        }
    }

    @Test
    void equalsBruteForce() {
        samples(2).forEach(this::assertEqualsBruteForce);
    }

    @Test
    @Tag("fuzz")
    void equalsBruteForceOnManySamples() {
        samples(60).forEach(this::assertEqualsBruteForce);
    }

    @Test
    void equalsBruteForceOnHighlySymmetricGrids() {
        List.of(
                        drawn((row, column) -> 0),
                        drawn((row, column) -> 7),
                        drawn((row, column) -> column + 1),
                        drawn((row, column) -> row / 3 * 3 + column / 3 + 1),
                        drawn((row, column) -> row % 3 * 3 + column % 3 + 1),
                        drawn((row, column) -> row == column ? row + 1 : 0),
                        drawn((row, column) -> (row + column) % 9 + 1),
                        drawn((row, column) -> (row + column) % 3 + (row / 3 + column / 3) % 3 * 3 + 1),
                        drawn((row, column) -> (row / 3 + column) % 3 + (row + column / 3) % 3 * 3 + 1))
                .forEach(grid -> assertEqualsBruteForce(puzzles.shuffled(grid)));
    }

    @Test
    void aLoneGivenBecomesAOneInTheLastCell() {
        assertThat(canonical.of(Grid.EMPTY.with(13, 8))).isEqualTo(Grid.EMPTY.with(80, 1));
    }

    @Test
    void theKnownSeventeenCluePuzzlesAllDiffer() throws IOException {
        List<String> known = Files.readAllLines(PublicData.path("bench/17-clue.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();

        assertThat(known.size()).isEqualTo(49_158);
        assertThat(known.stream().map(this::formOf).collect(Collectors.toSet()).size())
                .isEqualTo(49_158);
    }

    private void assertEqualsBruteForce(String grid) {
        assertThat(formOf(grid)).as(grid).isEqualTo(BruteForceForm.of(grid));
    }

    private List<String> samples(int ofEachKind) {
        List<String> samples = new ArrayList<>();
        for (int round = 0; round < ofEachKind; round++) {
            int symbols = 1 + random.nextInt(9);
            int sparseness = 1 + random.nextInt(6);
            samples.add(puzzles.solvedGrid());
            samples.add(puzzles.damaged(puzzles.solvedGrid()));
            samples.add(puzzles.withClues(1 + random.nextInt(12)));
            samples.add(puzzles.withClues(17 + random.nextInt(15)));
            samples.add(puzzles.withClues(50 + random.nextInt(31)));
            samples.add(drawn((row, column) -> random.nextInt(sparseness) == 0 ? 1 + random.nextInt(symbols) : 0));
        }
        return samples;
    }

    private String formOf(String grid) {
        return canonical.of(Grid.parse(grid)).toString();
    }

    private static String drawn(IntBinaryOperator digitAt) {
        byte[] digits = new byte[81];
        for (int cell = 0; cell < 81; cell++) {
            digits[cell] = (byte) digitAt.applyAsInt(cell / 9, cell % 9);
        }
        return Grid.of(digits, 0).toString();
    }
}
