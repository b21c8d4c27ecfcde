package dev.nonet.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nonet.cli.Invocation;
import dev.nonet.system.pipeline.Api;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** {@code kill -9} of each process that a job needs, while it is making puzzles. */
@Tag("faults")
class JobKillTest {
    private static final int GENERATED = 100_000;
    private static final int PARENTS = 1500;

    @Test
    void aJobEndsAsTheLocalCommandDoes() throws IOException {
        try (Stage stage = new Stage("kill-job")) {
            Child broker = stage.broker(Map.of());
            Child results = stage.results();
            Child worker = stage.worker("worker");
            Api api = stage.api();

            String generated = Invocation.of("generate", "--seed=7", "--count=" + GENERATED)
                    .out();
            String id =
                    runUnderKills(api, "generate", "&seed=7&count=" + GENERATED, "", List.of(results, worker, broker));
            assertSame(
                    api.text("collections/" + id + "/export"),
                    Invocation.withInput(generated, "solve", "--format=csv").out());

            String parents = generated.lines().limit(PARENTS).collect(Collectors.joining("\n"));
            id = runUnderKills(api, "neighbours", "", parents, List.of(worker, results));
            assertSame(
                    api.text("collections/" + id + "/export?columns=puzzle,parent"),
                    Invocation.withInput(parents, "derive", "neighbours", "--to=csv")
                            .out());
        }
    }

    /** Returns the id of the collection, which is named after its kind. */
    private static String runUnderKills(Api api, String kind, String options, String body, List<Child> victims) {
        Wait.until(
                "the job is taken",
                () -> api.send(api.request("jobs?kind=" + kind + options).POST(BodyPublishers.ofString(body)))
                                .statusCode()
                        == 202);
        for (Child victim : victims) {
            Wait.until("the server answers", () -> !api.collections(kind).isEmpty());
            long before = job(api, kind).get("stored").asLong();
            Wait.until("it has moved on", () -> job(api, kind).get("stored").asLong() > before);
            assertThat(job(api, kind).get("state").asText())
                    .as("before %s is killed", victim)
                    .isEqualTo("solving");
            victim.kill();
            victim.start();
        }
        Wait.until("it is done", () -> job(api, kind).get("state").asText().equals("done"));
        return job(api, kind).get("id").asText();
    }

    /** A failure should not print megabytes. */
    private static void assertSame(String exported, String local) {
        assertThat(Arrays.mismatch(exported.toCharArray(), local.toCharArray()))
                .as("where the export differs from the local output")
                .isEqualTo(-1);
    }

    private static JsonNode job(Api api, String name) {
        return api.collections(name).get(0);
    }
}
