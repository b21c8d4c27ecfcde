package dev.nonet.system.pipeline;

import static dev.nonet.system.pipeline.Api.eventually;
import static dev.nonet.testkit.Samples.A;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.results.http.HttpSettings;
import dev.nonet.testkit.Samples;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Collections that are cancelled, deleted, or met by services that start late. */
class LifecycleTest {
    static final String PUZZLES = Samples.lines(1, 13_000);

    @TempDir
    Path folder;

    Pipeline pipeline;

    @BeforeEach
    void connect() throws IOException {
        pipeline = new Pipeline(folder);
    }

    @AfterEach
    void stop() {
        pipeline.close();
    }

    @Test
    void anUploadWaitsThroughARestartForIngestAndThenForAWorkerAndSaysSo() throws IOException {
        String id = pipeline.startResults().api().upload("../../late.txt", "", PUZZLES);
        pipeline.stopResults();
        Api api = pipeline.startResults().api();
        api.awaitCollection(id, found -> found.get("waiting_for").asText().contains("ingest is not running"));

        pipeline.startIngest();
        api.awaitCollection(id, found -> found.get("waiting_for").asText().contains("no worker is running"));
        pipeline.startWorker();

        api.awaitState(id, "done");
        assertThat(api.json("collections/" + id).get("repeat").asBoolean()).isFalse();
        assertThat(pipeline.inbox().resolve("done/uploads/_._.._late.txt")).hasContent(PUZZLES);
        assertThat(pipeline.data().resolve("results/uploads")).isEmptyDirectory();
    }

    @Test
    void aCancelledCollectionStaysCancelledUntilItIsDroppedAgain() throws IOException {
        Api api = pipeline.startResults().startIngest().api();
        String id = api.awaitState(api.upload("list.txt", "", PUZZLES), "solving");

        api.send(api.request("collections/" + id + "/cancel").POST(BodyPublishers.noBody()));
        pipeline.startWorker();
        api.awaitState(api.upload("behind.txt", "", A), "done");
        assertThat(api.json("collections/" + id).get("state").asText()).isEqualTo("cancelled");

        pipeline.drop("list.txt", PUZZLES);
        api.awaitState(id, "done");
        assertThat(api.text("collections/" + id + "/export"))
                .isEqualTo(Invocation.withInput(PUZZLES, "solve", "--format", "csv")
                        .out());
    }

    @Test
    void aDeletedCollectionLeavesNothingAndItsLateChunksDoNotBringItBack() throws IOException {
        Api api = pipeline.startResults().startIngest().api();
        String id = api.awaitState(api.upload("list.txt", "", PUZZLES), "solving");

        assertThat(api.send(api.request("collections/" + id).DELETE()).statusCode())
                .isEqualTo(204);
        pipeline.startWorker();
        String behind = api.awaitState(api.upload("behind.txt", "", A), "done");
        assertThat(api.send(api.request("collections/" + id)).statusCode()).isEqualTo(404);

        api.send(api.request("collections/" + behind).DELETE());
        assertThat(api.send(api.request("puzzles/" + A)).statusCode()).isEqualTo(404);
        assertThat(pipeline.data().resolve("results/chunks")).isEmptyDirectory();
        api.awaitState(api.upload("list.txt", "", PUZZLES), "done");
    }

    @Test
    void aCollectionGoesOnWhenOneOfItsTwoFilesGrows() throws IOException {
        Api api = pipeline.startResults().startIngest().api();
        pipeline.drop("steady.txt", PUZZLES);
        pipeline.drop("growing.txt", PUZZLES);
        String id = api.awaitCollection(
                        "steady.txt", found -> found.get("drops").asInt() == 2)
                .get("id")
                .asText();
        Path archived = eventually(() -> pipeline.inbox().resolve("done/growing.txt"), Files::exists);

        Files.writeString(archived, A + "\n", StandardOpenOption.APPEND);
        api.awaitCollection("growing.txt", found -> found.get("total").asInt() == 13_001);

        assertThat(api.json("collections/" + id).get("state").asText()).isEqualTo("solving");
        pipeline.startWorker();
        api.awaitState(id, "done");
    }

    @Test
    void resultsAndHistorySurviveARestart() throws IOException {
        Api before = pipeline.startResults().startWorker().startIngest().api();
        String id = before.awaitState(before.upload("list.txt", "", PUZZLES), "done");
        String export = before.text("collections/" + id + "/export");
        assertThat(before.text("/metrics")).contains("nonet_results_puzzles_total{status=\"unique\"} 13000");

        pipeline.stopResults();
        Api after = pipeline.startResults().api();

        assertThat(after.text("collections/" + id + "/export")).isEqualTo(export);
        eventually(
                () -> after.json("stats")
                        .at("/throughput/store")
                        .valueStream()
                        .mapToLong(rate -> rate.asLong())
                        .sum(),
                stored -> stored == 13_000);
    }

    @Test
    void anUploadThatIsTooLargeOrCutOffLeavesNothingBehind() throws IOException {
        Api api = pipeline.startResults(
                        new HttpSettings(Pipeline.ANY_PORT, Optional.empty(), Optional.empty(), Set.of(), 1000))
                .api();
        byte[] tooLarge = Samples.lines(2, 20).getBytes(UTF_8);

        assertThat(api.send(api.request("collections").POST(BodyPublishers.ofByteArray(tooLarge)))
                        .statusCode())
                .isEqualTo(413);
        assertThat(api.send(api.request("collections")
                                .POST(BodyPublishers.fromPublisher(BodyPublishers.ofByteArray(tooLarge))))
                        .body())
                .contains("limit of 1000 bytes");
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(api.url()).getPort())) {
            socket.getOutputStream()
                    .write(("POST /api/v1/collections HTTP/1.1\r\nHost: localhost\r\nContent-Length: 900\r\n\r\n" + A)
                            .getBytes(UTF_8));
            socket.shutdownOutput();
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 400");
        }

        assertThat(api.collections("")).isEmpty();
        assertThat(pipeline.data().resolve("results/tmp")).isEmptyDirectory();
        assertThat(pipeline.data().resolve("results/uploads")).isEmptyDirectory();
    }
}
