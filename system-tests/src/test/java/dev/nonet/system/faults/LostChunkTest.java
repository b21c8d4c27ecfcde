package dev.nonet.system.faults;

import static dev.nonet.messaging.kafka.Futures.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nonet.analysis.Analyses;
import dev.nonet.core.Grid;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.messaging.Chunking;
import dev.nonet.messaging.GroupType;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.kafka.KafkaSettings;
import dev.nonet.messaging.packed.PackedResults;
import dev.nonet.system.pipeline.Pipeline;
import dev.nonet.system.pipeline.TestBroker;
import dev.nonet.testkit.RandomPuzzles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.AcknowledgeType;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A chunk that leaves Kafka with no result is noticed, and sent again from the archived file. */
class LostChunkTest {
    @TempDir
    private Path folder;

    private Pipeline pipeline;
    private Probe probe;
    private List<String> puzzles;

    @AfterEach
    void stop() {
        probe.close();
        pipeline.close();
    }

    @Test
    void aShortFilePassesTheDeliveryLimit() throws IOException {
        sendWithNoWorker(GroupType.SHARE, 10);
        pipeline.cluster().topics().prepareShareGroup(Topic.EXPRESS);
        try (var fumbler = pipeline.cluster().consumers().newShareMember(Topic.EXPRESS, 1)) {
            int[] deliveries = {0};
            Wait.until("the chunk was delivered five times", () -> {
                for (var record : fumbler.poll(Duration.ofMillis(100))) {
                    deliveries[0] = record.deliveryCount().orElseThrow();
                    fumbler.acknowledge(record, AcknowledgeType.RELEASE);
                }
                return deliveries[0] == 5;
            });
        }
        pipeline.startWorker();
        assertAllSolvedAfterOneLoss();
    }

    @Test
    void oneOfTwoChunksExpires() throws IOException {
        sendWithNoWorker(GroupType.CLASSIC, Chunking.size(Analyses.NONE) + 900);
        var partition = new TopicPartition(pipeline.cluster().nameOf(Topic.PUZZLES), 0);
        await(probe.admin()
                .deleteRecords(Map.of(partition, RecordsToDelete.beforeOffset(1)))
                .all());
        pipeline.startWorker();
        assertAllSolvedAfterOneLoss();
    }

    @Test
    void aChunkThatKeepsFailingEndsAsGaveUp() throws IOException {
        sendWithNoWorker(GroupType.SHARE, 200);
        // Room for the records alone, and none for their solutions.
        RecordBatch records = new RecordBatch(puzzles.size());
        puzzles.forEach(puzzle -> records.add(records.size() + 1, Grid.parse(puzzle)));
        int room = PackedResults.of(JudgedBatch.givenUp(1, records, "")).byteCount() + 1000;
        probe.configure(
                ConfigResource.Type.TOPIC,
                pipeline.cluster().nameOf(Topic.RESULTS),
                "max.message.bytes",
                String.valueOf(room));
        pipeline.startWorker();

        String id = pipeline.api().awaitState("lost.txt", "done");
        assertThat(pipeline.api().column(id, "limit=1000", "puzzle")).isEqualTo(puzzles);
        assertThat(pipeline.api().column(id, "limit=1000", "status")).containsOnly("gave_up");
        assertThat(pipeline.api().column(id, "limit=1000", "detail"))
                .containsOnly("its chunk was sent 4 times and no worker answered");
        assertThat(probe.messagesIn(Topic.EXPRESS)).isGreaterThanOrEqualTo(4);
    }

    @Test
    void theArchivedFileIsGoneToo() throws IOException {
        sendWithNoWorker(GroupType.SHARE, 300);
        Files.delete(pipeline.inbox().resolve("done/lost.txt"));
        var partition = new TopicPartition(pipeline.cluster().nameOf(Topic.PUZZLES), 0);
        await(probe.admin()
                .deleteRecords(Map.of(partition, RecordsToDelete.beforeOffset(1)))
                .all());
        pipeline.startWorker();

        String id = pipeline.api().awaitState("lost.txt", "failed");
        assertThat(pipeline.api().json("collections/" + id).get("reason").asText())
                .contains("chunks were lost", "drop the file again");
    }

    private void sendWithNoWorker(GroupType type, int count) throws IOException {
        KafkaSettings settings = new KafkaSettings(
                TestBroker.address(),
                Map.of(),
                Pipeline.newPrefix(),
                OptionalInt.of(1),
                OptionalInt.empty(),
                Optional.of(type));
        probe = new Probe(settings, Map.of());
        pipeline = new Pipeline(folder, settings).startResults().startIngest();
        RandomPuzzles random = new RandomPuzzles(5);
        String seed = random.minimal();
        puzzles = Stream.generate(() -> random.shuffled(seed)).limit(count).toList();
        pipeline.drop("lost.txt", String.join("\n", puzzles) + "\n");
        Wait.until("the file is archived", () -> Files.exists(pipeline.inbox().resolve("done/lost.txt")));
    }

    private void assertAllSolvedAfterOneLoss() {
        String id = pipeline.api().awaitState("lost.txt", "done");
        JsonNode collection =
                pipeline.api().awaitCollection(id, now -> now.get("errors").asInt() > 0);
        assertThat(collection.get("errors").asInt()).isOne();
        assertThat(collection.get("counts").get("unique").asInt()).isEqualTo(puzzles.size());
        assertThat(pipeline.api().column(id, "limit=10000", "puzzle")).isEqualTo(puzzles);
        assertThat(pipeline.api().json("stats").at("/recent_errors/0/kind").asText())
                .isEqualTo("lost");
    }
}
