package dev.nonet.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nonet.cli.Invocation;
import dev.nonet.testkit.PublicData;
import dev.nonet.testkit.RandomPuzzles;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A million seeded records of every status, and their export from a run that nothing disturbed. Made once. */
final class Corpus {
    static final int RECORDS = 1_000_000;
    static final String ANALYSES = "canonical";

    private static Path file;
    private static Path export;
    private static Path analysed;

    private Corpus() {}

    static synchronized Path file() throws IOException {
        if (file == null) {
            file = write(temporary("corpus.txt"), RECORDS, mixed());
        }
        return file;
    }

    /** From {@code up} with the vector kernel, where the disturbed runs have the scalar one. */
    static synchronized Path undisturbedExport() throws IOException {
        if (export == null) {
            try (Stage stage = new Stage("undisturbed")) {
                Path classList = stage.data("classes.txt");
                stage.runWith(Jvm.full("-XX:DumpLoadedClassList=" + classList));
                Child up = stage.up();
                Dropped dropped = stage.drop(file());
                Path written = dropped.export(temporary("undisturbed.csv"));
                requireEveryStatus(dropped.now());
                try (Stream<String> rows = Files.lines(written)) {
                    assertThat(rows.count()).isEqualTo(RECORDS + 1);
                }
                assertThat(up.terminate()).isZero();
                Jvm.share(classList);
                export = written;
            }
        }
        return export;
    }

    /** With {@link #ANALYSES}, from {@code solve}. */
    static synchronized Path analysedExport() throws IOException {
        if (analysed == null) {
            Path written = temporary("analysed.csv");
            Invocation.of("solve", "--with", ANALYSES, "--format", "csv", "-o", written.toString(), file().toString());
            analysed = written;
        }
        return analysed;
    }

    /** Line by line: most are proper puzzles, and a few are damaged, cut short, ambiguous or named. */
    static IntFunction<String> mixed() {
        RandomPuzzles random = new RandomPuzzles(Plan.SEED);
        List<String> seeds = Stream.generate(random::minimal).limit(200).toList();
        return line -> {
            String puzzle = random.shuffled(seeds.get(line % seeds.size()));
            return switch (line % 997) {
                case 100, 200, 300, 400 -> random.damaged(puzzle);
                case 500 -> puzzle.substring(1);
                case 600 -> puzzle.replaceFirst("\\d", ".");
                case 700 -> puzzle + " Rätsel " + line;
                default -> puzzle;
            };
        };
    }

    /** Shuffled copies of the hardest public puzzles. Skips the test where there is no public data. */
    static IntFunction<String> hardest() throws IOException {
        List<String> seeds = Pattern.compile("[0-9.]{81}")
                .matcher(Files.readString(PublicData.path("bench/hardest.txt")))
                .results()
                .map(MatchResult::group)
                .toList();
        RandomPuzzles random = new RandomPuzzles(Plan.SEED);
        return line -> random.shuffled(seeds.get(line % seeds.size()));
    }

    static Path write(Path file, int count, IntFunction<String> lines) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int line = 0; line < count; line++) {
                out.append(lines.apply(line)).append('\n');
            }
        }
        return file;
    }

    private static void requireEveryStatus(JsonNode collection) {
        for (String status : List.of("unique", "multiple", "unsolvable", "invalid", "unreadable")) {
            assertThat(collection.get("counts").path(status).asLong())
                    .as(status)
                    .isPositive();
        }
        assertThat(collection.get("counts").path("gave_up").asLong()).isZero();
        assertThat(collection.get("errors").asLong()).isZero();
    }

    private static Path temporary(String name) throws IOException {
        Path path = Files.createDirectories(Plan.FOLDER).resolve(name);
        Files.deleteIfExists(path);
        path.toFile().deleteOnExit();
        return path;
    }
}
