package dev.nonet.system.remote;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Sets;
import dev.nonet.cli.Invocation;
import dev.nonet.store.select.Selection;
import dev.nonet.system.pipeline.Api;
import dev.nonet.system.pipeline.Pipeline;
import dev.nonet.system.pipeline.SampleBook;
import dev.nonet.testkit.SlowSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands against a running pipeline. */
class RemoteCommandsTest {
    @TempDir
    static Path folder;

    private static Pipeline pipeline;
    private static Invocation submitted;

    @BeforeAll
    static void submitTheBook() throws IOException {
        pipeline = Pipeline.running(folder);
        submitted = nonet("submit", file("book.txt", SampleBook.text()), "--with", "rating,canonical", "--wait");
        nonet("submit", file("sample.txt", SampleBook.lines(2, 4)), "--wait");
    }

    @AfterAll
    static void stop() {
        pipeline.close();
    }

    @Test
    void submitWaitsAndTellsOfAnUnreadableRecordByItsExitStatus() {
        assertThat(submitted.out())
                .containsPattern(
                        "book.txt +rating,canonical +done +35 +32 unique, 1 multiple, 1 invalid, 1 unreadable");
        assertThat(submitted.status()).isEqualTo(1);
    }

    @Test
    void aPuzzleWithTwoSolutionsFailsOnlyAStrictSubmit() throws IOException {
        String file = file("loose.txt", SampleBook.lines(SampleBook.SOUND, SampleBook.MULTIPLE_LINE));
        assertThat(nonet("submit", file, "--wait").status()).isZero();
        assertThat(nonet("submit", file, "--strict").status()).isEqualTo(1);
    }

    @Test
    void aWrongSuppliedSolutionIsToldAndFailsOnlyAStrictSubmit() throws IOException {
        String wrong = SlowSolver.solutions(SampleBook.line(16), 1).get(0);
        String file = file("answers.csv", "puzzle,solution\n" + SampleBook.line(15) + "," + wrong + "\n");
        Invocation run = nonet("submit", file, "--wait");
        assertThat(run.err()).contains("1 unique; 1 wrong supplied solution");
        assertThat(run.status()).isZero();
        assertThat(nonet("submit", file, "--strict").status()).isEqualTo(1);
    }

    @Test
    void theEndingOfAnExportNeverMisleads() {
        String workbook = folder.resolve("report.xlsx").toString();
        assertThat(nonet("export", "sample.txt", "-o", workbook).status()).isZero();
        assertThat(Invocation.of("convert", workbook, "--to", "line")).satisfies(run -> {
            assertThat(run.err()).contains("in xlsx");
            assertThat(run.out()).isEqualTo(SampleBook.lines(2, 4));
        });
        Path packed = folder.resolve("report.csv.gz");
        assertThat(nonet("export", "sample.txt", "-o", packed.toString()).err()).contains("there is no such export");
        assertThat(packed).doesNotExist();
    }

    @Test
    void anOverlapSaysWhenItCannotSeeThroughDisguises() {
        assertThat(nonet("export", "book.txt", "--not-in", "sample.txt").err())
                .contains("sample.txt was not submitted with canonical, so only exact copies are found");
        assertThat(nonet("export", "book.txt", "--not-in", "sample.txt", "--by", "puzzle")
                        .err())
                .isEmpty();
        assertThat(nonet("duplicates", "book.txt", "--by", "puzzle").err())
                .endsWith("holds 1 puzzle more than once, counting exact copies only\n");
    }

    @Test
    void submitReadsStandardInputUnderAnyName() {
        String name = "a&b='c' <d>+é;--%.txt";
        Invocation run =
                Invocation.withInput(SampleBook.lines(5, 7), "submit", "--name", name, "--wait", "--json", url());
        assertThat(Api.parse(run.out()).at("/collections/0/counts/unique").asInt())
                .isEqualTo(3);
        assertThat(json("status", name).get("name").asText()).isEqualTo(name);
    }

    @Test
    void submitTakesAFolderAndGoesOnPastAFileThatIsRefused() throws IOException {
        file("shelf/a-empty.txt", "");
        file("shelf/.hidden.txt", SampleBook.lines(8, 8));
        file("shelf/~$open.xlsx", SampleBook.lines(14, 14));
        file("shelf/deeper/b.txt", SampleBook.lines(9, 9));
        Invocation run = nonet("submit", folder.resolve("shelf").toString());
        assertThat(run.err()).contains("a-empty.txt: the file is empty");
        assertThat(run.out()).contains("b.txt").doesNotContain("hidden", "open.xlsx");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void statusShowsThePipelineAndOneCollection() {
        assertThat(nonet("status").out()).contains("Backlog", "KERNEL", "book.txt", "sample.txt");
        assertThat(json("status").get("collections").findValuesAsText("name")).contains("book.txt");
        assertThat(nonet("status", "book.txt").out()).contains("32 unique", "on the Sudoku Explainer 1.2.1 scale");
    }

    @Test
    void submitSaysWhenANameIsTaken() throws IOException {
        Invocation first = nonet("submit", file("one/same.txt", SampleBook.lines(14, 15)));
        Invocation second = nonet("submit", file("two/same.txt", SampleBook.lines(15, 16)));

        assertThat(first.err()).doesNotContain("another collection");
        assertThat(second.err()).contains("another collection is named same.txt too");
    }

    @Test
    void queryShowsTheFindingsThatItSortsAndFiltersBy() throws IOException {
        nonet("submit", file("deep.txt", SampleBook.lines(16, 18)), "--with", "depth", "--wait");

        assertThat(nonet("query", "deep.txt", "--te-depth", "0-", "--sort=-backdoor")
                        .out())
                .containsPattern("GUESSES +TE_DEPTH +BACKDOOR +PUZZLE");
    }

    @Test
    void queryTellsWhichPuzzlesAreBrokenAndWhy() {
        assertThat(nonet("query", "book.txt", "--status", "broken").out().lines())
                .satisfiesExactly(
                        head -> assertThat(head).contains("LINE", "STATUS", "DETAIL"),
                        row -> assertThat(row).contains("31  multiple", "two solutions differ at"),
                        row -> assertThat(row).contains("32  invalid", "6 at r1c1 and r1c3"),
                        row -> assertThat(row).contains("33  unreadable", "80 cells"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --status invalid --status multiple | 31 32
            --clues -16                        | 32
            --index 3-5 --sort -index          | 5 4 3
            --repeats all                      | 1 34
            --duplicates later                 | 34 35
            --in sample.txt                    | 2 3 4
            --not-in sample.txt --limit 2      | 1 5
            --limit 2 --after 2                | 3 4
            """)
    void filtersChooseTheResults(String options, String indexes) {
        assertThat(json(("query book.txt " + options).split(" ")).findValuesAsText("index"))
                .containsExactly(indexes.split(" "));
    }

    @Test
    void everyFilterOfTheApiIsAnOptionThatReachesIt() {
        for (String filter : Sets.difference(Set.copyOf(Selection.PARAMETERS), Set.of("part"))) {
            Invocation run = nonet("query", "book.txt", "--" + filter.replace('_', '-') + "=nonsense");
            assertThat(run.out()).as(filter).isEmpty();
            assertThat(run.err())
                    .containsAnyOf(
                            filter + "=nonsense is not valid",
                            "id 'nonsense'",
                            "'nonsense' is not a boolean",
                            "no result matches");
        }
    }

    @Test
    void queryFindsAPuzzleInEveryCollection() {
        assertThat(nonet("query", SampleBook.line(2).replace('.', '0')).out())
                .contains(
                        "book.txt",
                        "sample.txt",
                        SlowSolver.solutions(SampleBook.line(2), 1).get(0));
        assertThat(nonet("query", ".".repeat(81)).status()).isEqualTo(1);
        assertThat(nonet("query", ".".repeat(80))).satisfies(run -> {
            assertThat(run.err()).contains("80");
            assertThat(run.status()).isEqualTo(2);
        });
    }

    @Test
    void theHardestComeAsParquetInOneCommand() throws IOException, SQLException {
        Path parquet = folder.resolve("hardest.parquet");
        assertThat(nonet("export", "book.txt", "--hardest", "5", "-o", parquet.toString())
                        .status())
                .isZero();
        assertThat(Files.readString(parquet, ISO_8859_1)).startsWith("PAR1");
        List<Double> exported = new ArrayList<>();
        try (var database = DriverManager.getConnection("jdbc:duckdb:");
                var statement = database.createStatement();
                var rows = statement.executeQuery("SELECT er FROM '" + parquet + "'")) {
            while (rows.next()) {
                exported.add(rows.getDouble(1));
            }
        }
        assertThat(exported)
                .isEqualTo(json("query", "book.txt", "--limit", "99").findValues("er").stream()
                        .map(JsonNode::asDouble)
                        .sorted(Comparator.reverseOrder())
                        .limit(5)
                        .toList());
    }

    @Test
    void exportWritesToStandardOutput() {
        assertThat(nonet("export", "sample.txt", "--format", "line"))
                .isEqualTo(new Invocation(0, SampleBook.lines(2, 4), ""));
    }

    @Test
    void theEnvironmentChoosesTheServerAndNothingElse() {
        Map<String, String> environment =
                Map.of("NONET_URL", pipeline.api().url(), "NONET_LIMIT", "1", "NONET_NAME", "other");
        assertThat(Invocation.withEnvironment(environment, "export", "sample.txt", "--format", "line"))
                .isEqualTo(new Invocation(0, SampleBook.lines(2, 4), ""));
    }

    @Test
    void duplicatesNamesTheFileAndLineOfEachCopy() {
        Invocation run = nonet("duplicates", "book.txt");
        assertThat(run.out()).containsPattern("2 +2 +book.txt +35 +" + SampleBook.line(SampleBook.DISGUISE_LINE));
        assertThat(run.err()).contains("holds 2 puzzles more than once, counting copies in disguise");
        assertThat(json("duplicates", "sample.txt", "book.txt", "--limit", "2").findValuesAsText("line"))
                .containsExactly("1", "2", "2", "3");
    }

    @Test
    void anAmbiguousNameDeletesNothingAndAnIdPrefixSettlesIt() {
        String older = pipeline.api().upload("twice.txt", "", SampleBook.lines(10, 11));
        String newer = pipeline.api().upload("twice.txt", "", SampleBook.lines(12, 13));

        Invocation ambiguous = nonet("delete", older, "twice.txt");
        assertThat(ambiguous.err()).contains("fits 2 collections", older, newer);
        assertThat(ambiguous.status()).isEqualTo(2);
        assertThat(nonet("delete", older.substring(0, 3)).err()).contains("no collection has the name or id");

        assertThat(nonet("delete", older.substring(0, 6)).status()).isZero();
        assertThat(json("status", "twice.txt").get("id").asText()).isEqualTo(newer);
    }

    private static String file(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), content).toString();
    }

    private static String url() {
        return "--url=" + pipeline.api().url();
    }

    private static Invocation nonet(String... args) {
        return Invocation.of(with(args, url()));
    }

    private static JsonNode json(String... args) {
        Invocation run = nonet(with(args, "--json"));
        assertThat(run.status()).as(run.err()).isZero();
        return Api.parse(run.out());
    }

    private static String[] with(String[] args, String another) {
        return Stream.concat(Stream.of(args), Stream.of(another)).toArray(String[]::new);
    }
}
