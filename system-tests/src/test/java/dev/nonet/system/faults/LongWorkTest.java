package dev.nonet.system.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.nonet.analysis.Analyses;
import dev.nonet.formats.RecordBatch;
import dev.nonet.messaging.Chunk;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.GroupType;
import dev.nonet.messaging.Heartbeat;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.KafkaSettings;
import dev.nonet.messaging.kafka.Listener;
import dev.nonet.messaging.service.Metrics;
import dev.nonet.system.pipeline.Pipeline;
import dev.nonet.system.pipeline.TestBroker;
import dev.nonet.worker.Worker;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;

/** A worker holds a chunk that takes far longer than the broker waits for a sign of life. */
class LongWorkTest {
    private static final int LOCK_MILLIS = 3000;
    private static final int RENEWAL_MILLIS = 1000;
    static final String SLOW_TO_RATE =
            "....97....8....6.....8.4.196...1..3...23......436....21...3..86......3..2.4......";

    @Test
    void aShareLockIsRenewedAndTheChunkIsHandedBackOnClosing() throws IOException {
        KafkaSettings settings = settings(GroupType.SHARE, Map.of());
        try (Cluster cluster = Cluster.connect(settings);
                Probe probe = new Probe(settings, Map.of())) {
            String group = cluster.nameOf(Topic.ANALYSES) + ".share";
            probe.configure(ConfigResource.Type.GROUP, group, "share.record.lock.duration.ms", "" + LOCK_MILLIS);
            Worker worker = startBusyWorker(cluster);
            try (var rival = cluster.consumers().newShareMember(Topic.ANALYSES, 1)) {
                try (worker) {
                    assertThat(rival.poll(Duration.ofMillis(2 * LOCK_MILLIS))).isEmpty();
                }
                List<ConsumerRecord<String, byte[]>> got = new ArrayList<>();
                rival.poll(Duration.ofSeconds(60)).forEach(got::add);
                assertThat(got).extracting(ConsumerRecord::deliveryCount).containsExactly(Optional.of((short) 2));
            }
        }
    }

    @Test
    void aRenewalTakesNoOtherChunk() throws IOException {
        KafkaSettings settings = settings(GroupType.SHARE, Map.of());
        try (Cluster cluster = Cluster.connect(settings);
                Worker unused = startBusyWorker(cluster)) {
            cluster.publish(slowChunk(1));
            Wait.millis(3 * RENEWAL_MILLIS);

            try (var rival = cluster.consumers().newShareMember(Topic.ANALYSES, 1)) {
                List<ConsumerRecord<String, byte[]>> got = new ArrayList<>();
                rival.poll(Duration.ofSeconds(60)).forEach(got::add);

                assertThat(got)
                        .extracting(ConsumerRecord::offset, ConsumerRecord::deliveryCount)
                        .containsExactly(tuple(1L, Optional.of((short) 1)));
            }
        }
    }

    @Test
    void aClassicMemberStaysInItsGroup() throws Exception {
        KafkaSettings settings = settings(GroupType.CLASSIC, Map.of("max.poll.interval.ms", "" + LOCK_MILLIS));
        try (Cluster cluster = Cluster.connect(settings);
                Probe probe = new Probe(settings, Map.of())) {
            String group = cluster.nameOf(Topic.ANALYSES) + ".classic";
            try (Worker worker = startBusyWorker(cluster)) {
                Wait.millis(3 * LOCK_MILLIS / 2);
                assertThat(probe.admin()
                                .describeClassicGroups(List.of(group))
                                .all()
                                .get()
                                .get(group)
                                .members())
                        .hasSize(1);
                assertThat(worker.trouble()).isEmpty();
            }
            assertThat(probe.admin()
                            .listConsumerGroupOffsets(group)
                            .partitionsToOffsetAndMetadata()
                            .get())
                    .as("what was acknowledged")
                    .isEmpty();
        }
    }

    private static KafkaSettings settings(GroupType type, Map<String, String> properties) {
        return new KafkaSettings(
                TestBroker.address(),
                properties,
                Pipeline.newPrefix(),
                OptionalInt.of(1),
                OptionalInt.empty(),
                Optional.of(type));
    }

    private static Chunk slowChunk(int number) {
        byte[] puzzle = SLOW_TO_RATE.getBytes(StandardCharsets.US_ASCII);
        RecordBatch records = new RecordBatch(1);
        for (int line = 1; line <= 20_000; line++) {
            records.addText(line, puzzle, 0);
        }
        return new Chunk(
                Drop.of("0".repeat(24), 1),
                Topic.ANALYSES,
                number,
                1,
                Analyses.parse("rating"),
                false,
                0,
                records,
                Map.of());
    }

    private static Worker startBusyWorker(Cluster cluster) {
        cluster.publish(slowChunk(0));
        AtomicBoolean busy = new AtomicBoolean();
        try (Listener unused = new Listener(cluster, Topic.HEARTBEATS, message -> {
            if (message instanceof Heartbeat beat && beat.worker().orElseThrow().chunksInHand() > 0) {
                busy.set(true);
            }
        })) {
            Worker worker = new Worker(cluster, 1, new Metrics().registry());
            Wait.until("the worker holds the chunk", busy::get);
            return worker;
        }
    }
}
