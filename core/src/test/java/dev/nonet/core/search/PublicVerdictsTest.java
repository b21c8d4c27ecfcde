package dev.nonet.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Grid;
import dev.nonet.core.Status;
import dev.nonet.testkit.PublicData;
import dev.nonet.testkit.RandomPuzzles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublicVerdictsTest {
    private static final int FAR_BELOW_THE_BUDGET = Solver.BUDGET / 1000;

    @BeforeAll
    static void useTheVectorKernel() throws InterruptedException {
        Solver.awaitWarmUp();
        assertThat(Solver.fallbackReason()).isEmpty();
    }

    @Test
    void bothKernelsGiveTheReferenceVerdicts() throws IOException {
        List<String[]> rows = referenceRows();
        PuzzleBatch puzzles = SearchSamples.batchOf(
                rows.stream().map(row -> Grid.parse(row[0])).toList());
        VerdictBatch verdicts = Solver.create().solve(puzzles);
        assertThat(verdicts.pack()).isEqualTo(Solver.scalar().solve(puzzles).pack());
        for (int slot = 0; slot < rows.size(); slot++) {
            String[] row = rows.get(slot);
            assertVerdict(puzzles, verdicts, slot, row[1]);
            if (verdicts.status(slot) == Status.UNIQUE) {
                assertThat(verdicts.solution(slot)).contains(Grid.parse(row[2]));
            }
        }
    }

    @Test
    void shuffledCopiesKeepTheirVerdictsAndStayFarBelowTheBudget() throws IOException {
        RandomPuzzles source = new RandomPuzzles(9);
        PuzzleBatch puzzles = new PuzzleBatch(1);
        List<String> statuses = new ArrayList<>();
        for (String[] row : referenceRows()) {
            for (int copy = 0; copy < 10; copy++) {
                puzzles.add(Grid.parse(source.shuffled(row[0])));
                statuses.add(row[1]);
            }
        }
        VerdictBatch verdicts = Solver.create().solve(puzzles);
        for (int slot = 0; slot < puzzles.size(); slot++) {
            assertVerdict(puzzles, verdicts, slot, statuses.get(slot));
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "17-clue, 49158, unique",
        "diabolical, 39719, unique",
        "top1465, 1465, unique",
        "hardest, 48766, unique",
        "multi-solution, 10000, multiple"
    })
    void theBenchmarkSetsHaveTheirVerdicts(String set, int size, String status) throws IOException {
        PuzzleBatch puzzles = SearchSamples.batchOf(Pattern.compile("[0-9.]{81}")
                .matcher(Files.readString(PublicData.path("bench/" + set + ".txt")))
                .results()
                .map(MatchResult::group)
                .map(Grid::parse)
                .toList());
        VerdictBatch verdicts = Solver.create().solve(puzzles);
        assertThat(verdicts.size()).isEqualTo(size);
        for (int slot = 0; slot < size; slot++) {
            assertVerdict(puzzles, verdicts, slot, status);
        }
    }

    private static void assertVerdict(PuzzleBatch puzzles, VerdictBatch verdicts, int slot, String status) {
        Grid puzzle = puzzles.get(slot).orElseThrow().givens();
        boolean right = verdicts.status(slot).toString().equals(status)
                && verdicts.guesses(slot) < FAR_BELOW_THE_BUDGET
                && verdicts.solution(slot).map(grid -> grid.solves(puzzle)).orElse(true);
        assertThat(right)
                .withFailMessage(() -> puzzle + " is " + status + ", but got " + verdicts.get(slot))
                .isTrue();
    }

    private static List<String[]> referenceRows() throws IOException {
        return Files.readAllLines(PublicData.path("verdicts.csv")).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
    }
}
