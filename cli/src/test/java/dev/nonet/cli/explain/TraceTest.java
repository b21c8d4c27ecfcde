package dev.nonet.cli.explain;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.nonet.cli.Invocation;
import dev.nonet.core.Puzzle;
import dev.nonet.core.logic.Position;
import dev.nonet.core.logic.step.Candidate;
import dev.nonet.core.logic.step.Technique;
import dev.nonet.testkit.RandomPuzzles;
import dev.nonet.testkit.Samples;
import dev.nonet.testkit.SlowSolver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TraceTest {
    private static final int MOST_BYTES = 2000;
    private static final Pattern CHANGE = Pattern.compile("r([1-9])c([1-9])([=-])([1-9]+)");
    private static final List<String> PUZZLES =
            Stream.generate(new RandomPuzzles(1)::minimal).limit(60).toList();
    private static final String FILE = String.join("\n", PUZZLES);

    @ParameterizedTest
    @ValueSource(strings = {"1.2.1", "1.18"})
    void everyTraceIsShortAndReplaysToTheSolution(String scale) throws IOException {
        Invocation run = Invocation.withInput(FILE, "explain", "--format", "trace", "--scale", scale);

        List<JsonNode> records = records(run);
        assertThat(run.status()).isZero();
        assertThat(run.out().lines()).allMatch(line -> line.length() <= MOST_BYTES);
        assertThat(records.stream().map(record -> record.get("puzzle").asText()))
                .isEqualTo(PUZZLES);
        for (JsonNode record : records) {
            assertThat(record.get("scale").asText()).endsWith(" " + scale);
            assertThat(replay(record).grid())
                    .hasToString(SlowSolver.solutions(record.get("puzzle").asText(), 1)
                            .get(0));
        }
    }

    @Test
    void aFileGetsWhatWouldBePrinted(@TempDir Path folder) {
        Path traces = folder.resolve("traces.jsonl");
        Path steps = folder.resolve("steps.jsonl");

        assertThat(Invocation.withInput(FILE, "explain", "--format=trace", "-o", traces.toString())
                        .out())
                .isEmpty();
        assertThat(Invocation.of("explain", Samples.A, "-o", steps.toString()).out())
                .isEmpty();

        assertThat(traces)
                .hasContent(
                        Invocation.withInput(FILE, "explain", "--format=trace").out());
        assertThat(steps)
                .hasContent(Invocation.of("explain", Samples.A, "--format=json").out());
    }

    @Test
    void aTraceHasTheStepsAndTheRatingOfTheFullExplanation() throws IOException {
        List<JsonNode> traces = records(Invocation.withInput(FILE, "explain", "--format", "trace", "--scale", "1.18"));
        List<JsonNode> full = records(Invocation.withInput(FILE, "explain", "--format", "json", "--scale", "1.18"));

        for (int i = 0; i < PUZZLES.size(); i++) {
            List<String> steps = new ArrayList<>();
            full.get(i)
                    .get("steps")
                    .forEach(step -> steps.add(code(step.get("technique").asText()) + ":" + step.get("rating")));
            assertThat(words(traces.get(i)).stream().map(word -> word.substring(0, word.lastIndexOf(':'))))
                    .isEqualTo(steps);
            assertThat(traces.get(i).get("er")).isEqualTo(full.get(i).get("er"));
        }
    }

    @Test
    void theBytesAreTheSameOnAnyNumberOfThreads() {
        assertThat(Invocation.withInput(FILE, "explain", "--format", "trace", "--threads", "5")
                        .out())
                .isEqualTo(Invocation.withInput(FILE, "explain", "--format", "trace", "--threads", "1")
                        .out());
    }

    @Test
    void aRecordWithoutStepsKeepsItsLine() throws IOException {
        String file = String.join("\n", Samples.A, Samples.AMBIGUOUS, Samples.A.substring(1), Samples.B);

        Invocation run = Invocation.withInput(file, "explain", "--format", "trace");

        assertThat(run.status()).isOne();
        assertThat(records(run).stream().map(record -> record.get("status").asText()))
                .containsExactly("unique", "multiple", "unreadable", "unique");
        assertThat(records(run).get(1).get("trace").asText()).isEmpty();
    }

    @Test
    void aTraceThatStopsEarlyStillReplays() throws IOException {
        JsonNode singles = records(
                        Invocation.of("explain", "--format", "trace", "--singles", "12345678" + ".".repeat(73)))
                .get(0);
        JsonNode cut = records(Invocation.of("explain", "--format", "trace", "--budget", "500", Samples.A))
                .get(0);

        assertThat(words(singles)).containsExactly("FH:1.0:r1c9=9");
        assertThat(cut.get("lower_bound").asBoolean()).isTrue();
        assertThat(replay(cut).emptyCells())
                .isPositive()
                .isLessThan(Position.of(Puzzle.parse(Samples.A)).emptyCells());
    }

    @Test
    void eachTechniqueHasACodeOfItsOwn() {
        assertThat(Arrays.stream(Technique.values()).map(Technique::code))
                .doesNotHaveDuplicates()
                .allMatch(code -> code.matches("[A-Z][A-Z0-9]*"));
    }

    /** Reads a trace as the manual describes it. Each change must concern a candidate that is still there. */
    private static Position replay(JsonNode record) {
        Position position = Position.of(Puzzle.parse(record.get("puzzle").asText()));
        for (String word : words(record)) {
            for (String change : word.split(":", -1)[2].split(",", -1)) {
                Matcher parts = CHANGE.matcher(change);
                assertThat(parts.matches()).as(word).isTrue();
                int cell = 9 * (Integer.parseInt(parts.group(1)) - 1) + Integer.parseInt(parts.group(2)) - 1;
                for (int digit :
                        parts.group(4).chars().map(Character::getNumericValue).toArray()) {
                    Candidate candidate = new Candidate(cell, digit);
                    assertThat(position.has(candidate)).as(word).isTrue();
                    position = parts.group(3).equals("=") ? position.place(candidate) : position.remove(candidate);
                }
            }
        }
        return position;
    }

    private static List<String> words(JsonNode record) {
        return List.of(record.get("trace").asText().split(" ", -1));
    }

    private static String code(String technique) {
        return Arrays.stream(Technique.values())
                .filter(each -> each.toString().equals(technique))
                .findFirst()
                .orElseThrow()
                .code();
    }

    private static List<JsonNode> records(Invocation run) throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        List<JsonNode> records = new ArrayList<>();
        for (String line : run.out().lines().toList()) {
            records.add(mapper.readTree(line));
        }
        return records;
    }
}
