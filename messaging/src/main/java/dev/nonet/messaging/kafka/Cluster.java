package dev.nonet.messaging.kafka;

import dev.nonet.messaging.Message;
import dev.nonet.messaging.MessageCodec;
import dev.nonet.messaging.Publisher;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.service.HeartbeatSender;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Serializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/** A connection to a Kafka cluster that has Nonet's topics. Safe for use by several threads and services. */
public final class Cluster implements Publisher, AutoCloseable {
    private static final int PATIENCE_MILLIS = 15_000;
    private static final Duration OWN_IDLE_BEAT_INTERVAL = Duration.ofSeconds(4);

    private static final int ANSWER_BATCH_BYTES = 256 << 10;
    private static final int ANSWER_LINGER_MILLIS = 2;

    private final KafkaSettings settings;
    private final Admin admin;
    private final Topics topics;
    private final Producer<String, byte[]> producer;
    private final Map<Topic, AtomicInteger> chunksSent = new ConcurrentHashMap<>();

    /** Apart from the other, so that a flood of answers delays no result. Made when it is first needed. */
    private @Nullable Producer<byte[], byte[]> answerProducer;

    private Cluster(KafkaSettings settings, Admin admin) {
        this.settings = settings;
        this.admin = admin;
        topics = new Topics(settings, admin);
        producer = newProducer(new StringSerializer(), Map.of(ProducerConfig.LINGER_MS_CONFIG, 0));
    }

    /**
     * Connects and creates the topics that are missing. The exception's message is one line for the user.
     *
     * @throws UnreachableException if another attempt may succeed
     */
    public static Cluster connect(KafkaSettings settings) throws IOException {
        Admin admin = null;
        try {
            admin = Admin.create(settings.clientConfig(
                    Map.of(
                            AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, PATIENCE_MILLIS,
                            AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, PATIENCE_MILLIS),
                    Map.of()));
            return new Cluster(settings, admin);
        } catch (KafkaException e) {
            if (admin != null) {
                admin.close(Duration.ZERO);
            }
            throw ConnectionFailures.explain(e, settings.bootstrapServers());
        }
    }

    /** The brokers as the user named them. */
    public String servers() {
        return settings.bootstrapServers();
    }

    public String topicPrefix() {
        return settings.topicPrefix();
    }

    /** How often a service that has no news shows that it is alive. */
    public Duration idleBeatInterval() {
        return settings.isOwnBroker() ? OWN_IDLE_BEAT_INTERVAL : HeartbeatSender.INTERVAL;
    }

    public Topics topics() {
        return topics;
    }

    public Consumers consumers() {
        return new Consumers(settings);
    }

    public GroupProgress groupProgress() {
        return new GroupProgress(settings, admin, topics, producer);
    }

    public String nameOf(Topic topic) {
        return settings.nameOf(topic);
    }

    @Override
    public Future<RecordMetadata> send(Message message) {
        Topic topic = topics.carrierOf(message.topic());
        // Chunks take the partitions in turn; all else keeps its order by going by key.
        Integer partition = topic.isWork() ? nextPartition(topic) : null;
        return producer.send(
                new ProducerRecord<>(nameOf(topic), partition, message.key(), MessageCodec.encode(message)));
    }

    /** Returns once every replica in sync has the message, or throws {@link KafkaException}. */
    @Override
    public void publish(Message message) {
        Futures.await(send(message));
    }

    /** Returns once the broker has the event. Does nothing on a cluster that lacks the events topic. */
    public void publishEvent(String key, byte[] json) {
        if (topics.has(Topic.EVENTS)) {
            Futures.await(producer.send(new ProducerRecord<>(nameOf(Topic.EVENTS), key, json)));
        }
    }

    /** Starts to send to the answers topic, which the cluster must have. Blocks and fails as {@link #send} does. */
    public Future<RecordMetadata> sendAnswer(byte @Nullable [] key, Iterable<Header> headers, byte[] json) {
        return answerProducer().send(new ProducerRecord<>(nameOf(Topic.ANSWERS), null, key, json, headers));
    }

    @Override
    public void close() {
        producer.close(Duration.ofSeconds(2));
        synchronized (this) {
            if (answerProducer != null) {
                answerProducer.close(Duration.ZERO);
            }
        }
        admin.close(Duration.ZERO);
    }

    /** Asks the producer, which notices when a topic has grown or was made anew. */
    private int nextPartition(Topic topic) {
        int partitions = producer.partitionsFor(nameOf(topic)).size();
        return Math.floorMod(
                chunksSent.computeIfAbsent(topic, first -> new AtomicInteger()).getAndIncrement(), partitions);
    }

    private synchronized Producer<byte[], byte[]> answerProducer() {
        if (answerProducer == null) {
            answerProducer = newProducer(
                    new ByteArraySerializer(),
                    Map.of(
                            ProducerConfig.LINGER_MS_CONFIG, ANSWER_LINGER_MILLIS,
                            ProducerConfig.BATCH_SIZE_CONFIG, ANSWER_BATCH_BYTES));
        }
        return answerProducer;
    }

    private <K> Producer<K, byte[]> newProducer(Serializer<K> keys, Map<String, Object> preferred) {
        Map<String, Object> all = new HashMap<>(preferred);
        all.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, PATIENCE_MILLIS);
        return new KafkaProducer<>(
                settings.clientConfig(all, Map.of(ProducerConfig.ACKS_CONFIG, "all")), keys, new ByteArraySerializer());
    }
}
