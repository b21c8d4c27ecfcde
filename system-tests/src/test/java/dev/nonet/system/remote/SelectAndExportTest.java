package dev.nonet.system.remote;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nonet.cli.Invocation;
import dev.nonet.system.pipeline.Pipeline;
import dev.nonet.testkit.RandomPuzzles;
import dev.nonet.testkit.Samples;
import dev.nonet.testkit.SlowSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A local command and the server give the same bytes, also for analyses that were added later. */
class SelectAndExportTest {
    static final String WITH = "rating,canonical,grid,structure";

    @TempDir
    static Path folder;

    static Pipeline pipeline;

    @BeforeAll
    static void submit() throws IOException {
        RandomPuzzles puzzles = new RandomPuzzles(1);
        Random random = new Random(1);
        List<String> pool = Stream.generate(() -> puzzles.withClues(34 + random.nextInt(9)))
                .limit(60)
                .toList();
        for (String name : List.of("book", "old1", "old2")) {
            StringBuilder csv = new StringBuilder("puzzle,solution,author\n");
            for (int row = 0; row < (name.equals("book") ? 150 : 10); row++) {
                String puzzle = pool.get(random.nextInt(pool.size()));
                puzzle = random.nextBoolean() ? puzzle : puzzles.shuffled(puzzle);
                csv.append(puzzle + ","
                        + (row % 9 == 0
                                ? Samples.A_SOLVED
                                : SlowSolver.solutions(puzzle, 1).get(0)) + ",=a" + row % 4 + "\n");
            }
            Files.writeString(
                    folder.resolve(name), csv + "1234............,,small\n" + Samples.A.substring(1) + ",,short\n");
        }
        pipeline = Pipeline.running(folder.resolve("pipeline"));
        assertThat(remote("submit " + folder.resolve("book") + " " + folder.resolve("old1") + " "
                                + folder.resolve("old2") + " --with canonical")
                        .status())
                .isZero();
        Invocation analysed = remote("analyse book old1 old2 --wait --with " + WITH);
        assertThat(analysed.out()).contains("rating,canonical,grid,structure");
    }

    @AfterAll
    static void stop() {
        pipeline.close();
    }

    @Test
    void analysesThatAreAddedKeepTheCollectionAndEqualThoseOfSolve() {
        assertThat(pipeline.api().collections("book")).hasSize(1);
        assertThat(remote("export book").out())
                .isEqualTo(Invocation.of(
                                "solve",
                                "--format",
                                "csv",
                                "--with",
                                WITH,
                                folder.resolve("book").toString())
                        .out());
    }

    @Test
    void randomSelectionsGiveTheSameBytesAtAnyNumberOfThreads() throws IOException {
        List<List<String>> choices = List.of(
                List.of(
                        "",
                        "--status unique",
                        "--solution-check wrong",
                        "--redundant-clues 12-",
                        "--minimal false --rule classic"),
                List.of(
                        "",
                        "--not-in @old1 --not-in @old2",
                        "--in @old1 --in @old2 --by solution",
                        "--duplicates skip --by solution",
                        "--repeats later"),
                List.of("", "--sample 20 --seed 3", "--sample 4 --per author", "--split a=0.75,b=0.25 --per level"),
                List.of("", "--sort -rating", "--sort technique --limit 9", "--hardest 5"),
                List.of("", "--columns puzzle,author,er"));
        Random random = new Random(2);
        for (int round = 0; round < 16; round++) {
            String format = List.of("csv", "jsonl", "xlsx", "parquet").get(round % 4);
            String selection = choices.stream()
                    .map(any -> any.get(random.nextInt(any.size())))
                    .collect(Collectors.joining(" "));
            Path exported = folder.resolve("exported." + format);
            Path selected = folder.resolve("selected." + format);
            Invocation export = remote("export book -o " + exported + " " + selection.replace("@", ""));
            Invocation select =
                    Invocation.of(words("select " + folder.resolve("book") + " --with " + WITH + " --threads "
                            + (1 + round % 3) + " -o " + selected + " " + selection.replace("@", folder + "/")));

            assertThat(List.of(export.status(), select.status()))
                    .as(selection + export.err() + select.err())
                    .containsOnly(0);
            assertThat(selected).as(selection).hasSameBinaryContentAs(exported);
        }
    }

    @Test
    void aSplitIsWrittenAsAFileForEachPart() {
        remote("export book --status unique --split a=0.5,b=0.5 -o " + folder.resolve("far-{split}.txt"));
        Invocation.of(words("select " + folder.resolve("book") + " --status unique --split a=0.5,b=0.5 -o "
                + folder.resolve("near-{split}.txt")));
        for (String part : List.of("a", "b")) {
            assertThat(folder.resolve("near-" + part + ".txt"))
                    .isNotEmptyFile()
                    .hasSameTextualContentAs(folder.resolve("far-" + part + ".txt"));
        }
    }

    @Test
    void eachFieldOfAnAnalysisHasItsHistogram() {
        String id = pipeline.api().awaitState("book", "done");
        JsonNode fields = pipeline.api().json("collections/" + id).at("/statistics/fields");
        JsonNode redundant = fields.valueStream()
                .filter(field -> field.get("name").asText().equals("redundant_clues"))
                .findFirst()
                .orElseThrow();

        assertThat(redundant.get("bars"))
                .hasSizeGreaterThan(3)
                .allSatisfy(bar -> assertThat(pipeline.api()
                                .json("collections/" + id + "/results?count=true&redundant_clues=" + bar.get("min"))
                                .get("matching"))
                        .isEqualTo(bar.get("count")));
    }

    private static Invocation remote(String line) {
        return Invocation.withEnvironment(Map.of("NONET_URL", pipeline.api().url()), words(line));
    }

    private static String[] words(String line) {
        return line.strip().split(" +", -1);
    }
}
