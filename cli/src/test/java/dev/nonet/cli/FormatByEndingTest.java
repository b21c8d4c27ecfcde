package dev.nonet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.common.ExitStatus;
import dev.nonet.testkit.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatByEndingTest {
    @TempDir
    private Path folder;

    static Stream<String> commands() {
        return Stream.of("solve", "select", "convert", "generate", "derive expanded");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void theEndingChoosesTheFormat(String command) throws IOException {
        assertThat(written(command, "a.CSV")).contains("puzzle").hasLineCount(2);
        assertThat(written(command, "a.jsonl")).startsWith("{");
        assertThat(written(command, "a.txt")).matches("[.1-9]{81}\n");
        assertThat(written(command + " --format jsonl", "b.csv")).startsWith("{");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void anEndingThatCannotBeHonouredIsRefused(String command) {
        Invocation run = run(command, "a.csv.gz");

        assertThat(run.status()).isEqualTo(ExitStatus.FAILED);
        assertThat(run.err()).contains("a.csv.gz", "end the name in one of", ".parquet");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--level easy", "--size 6 --rules jigsaw"})
    void generatedParquetReadsBackAsTheCsv(String kind) throws IOException {
        String generate = "generate --count 3 --seed 1 --solutions " + kind;

        assertThat(run(generate, "a.parquet").status()).isZero();

        assertThat(Invocation.of("convert", folder.resolve("a.parquet").toString(), "--to", "csv")
                        .out())
                .hasLineCount(4)
                .isEqualTo(written(generate, "a.csv"));
    }

    private String written(String command, String file) throws IOException {
        Invocation run = run(command, file);
        assertThat(run.status()).as(run.err()).isZero();
        return Files.readString(folder.resolve(file));
    }

    private Invocation run(String command, String file) {
        return Invocation.withInput(
                Samples.A,
                Stream.concat(
                                Stream.of(command.split(" ")),
                                Stream.of("-o", folder.resolve(file).toString()))
                        .toArray(String[]::new));
    }
}
