package dev.nonet.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.testkit.RandomPuzzles;
import dev.nonet.testkit.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
    private final RandomPuzzles source = new RandomPuzzles(1);
    private final List<String> puzzles =
            Stream.generate(source::minimal).limit(5).toList();

    @ParameterizedTest
    @CsvSource({"scalar, scalar", "vector, vector-", "best, vector-"})
    void namesTheKernelAndGivesItsFigure(String choice, String kernel) {
        Invocation run = bench("--kernel", choice);
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).contains("kernel: " + kernel, "JDK ").containsPattern("standard input +5 +[0-9.]+\n");
    }

    @Test
    void aPeerGetsTheSamePuzzlesAndAFileToWrite(@TempDir Path folder) throws IOException {
        Path seen = folder.resolve("seen");
        Invocation run =
                bench("--limit", "3", "--peer", "copy=cp {} {out} && cp {out} '" + seen + "'", "--peer", "wc < {}");
        assertThat(run.out()).containsPattern("file +puzzles +nonet +copy +wc +ratio\n");
        assertThat(Files.readAllLines(seen)).isEqualTo(puzzles.subList(0, 3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --peer    | solver                             | needs {} in the place of the puzzle file
            --peer    | bad=echo no good {} >&2; exit 3    | the peer bad ended with status 3: no good
            --rounds  | 0                                  | --rounds must be at least 1
            --limit   | 0                                  | --limit must be at least 1
            --seconds | NaN                                | --seconds must be from 0 to 600
            """)
    void aWrongRequestGetsOneClearLine(String option, String value, String message) {
        Invocation run = Invocation.withInput(puzzles.get(0), "bench", "--kernel", "scalar", option, value);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"solve, file to file", "up, bytes a puzzle in the store"})
    void aWholeCommandIsTimedOnTheFileAsItIs(String job, String words, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("list.txt"), "# kept for the peer\n" + Samples.lines(1, 7));

        Invocation run =
                Invocation.of("bench", "--job", job, "--rounds", "1", file.toString(), "--peer", "grep -q kept {}");

        assertThat(run.out()).as(run.err()).contains(words).containsPattern("list.txt +7( +[0-9.]+){3}\n");
    }

    @Test
    void anInputWithoutPuzzlesIsRefused() {
        Invocation run = Invocation.withInput("", "bench");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("standard input has no puzzle to time");
    }

    private Invocation bench(String... options) {
        Stream<String> quick = Stream.of("bench", "--rounds", "1", "--seconds", "0");
        return Invocation.withInput(
                String.join("\n", puzzles),
                Stream.concat(quick, Stream.of(options)).toArray(String[]::new));
    }
}
