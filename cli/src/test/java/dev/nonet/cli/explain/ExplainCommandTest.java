package dev.nonet.cli.explain;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.nonet.cli.Invocation;
import dev.nonet.testkit.SlowSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainCommandTest {
    private static final String CHAIN =
            "2.....6.8...4.832...76.....9......83....6.5...3...2.....1...84.6...4....7....9.3.";
    private static final String MULTIPLE = "12345678" + ".".repeat(73);

    @Test
    void explainsEveryStepInWordsWithTheCandidatesWhereTheyAreNeeded() {
        Invocation run = Invocation.of("explain", CHAIN);

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .containsSubsequence(
                        "Verdict: unique",
                        "Sudoku Explainer 1.2.1",
                        "r9 |",
                        "  1. Hidden single (1.2). The only place for",
                        "r9 |",
                        "  7. X-chain (6.6). If r1c3 is 3, a chain leads to the opposite. So r1c3 cannot be 3.",
                        "Suppose r1c3 is 3.",
                        "Then r1c3 is not 3, as it sees the 3 in",
                        "steps: " + SlowSolver.solutions(CHAIN, 1).get(0),
                        "ED=6.6/1.2/1.2 on the Sudoku Explainer 1.2.1 scale. Level: diabolical.");
        assertThat(run.out().lines()).allMatch(line -> line.length() <= 110);
    }

    @Test
    void theLaterScaleIsNamedWhereverItsRatingsStand() throws IOException {
        Invocation run = Invocation.of("explain", "--scale", "1.18", CHAIN);

        assertThat(run.out())
                .containsSubsequence(
                        "SukakuExplainer 1.18",
                        "7. Skyscraper (4.0).",
                        "ED=4.0/1.2/1.2 on the SukakuExplainer 1.18 scale")
                .doesNotContain("1.2.1");
        assertThat(json("explain", "--scale", "1.18", "--format", "json", CHAIN)
                        .get("scale")
                        .asText())
                .isEqualTo("SukakuExplainer 1.18");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "trace"})
    void aPuzzleUnderOtherRulesGetsNoStepsAndTheReason(String format) {
        Invocation typed = Invocation.of("explain", "--format", format, "--rules", "diagonal", CHAIN);
        Invocation piped = Invocation.withInput(CHAIN + " diagonal", "explain", "--format", format);

        assertThat(List.of(typed, piped)).allSatisfy(run -> {
            assertThat(run.out())
                    .contains(CHAIN, "not a classic puzzle: 9x9, diagonal")
                    .doesNotContain("1.2");
            assertThat(run.status()).isOne();
        });
    }

    @Test
    void drawsAsManyGridsAsAskedFor() throws IOException {
        int steps = json("explain", "--format", "json", CHAIN).get("steps").size();

        assertThat(Invocation.of("explain", "--grids", "none", CHAIN).out()).doesNotContain("r9 |");
        assertThat(Invocation.of("explain", "--grids", "all", CHAIN)
                        .out()
                        .lines()
                        .filter(line -> line.contains("r9 |")))
                .hasSize(steps + 1);
    }

    @Test
    void singlesAloneReportTheCellsLeftAndTheirCandidates() throws IOException {
        Invocation run = Invocation.of("explain", "--singles", "--grids", "none", MULTIPLE);
        JsonNode json = json("explain", "--singles", "--format", "json", MULTIPLE);

        assertThat(run.out().lines().map(String::strip))
                .contains(
                        "r1 | [1]      [2]      [3]      | [4]      [5]      [6]      | [7]      [8]      [9]      |",
                        "r2 | 456789   456789   456789   | 123789   123789   123789   | 123456   123456   123456   |",
                        "Singles run out after 1 step: 72 cells are left.");
        assertThat(json.get("cells_left").asInt()).isEqualTo(72);
        assertThat(json.at("/candidates/r2c1")).hasToString("[4,5,6,7,8,9]");
        assertThat(json.has("er")).isFalse();
    }

    @Test
    void theStepsInJsonLeadToTheSolution() throws IOException {
        JsonNode json = json("explain", "--format", "json", CHAIN);

        char[] grid = CHAIN.toCharArray();
        for (JsonNode step : json.get("steps")) {
            for (JsonNode placement : step.get("placements")) {
                String cell = placement.get("cell").asText();
                grid[9 * (cell.charAt(1) - '1') + cell.charAt(3) - '1'] =
                        placement.get("digit").asText().charAt(0);
            }
        }
        assertThat(List.of(new String(grid))).isEqualTo(SlowSolver.solutions(CHAIN, 2));
        assertThat(json.get("scale").asText()).isEqualTo("Sudoku Explainer 1.2.1");
        assertThat(json.get("er")).hasToString("6.6");
        assertThat(json.at("/steps/6/eliminations")).hasToString("[{\"cell\":\"r1c3\",\"digit\":3}]");
        assertThat(json.at("/steps/6/links/0/from")).hasToString("{\"cell\":\"r1c3\",\"digit\":3,\"holds\":true}");
    }

    @Test
    void eachRecordOfAFileIsAccountedFor(@TempDir Path folder) throws IOException {
        String file = Files.write(folder.resolve("p.txt"), List.of(MULTIPLE, CHAIN.substring(1), CHAIN))
                .toString();

        Invocation text = Invocation.of("explain", file);
        Invocation json = Invocation.of("explain", "--format", "json", file);

        assertThat(text.out())
                .containsSubsequence("Verdict: multiple", "--singles", "Line 2 is unreadable: 80 cells", "Solved in");
        assertThat(new ObjectMapper()
                        .readerFor(JsonNode.class)
                        .<JsonNode>readValues(json.out())
                        .readAll())
                .map(record -> record.get("status").asText())
                .containsExactly("multiple", "unreadable", "unique");
        assertThat(json.out().lines()).hasSize(3);
        assertThat(List.of(text.status(), json.status())).containsOnly(1);
    }

    @Test
    void saysWhenTheBudgetRunsOut() {
        assertThat(Invocation.withInput(CHAIN, "explain", "--budget", "1000").out())
                .contains("The work budget (see --budget) ran out after", "cells are left", " or more on the");
    }

    @ParameterizedTest
    @ValueSource(strings = {"explain", "play"})
    void aTypedPuzzleMayBeWrittenAsInAFile(String command) {
        String spaced = String.join(" ", CHAIN.replace('.', '0').split(""));

        assertThat(Invocation.of(command, CHAIN.replace('.', '*')))
                .isEqualTo(Invocation.of(command, spaced))
                .isEqualTo(Invocation.of(command, CHAIN));
    }

    @Test
    void tellsAMistypedPuzzleFromAMissingFile() {
        Invocation shortPuzzle = Invocation.of("explain", CHAIN.substring(2));
        Invocation strayLetter = Invocation.of("explain", "x" + CHAIN.substring(1));
        Invocation missing = Invocation.of("explain", "sunday.sdk");

        assertThat(shortPuzzle.err()).contains("79 cells where 81 are needed");
        assertThat(strayLetter.err()).contains("'x' at r1c1");
        assertThat(missing.err()).contains("sunday.sdk: no such file");
        assertThat(List.of(shortPuzzle.status(), strayLetter.status(), missing.status()))
                .containsOnly(2);
    }

    private static JsonNode json(String... args) throws IOException {
        return new ObjectMapper().readTree(Invocation.of(args).out());
    }
}
