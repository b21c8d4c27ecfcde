package dev.nonet.cli.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.cli.Nonet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times whole runs of {@code nonet book}, each in a new JVM with the launcher's options, on unrated minimal puzzles. */
@Tag("speed")
class BookSpeedTest {
    private static final Path OPTIONS = Path.of(System.getProperty("nonet.root"), "cli/src/main/dist/bin");

    @TempDir
    private Path folder;

    @Test
    void aThousandPuzzlesTakeUnderFiveSecondsAndTenTimesAsManyUnderTwelveTimesThat() throws Exception {
        double thousand = seconds(1_000);

        assertThat(thousand).isLessThan(5);
        assertThat(seconds(10_000)).isLessThan(12 * thousand);
    }

    private double seconds(int count) throws Exception {
        String puzzles = Invocation.of("generate", "--count", String.valueOf(count), "--seed", "1")
                .out();
        Path pdf = folder.resolve("book.pdf");
        ProcessBuilder book = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@" + OPTIONS.resolve("command.options"),
                        "@" + OPTIONS.resolve("book.options"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Nonet.class.getName(),
                        "book",
                        Files.writeString(folder.resolve("puzzles.txt"), puzzles)
                                .toString(),
                        "--page=6x9in",
                        "--chapters=level",
                        "--output=" + pdf)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        long start = System.nanoTime();
        assertThat(book.start().waitFor()).isZero();
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.printf(Locale.ROOT, "%,d puzzles: %.1f s, %.1f MB%n", count, seconds, Files.size(pdf) / 1e6);
        return seconds;
    }
}
