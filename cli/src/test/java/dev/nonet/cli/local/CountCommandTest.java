package dev.nonet.cli.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.testkit.PublicData;
import dev.nonet.testkit.RandomPuzzles;
import dev.nonet.testkit.SlowSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CountCommandTest {
    private static final String EMPTY = ".".repeat(81);

    private final RandomPuzzles puzzles = new RandomPuzzles(7);

    @Test
    void countsAsTheSlowSolverDoesInInputOrder() {
        List<String> input =
                Stream.generate(() -> puzzles.withClues(36)).limit(300).toList();

        Invocation run = Invocation.withInput(String.join("\n", input), "count", "--threads", "3");

        assertThat(run.status()).isZero();
        assertThat(run.out().lines())
                .containsExactlyElementsOf(input.stream()
                        .map(puzzle -> puzzle + " "
                                + SlowSolver.solutions(puzzle, 1_000_000).size())
                        .toList());
    }

    @Test
    void saysWhenTheLimitIsReached() {
        String unique = puzzles.minimal();

        assertThat(Invocation.withInput(EMPTY + "\n" + unique, "count", "--limit", "1")
                        .out()
                        .lines())
                .containsExactly(EMPTY + " 1 or more (limit reached)", unique + " 1");
        assertThat(Invocation.withInput(EMPTY, "count", "--limit", "500").out())
                .isEqualTo(EMPTY + " 500 or more (limit reached)\n");
    }

    @Test
    void listsEverySolutionAfterItsCount() {
        String puzzle = puzzles.withClues(30);
        List<String> solutions = SlowSolver.solutions(puzzle, 1_000_000);

        List<String> lines =
                Invocation.withInput(puzzle, "count", "--list").out().lines().toList();

        assertThat(solutions).hasSizeGreaterThan(1);
        assertThat(lines.get(0)).isEqualTo(puzzle + " " + solutions.size());
        assertThat(lines.subList(1, lines.size())).containsExactlyInAnyOrderElementsOf(solutions);
    }

    @Test
    void badRecordsKeepTheirLines() {
        String clash = "6.6" + EMPTY.substring(3);

        Invocation run = Invocation.withInput(String.join("\n", clash, EMPTY.substring(1), clash), "count");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out().lines())
                .containsExactly(
                        clash + " 0 (6 at r1c1 and r1c3)",
                        "- unreadable (line 2: 80 cells where 81 are needed)",
                        clash + " 0 (6 at r1c1 and r1c3)");
    }

    @Test
    void refusesALimitOfNothing() {
        assertThat(Invocation.of("count", "--limit", "0"))
                .isEqualTo(new Invocation(2, "", "nonet: --limit must be at least 1\n"));
    }

    @Test
    void givesEveryCountThatTdokuStates() throws IOException {
        Path file = PublicData.path("real-files/tdoku-test-colon.txt");
        List<String> stated = Files.readAllLines(file).stream()
                .map(line -> line.split(":", -1)[1])
                .toList();

        Invocation run = Invocation.of("count", file.toString());

        assertThat(run.out().lines().map(line -> line.split(" ", -1)[1])).containsExactlyElementsOf(stated);
    }
}
