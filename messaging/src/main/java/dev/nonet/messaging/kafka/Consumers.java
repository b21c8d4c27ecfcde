package dev.nonet.messaging.kafka;

import dev.nonet.messaging.GroupType;
import dev.nonet.messaging.Topic;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.KafkaShareConsumer;
import org.apache.kafka.clients.consumer.RangeAssignor;
import org.apache.kafka.clients.consumer.RoundRobinAssignor;
import org.apache.kafka.clients.consumer.ShareConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.Deserializer;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Makes each kind of consumer, with the settings that it depends on. The caller closes it. */
public final class Consumers {
    /** For closing a classic member: enough to leave its group, which comes before the wait for its last fetch. */
    public static final Duration LEAVING_TIME = Duration.ofMillis(300);

    /** Kafka's default brings only two solved chunks with each round trip. */
    private static final int READER_FETCH_BYTES = 8 << 20;

    private static final int MEMBER_FETCH_BYTES = 4 << 20;

    /** How long the partitions of a member that was killed lie idle. */
    private static final int SESSION_MILLIS = 10_000;

    private static final int WORK_HEARTBEAT_MILLIS = 1_000;
    private static final int OTHER_HEARTBEAT_MILLIS = 4_000;

    private final KafkaSettings settings;

    Consumers(KafkaSettings settings) {
        this.settings = settings;
    }

    /** A consumer in no group, which starts at the oldest message unless it is told otherwise. */
    public Consumer<String, byte[]> newReader() {
        return newConsumer(
                new StringDeserializer(),
                Map.of(ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG, READER_FETCH_BYTES),
                Map.of());
    }

    /** A consumer in no group that goes to the topic's end, not to old news, when its place is gone. */
    Consumer<String, byte[]> newTailReader() {
        return newConsumer(
                new StringDeserializer(), Map.of(), Map.of(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "latest"));
    }

    /** A member of the classic group that shares a topic, subscribed to it. */
    public Consumer<String, byte[]> newGroupMember(Topic topic, int recordsPerPoll) {
        return newMember(
                new StringDeserializer(), topic, settings.workerGroup(topic, GroupType.CLASSIC), recordsPerPoll);
    }

    /** A member of the classic group that answers this kind of request. Keys are any bytes there. */
    public Consumer<byte[], byte[]> newRequestMember(String kind, int recordsPerPoll) {
        return newMember(new ByteArrayDeserializer(), Topic.REQUESTS, settings.requestGroup(kind), recordsPerPoll);
    }

    /** A member of the share group of a topic, subscribed to it, that acknowledges each record itself. */
    public ShareConsumer<String, byte[]> newShareMember(Topic topic, int recordsPerPoll) {
        Map<String, Object> config = settings.clientConfig(
                Map.of(),
                Map.of(
                        ConsumerConfig.GROUP_ID_CONFIG,
                        settings.workerGroup(topic, GroupType.SHARE),
                        ConsumerConfig.SHARE_ACKNOWLEDGEMENT_MODE_CONFIG,
                        "explicit",
                        ConsumerConfig.SHARE_ACQUIRE_MODE_CONFIG,
                        "record_limit",
                        ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                        recordsPerPoll));
        // One properties file serves every client, but a share consumer refuses these.
        List.of(
                        ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                        ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
                        ConsumerConfig.GROUP_INSTANCE_ID_CONFIG,
                        ConsumerConfig.GROUP_PROTOCOL_CONFIG,
                        ConsumerConfig.GROUP_REMOTE_ASSIGNOR_CONFIG,
                        ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG,
                        ConsumerConfig.INTERCEPTOR_CLASSES_CONFIG,
                        ConsumerConfig.ISOLATION_LEVEL_CONFIG,
                        ConsumerConfig.PARTITION_ASSIGNMENT_STRATEGY_CONFIG,
                        ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG)
                .forEach(config::remove);
        ShareConsumer<String, byte[]> consumer =
                new KafkaShareConsumer<>(config, new StringDeserializer(), new ByteArrayDeserializer());
        consumer.subscribe(List.of(settings.nameOf(topic)));
        return consumer;
    }

    private <K> Consumer<K, byte[]> newMember(Deserializer<K> keys, Topic topic, String group, int recordsPerPoll) {
        Consumer<K, byte[]> consumer = newConsumer(
                keys,
                Map.of(
                        ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG,
                        SESSION_MILLIS,
                        ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG,
                        topic.isWork() ? WORK_HEARTBEAT_MILLIS : OTHER_HEARTBEAT_MILLIS,
                        ConsumerConfig.FETCH_MAX_BYTES_CONFIG,
                        MEMBER_FETCH_BYTES,
                        // Chunks take the partitions in turn, so neighbouring partitions should have different owners.
                        ConsumerConfig.PARTITION_ASSIGNMENT_STRATEGY_CONFIG,
                        List.of(RoundRobinAssignor.class, RangeAssignor.class),
                        // A request of a transaction that was aborted was never made.
                        ConsumerConfig.ISOLATION_LEVEL_CONFIG,
                        topic.isPlain() ? "read_committed" : "read_uncommitted"),
                Map.of(
                        ConsumerConfig.GROUP_ID_CONFIG,
                        group,
                        ConsumerConfig.GROUP_PROTOCOL_CONFIG,
                        "classic",
                        ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                        recordsPerPoll));
        consumer.subscribe(List.of(settings.nameOf(topic)));
        return consumer;
    }

    private <K> Consumer<K, byte[]> newConsumer(
            Deserializer<K> keys, Map<String, Object> preferred, Map<String, Object> required) {
        Map<String, Object> all = new HashMap<>(required);
        all.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        all.putIfAbsent(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        all.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        return new KafkaConsumer<>(settings.clientConfig(preferred, all), keys, new ByteArrayDeserializer());
    }
}
