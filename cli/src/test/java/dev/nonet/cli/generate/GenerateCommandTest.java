package dev.nonet.cli.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.cli.common.Terminal;
import dev.nonet.testkit.SlowSolver;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCommandTest {
    @ParameterizedTest
    @ValueSource(strings = {"--count 1500", "--count 12 --difficulty hard", "--count 500 --clues 22 --max-attempts 60"})
    void aSeedGivesTheSameAtAnyThreadCount(String options) {
        Invocation alone = generate(options + " --seed 5 --threads 1");
        Invocation shared = generate(options + " --seed 5 --threads 3");

        assertThat(alone.out()).matches("([1-9.]{81}\n)++");
        assertThat(shared.out()).isEqualTo(alone.out());
        assertThat(shared.status()).isEqualTo(alone.status());
    }

    @Test
    void reportsTheSeedThatItChose() {
        Invocation first = generate("--count 3");

        assertThat(first.out().lines()).hasSize(3);
        assertThat(generate("--count 3 --seed " + first.err().replaceAll("\\D", ""))
                        .out())
                .isEqualTo(first.out());
    }

    @Test
    void writesSolutionsBesideTheirPuzzles() {
        List<String> lines = generate("--count 5 --holes 50 --solutions --seed 1")
                .out()
                .lines()
                .toList();

        assertThat(lines).hasSize(5).allSatisfy(line -> {
            assertThat(line.chars().filter(symbol -> symbol == '.')).hasSize(50);
            assertThat(SlowSolver.solutions(line.substring(0, 81), 2)).containsExactly(line.substring(82));
        });
    }

    @Test
    void tablesCarryNamesSolutionsAndRatings() {
        assertThat(generate("--rating 2.0 --solutions --seed 1 --to csv").out()).matches("""
                        puzzle,name,solution,difficulty,sudoku_explainer_er
                        [1-9.]{81},seed 1 puzzle 1,[1-9]{81},medium,2.0
                        """);
    }

    @Test
    void aGridIsFollowedByItsSolution() {
        assertThat(generate("--solutions --seed 1 --to grid").out().replace("\n", ""))
                .isEqualTo(generate("--solutions --seed 1").out().replaceAll("[,\n]", ""));
    }

    @Test
    void thePrintablePageShowsThePuzzlesAndThenTheSolutions() {
        String page = generate("--count 5 --seed 1 --solutions --to html").out();
        List<String> lines =
                generate("--count 5 --seed 1 --solutions").out().lines().toList();

        List<String> tables = Pattern.compile("(?s)<table>.*?</table>")
                .matcher(page)
                .results()
                .map(table -> table.group().replace("<td></td>", ".").replaceAll("<[^>]*>|\n", ""))
                .toList();
        assertThat(tables.subList(0, 5))
                .isEqualTo(lines.stream().map(line -> line.substring(0, 81)).toList());
        assertThat(tables.subList(5, 10))
                .isEqualTo(lines.stream().map(line -> line.substring(82)).toList());
    }

    @Test
    void aRareRequestStopsAtTheLimitAndSaysHowManyItMade() {
        Invocation run = generate("--clues 17 --count 2 --max-attempts 300 --seed 1");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("made 0 of 2, then gave up after 300 attempts");
    }

    @Test
    void progressAppearsOnlyOnceARunProvesSlow() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(err, true, UTF_8),
                Map.of(),
                false);
        AtomicLong clock = new AtomicLong();
        try (ProgressLine progress = new ProgressLine(terminal, 9, clock::get)) {
            for (int second = 1; second <= 7; second++) {
                clock.addAndGet(Duration.ofSeconds(1).toNanos());
                progress.show(second, 1000L * second);
            }
            progress.show(9, 7500);
        }

        assertThat(err.toString(UTF_8).lines())
                .containsExactly(
                        "nonet: made 2 of 9 in 2,000 attempts",
                        "nonet: made 7 of 9 in 7,000 attempts",
                        "nonet: made 9 of 9 in 7,500 attempts");
    }

    @ParameterizedTest
    @CsvSource({
        "--clues 16, fewer than 17 clues",
        "--holes 65, more than 64 holes",
        "--clues 30 --holes 51, not both",
        "--difficulty easy --rating 1-2, not both",
        "--rating hard, takes a range",
        "--rating -, takes a range",
        "--rating -0.5, has no rating",
        "--rating 6.6-4.2, backwards",
        "--holes 2 --difficulty hard, cannot be that hard",
        "--to pdf, not a format",
        "--to html --count 5000, at most 2000",
        "--count -1, at least 0",
        "--threads 0, from 1 to 1024"
    })
    void refusesAtOnce(String options, String reason) {
        Invocation run = generate(options);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(reason).hasLineCount(1);
    }

    @Test
    void aRangeOfRatingsMayLackItsStartAsAFilterMay() {
        assertThat(generate("--seed 1 --count 2 --rating -2.3").out())
                .hasLineCount(2)
                .isEqualTo(generate("--seed 1 --count 2 --rating 1-2.3").out());
    }

    private static Invocation generate(String options) {
        return Invocation.of(("generate " + options).split(" ", -1));
    }
}
