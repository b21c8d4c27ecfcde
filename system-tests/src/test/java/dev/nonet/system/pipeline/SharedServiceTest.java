package dev.nonet.system.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nonet.cli.Invocation;
import dev.nonet.results.http.HttpSettings;
import dev.nonet.testkit.Samples;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A service that several people use: the read-only token, small requests, waiting, and backups. */
class SharedServiceTest {
    @TempDir
    static Path folder;

    static Pipeline pipeline;
    static Api api;
    static String id;

    @BeforeAll
    static void start() throws IOException {
        var http = new HttpSettings(Pipeline.ANY_PORT, Optional.of("full"), Optional.of("read"), Set.of(), 1 << 20);
        pipeline = new Pipeline(folder).startResults(http).startWorker().startIngest();
        api = pipeline.api();
        id = Api.parse(send("full", "POST", "collections?name=a.txt", Samples.lines(1, 5))
                        .body())
                .get("id")
                .asText();
        assertThat(Api.parse(send("read", "GET", "collections/" + id + "?wait=120", "")
                                .body())
                        .get("state")
                        .asText())
                .isEqualTo("done");
    }

    @AfterAll
    static void stop() {
        pipeline.close();
    }

    @Test
    void noRouteChangesAnythingWithTheReadOnlyToken() {
        String before = send("read", "GET", "collections", "").body()
                + send("read", "GET", "collections/" + id + "/export", "").body();
        Set<String> refused = new TreeSet<>();
        for (Map.Entry<String, JsonNode> path : Api.parse(
                        send("read", "GET", "openapi.json", "").body())
                .get("paths")
                .properties()) {
            for (Map.Entry<String, JsonNode> operation : path.getValue().properties()) {
                String address = path.getKey()
                        .replace("{id}", id)
                        .replace("{puzzle}", Samples.A)
                        .replace("{index}", "1");
                String query = address.endsWith(id + "/analyses") ? "?with=grid" : "";
                if (send("read", operation.getKey().toUpperCase(Locale.ROOT), address + query, Samples.B)
                                .statusCode()
                        == 403) {
                    refused.add(operation.getValue().get("operationId").asText());
                }
            }
        }

        assertThat(send("read", "GET", "collections", "").body()
                        + send("read", "GET", "collections/" + id + "/export", "")
                                .body())
                .isEqualTo(before);
        assertThat(refused)
                .contains(
                        "upload",
                        "deleteCollection",
                        "cancelCollection",
                        "resumeCollection",
                        "analyseCollection",
                        "backUp")
                .doesNotContain("export", "solve", "move", "lookUp");
        assertThat(send("read", "GET", "session", "").body()).contains("\"read\"");
    }

    @Test
    void aFewPuzzlesAreSolvedAtOnceAndMoreAreRefused() {
        String body = Samples.A + "\n" + Samples.CLASHING + "\n";
        List<JsonNode> expected = Invocation.withInput(body, "solve", "--format", "jsonl", "--with", "rating")
                .out()
                .lines()
                .map(Api::parse)
                .toList();

        assertThat(Api.parse(send("read", "POST", "solve?with=rating", body).body())
                        .get("results"))
                .containsExactlyElementsOf(expected);
        assertThat(send("read", "POST", "solve", body.repeat(500)).statusCode()).isEqualTo(200);
        assertThat(send("read", "POST", "solve", body.repeat(500) + Samples.B).statusCode())
                .isEqualTo(413);
        assertThat(Api.parse(send("read", "GET", "collections", "").body()).get("collections"))
                .hasSize(1);
    }

    @Test
    void aBackupIsRestoredAndOldCollectionsAreDeleted(@TempDir Path elsewhere) throws IOException {
        String backup = elsewhere.resolve("backup.zip").toString();
        assertThat(Invocation.of("backup", "-o", backup, "--url", api.url(), "--token", "full")
                        .status())
                .isZero();
        assertThat(Invocation.of(
                                "restore",
                                backup,
                                "--data",
                                elsewhere.resolve("data").toString())
                        .status())
                .isZero();

        try (Pipeline restored = new Pipeline(elsewhere).startResults()) {
            assertThat(restored.api().text("collections/" + id + "/export"))
                    .isEqualTo(send("read", "GET", "collections/" + id + "/export", "")
                            .body());
            assertThat(Invocation.of(
                                    "delete",
                                    "--older-than",
                                    "1",
                                    "--url",
                                    restored.api().url())
                            .err())
                    .contains("no collection is older");
            assertThat(Invocation.of(
                                    "delete",
                                    "--older-than",
                                    "0s",
                                    "--url",
                                    restored.api().url())
                            .err())
                    .contains("deleted a.txt");
            assertThat(elsewhere.resolve("data/results/chunks")).isEmptyDirectory();
        }
    }

    private static HttpResponse<String> send(String token, String method, String path, String body) {
        return api.send(api.request(path)
                .header("Authorization", "Bearer " + token)
                .method(method, method.equals("POST") ? BodyPublishers.ofString(body) : BodyPublishers.noBody()));
    }
}
