package dev.nonet.system.faults;

import static dev.nonet.testkit.Samples.A;
import static dev.nonet.testkit.Samples.B;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nonet.cli.Invocation;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.kafka.KafkaSettings;
import dev.nonet.system.pipeline.Api;
import dev.nonet.system.pipeline.Pipeline;
import dev.nonet.system.pipeline.TestBroker;
import dev.nonet.testkit.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What happens to files while other work, or the lack of a worker, keeps them waiting. */
@Tag("faults")
class WaitingWorkTest {
    private final KafkaSettings settings = KafkaSettings.defaults(TestBroker.address(), Pipeline.newPrefix());
    private Pipeline pipeline;
    private Api api;

    @BeforeEach
    void startWithNoWorker(@TempDir Path folder) throws IOException {
        pipeline = new Pipeline(folder, settings).startResults().startIngest();
        api = pipeline.api();
    }

    @AfterEach
    void stop() {
        pipeline.close();
    }

    @Test
    void aFileThatIsSwappedUnderTheSameSizeAndTimeWhileItIsSentIsSolvedAsWhatItNowIs() throws IOException {
        Path file = pipeline.drop("rating/a.txt", (A + "\n").repeat(1000));
        String first = api.awaitCollection("a.txt", found -> found.get("total").asInt() == 1000)
                .get("id")
                .asText();
        Path other = Files.writeString(pipeline.inbox().resolveSibling("b.txt"), (B + "\n").repeat(1000));
        Files.move(Files.setLastModifiedTime(other, Files.getLastModifiedTime(file)), file, REPLACE_EXISTING);

        pipeline.startWorker();

        String second = api.awaitState("a.txt", "done");
        assertThat(second).isNotEqualTo(first);
        assertThat(api.text("collections/" + second + "/export?format=csv"))
                .contains(B)
                .doesNotContain(A);
        assertThat(api.collections("a.txt")).hasSize(1);
        assertThat(pipeline.inbox().resolve("done/rating/a.txt")).content().startsWith(B);
    }

    @Test
    void uploadsThatWaitTheirTurnAreCountedAndGoThroughKafkaOnce() throws IOException {
        int uploads = 12;
        List<String> ids = new ArrayList<>();
        for (int upload = 0; upload < uploads; upload++) {
            ids.add(api.upload(upload + ".txt", "rating", Samples.lines(upload, 400)));
        }

        ids.forEach(id -> api.awaitCollection(id, found -> found.get("total").asInt() == 400));

        Wait.until(
                "results keeps no upload to send again",
                () -> pipeline.data().resolve("results/uploads").toFile().list().length == 0);
        assertThat(pipeline.inbox().resolve("done")).doesNotExist();
        try (Probe probe = new Probe(settings, Map.of())) {
            assertThat(probe.messagesIn(Topic.UPLOADS)).isEqualTo(uploads);
        }
    }

    @Test
    void smallJobsPassALongRating() throws IOException {
        pipeline.startWorker();
        pipeline.drop("rating/hard.txt", (LongWorkTest.SLOW_TO_RATE + "\n").repeat(20_000));
        long before = storedOf(api.awaitCollection("hard.txt", found -> storedOf(found) > 0));

        pipeline.drop("canonical/one.txt", A + "\n");
        pipeline.drop("rating/rated.txt", A + "\n");
        pipeline.drop("rating/forty.txt", Samples.lines(1, 40));
        List.of("one.txt", "rated.txt", "forty.txt").forEach(name -> api.awaitState(name, "done"));

        assertThat(storedOf(api.collections("hard.txt").get(0)) - before).isLessThan(1000);
    }

    @Test
    void aClassicFilePassesLongFilesOfOtherSizesAndRules() throws IOException {
        pipeline.startWorker();
        String killer = Invocation.of("generate", "--rules=killer", "--count=1", "--seed=1", "--to=jsonl")
                .out();
        pipeline.drop("killer.jsonl", killer.repeat(100_000));
        pipeline.drop("25x25.txt", ("123456789ABCDEFGHIJKLMNOP" + ".".repeat(600) + "\n").repeat(20_000));
        List<String> variants = List.of("killer.jsonl", "25x25.txt");
        variants.forEach(name -> api.awaitCollection(name, found -> storedOf(found) > 0));

        pipeline.drop("classic.txt", (A + "\n").repeat(20_000));
        api.awaitState("classic.txt", "done");

        assertThat(variants)
                .map(name -> api.collections(name).get(0))
                .allMatch(found -> storedOf(found) < found.get("total").asLong() / 2);
    }

    private static long storedOf(JsonNode collection) {
        return collection.get("stored").asLong();
    }
}
