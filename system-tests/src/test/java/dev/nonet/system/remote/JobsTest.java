package dev.nonet.system.remote;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nonet.cli.Invocation;
import dev.nonet.results.deliver.Delivering;
import dev.nonet.results.deliver.Outbox;
import dev.nonet.results.http.HttpSettings;
import dev.nonet.store.select.ExportFormat;
import dev.nonet.system.pipeline.Api;
import dev.nonet.system.pipeline.Pipeline;
import dev.nonet.system.pipeline.SampleBook;
import dev.nonet.testkit.Samples;
import dev.nonet.testkit.SlowSolver;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code generate} and {@code derive} on the workers, held against the same commands on this machine. */
class JobsTest {
    @TempDir
    static Path folder;

    private static Pipeline pipeline;
    private static String book;

    @BeforeAll
    static void start() throws IOException {
        // A job needs no ingest.
        pipeline = new Pipeline(folder);
        startResults().startWorker();
        book = Files.writeString(folder.resolve("book.txt"), SampleBook.text()).toString();
    }

    @AfterAll
    static void stop() {
        pipeline.close();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | generate --count 700 --seed 1 --symmetry rotate180",
                "0 | generate --count 5 --seed 1 --size 6 --rules killer",
                "1 | generate --count 500 --seed 1 --clues 22 --max-attempts 40",
                "0 | generate --count 0 --seed 1"
            })
    void generatedPuzzlesAreThoseOfTheLocalCommandAndHaveTheirAnalyses(int status, String command) {
        Invocation local = Invocation.of(command.split(" ", -1));
        Invocation job = remote(command + " --with structure --wait --submit", command);
        assertThat(job.status()).as(job.err()).isEqualTo(status).isEqualTo(local.status());
        assertThat(job.err()).contains(local.err().replaceFirst("^nonet: ", ""));
        assertThat(job.out()).containsPattern("structure +done");
        String exported = remote("export --format csv", command).out();
        if (local.out().isEmpty()) {
            assertThat(exported).hasLineCount(1);
        } else {
            assertThat(exported)
                    .isEqualTo(Invocation.withInput(local.out(), "solve", "--with", "structure", "--format", "csv")
                            .out());
        }
    }

    @Test
    void severalFilesAreOneRunOfParentsAndThoseThatGiveNothingAreCounted() {
        Invocation job = remote("derive minimal --seed 3 --submit twice --wait", book, book);
        assertThat(job.err()).contains("nothing from 6 of 70 parents: 2 multiple, 2 invalid, 2 unreadable");
        assertThat(job.status()).isEqualTo(1);
        assertThat(exported("twice", "puzzle,parent"))
                .isEqualTo(Invocation.of("derive", "minimal", "--seed", "3", "--to", "csv", book, book)
                        .out());
    }

    @Test
    void oneWorkerAndFourGiveTheSameBytesThoughAParentYieldsMegabytes() throws IOException {
        String table = Files.writeString(
                        folder.resolve("table.csv"),
                        "puzzle,author\n" + SampleBook.line(1) + "," + "Ada ".repeat(40) + "L\n" + SampleBook.line(2)
                                + ",Bo\n")
                .toString();
        String command = "derive shuffles --copies 15000 --seed 1";
        remote(command + " --wait --submit disguises", table);
        assertThat(exported("disguises", "puzzle,parent,author"))
                .isEqualTo(Invocation.of((command + " --to csv " + table).split(" ", -1))
                        .out());
        String withOne = remote("export --format csv disguises").out();
        pipeline.api()
                .send(pipeline.api()
                        .request("collections/" + pipeline.api().awaitState("disguises", "done"))
                        .DELETE());
        pipeline.startWorker().startWorker().startWorker();
        remote(command + " --wait --submit disguises", table);
        pipeline.stopWorkers();
        pipeline.startWorker();
        assertThat(remote("export --format csv disguises").out()).isEqualTo(withOne);
    }

    @Test
    void aJobGoesOnAfterACancellationAndARestart() throws IOException {
        String command = "generate --count 25000 --seed 2";
        remote(command + " --submit stopped");
        Api api = pipeline.api();
        JsonNode begun = api.awaitCollection("stopped", job -> job.get("stored").asLong() > 0);
        JsonNode cancelled =
                Api.parse(api.send(api.request("collections/" + begun.get("id").asText() + "/cancel")
                                .POST(BodyPublishers.noBody()))
                        .body());
        assertThat(cancelled.get("state").asText()).isEqualTo("cancelled");
        assertThat(cancelled.at("/job/percent").asInt()).isLessThan(100);
        remote("resume stopped");
        pipeline.stopResults();
        startResults().api().awaitState("stopped", "done");
        assertThat(remote("export --format line stopped").out())
                .isEqualTo(Invocation.of(command.split(" ", -1)).out());
    }

    @Test
    void aLongJobShowsItsTimeLeftAndHoldsUpNoPlainFile() throws IOException {
        remote("generate --count 100000000 --seed 5 --submit endless");
        Api api = pipeline.api();
        api.awaitCollection("endless", job -> job.get("seconds_left").asLong() > 0);

        pipeline.startIngest().drop("plain.txt", Samples.lines(1, 1000));
        api.awaitState("plain.txt", "done");
        pipeline.stopIngest();

        assertThat(api.collections("endless").get(0).get("state").asText()).isEqualTo("solving");
        assertThat(remote("cancel endless").status()).isZero();
    }

    @Test
    void aJobEndsInTheOutboxWithItsAnalyses() {
        remote("generate --count 20 --seed 6 --with structure --submit boxed");
        Api.eventually(() -> folder.resolve("outbox/boxed.summary.json"), Files::exists);

        assertThat(folder.resolve("outbox/boxed.results.csv"))
                .content()
                .contains("redundant_clues")
                .isEqualTo(remote("export --format csv boxed").out());
    }

    @Test
    void aJobOfDaysIsRefusedWithItsEstimate() throws IOException {
        String parents = Files.writeString(folder.resolve("parents.txt"), Samples.lines(1, 100_000))
                .toString();

        assertThat(remote("derive neighbours --remove 2 --add 2 --max-days 1 --submit long", parents)
                        .err())
                .contains("days", "raise --max-days from 1");
        assertThat(pipeline.api().collections("long")).isEmpty();
    }

    @Test
    void parentsAreSelectedFromACollection() {
        remote("generate --count 50 --seed 4 --wait --submit first");
        String selection = " --clues 24-25 --sort -index --limit 3";
        remote("derive neighbours --wait --submit second --from first" + selection);
        String parents = remote("export --format line first" + selection).out();
        assertThat(exported("second", "puzzle,parent"))
                .isEqualTo(Invocation.withInput(parents, "derive", "neighbours", "--to", "csv")
                        .out());
        assertThat(exported("second", "line").lines().skip(1).distinct())
                .containsExactlyElementsOf(remote("export --format csv --columns index first" + selection)
                        .out()
                        .lines()
                        .skip(1)
                        .toList());
        assertThat(remote("derive expanded --wait --submit nothing --from first --clues 80")
                        .out())
                .containsPattern("nothing +done +0");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "kind=generate&clues=16 | fewer than 17 clues",
                "kind=generate&count=2000000000 | at most 1,000,000,000",
                "kind=generate&copies=2 | no parameter 'copies'",
                "kind=shuffles | --copies must be at least 1",
                "kind=neighbours&remove=3 | from 0 to 2",
                "kind=minimal&all=true | the limit for a job",
                "kind=other | one of generate"
            })
    void anImpossibleJobIsRefusedAtOnce(String query, String reason) {
        Api api = pipeline.api();
        String solution = SlowSolver.solutions(SampleBook.line(1), 1).get(0);
        HttpResponse<String> answer =
                api.send(api.request("jobs?name=refused&" + query).POST(BodyPublishers.ofString(solution)));
        assertThat(answer.statusCode()).isEqualTo(400);
        assertThat(answer.body()).contains(reason);
        assertThat(api.collections("refused")).isEmpty();
    }

    @Test
    void anOptionThatWouldHaveNoEffectIsRefused() {
        assertThat(Invocation.of("generate", "--wait").err()).contains("--wait needs --submit");
        assertThat(Invocation.of("derive", "expanded", book, "--clues", "17").err())
                .contains("--clues needs --submit");
        assertThat(remote("derive expanded --submit x -o out.txt", book).err()).contains("--output has no use");
        assertThat(remote("derive expanded --submit x --from y", book).err()).contains("not both");
    }

    private static Pipeline startResults() throws IOException {
        Outbox outbox = new Outbox(folder.resolve("outbox"), ExportFormat.CSV);
        return pipeline.startResults(
                HttpSettings.open(Pipeline.ANY_PORT), new Delivering.Settings(Optional.of(outbox), Optional.empty()));
    }

    private static String exported(String name, String columns) {
        return remote("export --format csv --columns", columns, name).out();
    }

    /** The words of {@code command}, and then arguments that may hold spaces. */
    private static Invocation remote(String command, String... more) {
        return Invocation.withEnvironment(
                Map.of("NONET_URL", pipeline.api().url()),
                Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(more))
                        .toArray(String[]::new));
    }
}
