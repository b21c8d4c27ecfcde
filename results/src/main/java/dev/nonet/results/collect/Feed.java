package dev.nonet.results.collect;

import dev.nonet.messaging.Topic;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.store.Journal;
import dev.nonet.store.Store;
import dev.nonet.store.Transaction;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;

/**
 * The topics that the store is filled from. Offsets are kept in the store, in the transaction of their messages, so
 * the two never disagree, and an empty store reads all that the topics still hold.
 */
final class Feed implements AutoCloseable {
    private static final List<Topic> TOPICS = List.of(Topic.COLLECTIONS, Topic.RESULTS, Topic.ERRORS);
    private static final Duration IDLE_WAIT = Duration.ofMillis(300);
    private static final Duration LULL = Duration.ofMillis(40);
    private static final Duration LONGEST_GATHERING = Duration.ofMillis(400);
    private static final int MOST_BYTES = 32 << 20;
    private static final int MOST_RECORDS = 500;

    private final Cluster cluster;
    private final Store store;
    private final Consumer<String, byte[]> consumer;
    private final List<ConsumerRecord<String, byte[]>> gathered = new ArrayList<>();
    private final Map<TopicPartition, Long> reached = new ConcurrentHashMap<>();
    private Map<TopicPartition, String> topicIds = Map.of();

    Feed(Cluster cluster, Store store) {
        this.cluster = cluster;
        this.store = store;
        consumer = cluster.consumers().newReader();
    }

    /** The next records; the same again until {@link #advance} is called. */
    List<ConsumerRecord<String, byte[]>> next() throws IOException, InterruptedException {
        if (gathered.isEmpty()) {
            followTopics();
            long bytes = gather(consumer.poll(IDLE_WAIT));
            long deadline = System.nanoTime() + LONGEST_GATHERING.toNanos();
            for (int before = 0;
                    gathered.size() > before
                            && gathered.size() < MOST_RECORDS
                            && bytes < MOST_BYTES
                            && System.nanoTime() < deadline; ) {
                before = gathered.size();
                bytes += gather(pollAfterLull());
            }
        }
        return List.copyOf(gathered);
    }

    void saveOffsets(Transaction transaction) throws IOException {
        for (Map.Entry<TopicPartition, Long> next : nextOffsets().entrySet()) {
            transaction.saveOffset(sourceOf(next.getKey(), topicIds), next.getValue());
        }
    }

    /** The records of {@link #next} are stored. */
    void advance() {
        reached.putAll(nextOffsets());
        gathered.clear();
    }

    boolean hasReached(Map<TopicPartition, Long> offsets) {
        return offsets.entrySet().stream().allMatch(mark -> reached.getOrDefault(mark.getKey(), 0L) >= mark.getValue());
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }

    /** A broker answers with the first chunk that it gets, so with no rest each chunk would cost a fetch of its own. */
    private ConsumerRecords<String, byte[]> pollAfterLull() throws InterruptedException {
        if (topicIds.keySet().stream()
                .anyMatch(partition -> consumer.currentLag(partition).orElse(0) > 0)) {
            return consumer.poll(LULL);
        }
        Thread.sleep(LULL.toMillis());
        return consumer.poll(Duration.ZERO);
    }

    private long gather(ConsumerRecords<String, byte[]> records) {
        long bytes = 0;
        for (ConsumerRecord<String, byte[]> record : records) {
            gathered.add(record);
            bytes += record.serializedValueSize();
        }
        return bytes;
    }

    /** The position also passes messages that expired unread. A partition whose position is unknown has no lag. */
    private Map<TopicPartition, Long> nextOffsets() {
        Map<TopicPartition, Long> offsets = new HashMap<>();
        gathered.forEach(
                record -> offsets.put(new TopicPartition(record.topic(), record.partition()), record.offset() + 1));
        if (gathered.isEmpty()) {
            topicIds.keySet().stream()
                    .filter(partition -> consumer.currentLag(partition).isPresent())
                    .forEach(partition -> offsets.put(partition, consumer.position(partition)));
        }
        return offsets;
    }

    /** Starts where the store says, and again whenever a topic was made anew or given more partitions. */
    private void followTopics() throws IOException {
        Map<TopicPartition, String> current = new HashMap<>();
        for (Topic topic : TOPICS) {
            String id = cluster.nameOf(topic) + " " + cluster.topics().idOf(topic);
            cluster.topics().partitions(topic).forEach(partition -> current.put(partition, id));
        }
        if (!current.equals(topicIds)) {
            Map<Journal.Source, Long> saved = store.journal().offsets();
            consumer.assign(current.keySet());
            reached.clear();
            current.keySet()
                    .forEach(partition ->
                            consumer.seek(partition, saved.getOrDefault(sourceOf(partition, current), 0L)));
            topicIds = current;
        }
    }

    private static Journal.Source sourceOf(TopicPartition partition, Map<TopicPartition, String> ids) {
        return new Journal.Source(ids.getOrDefault(partition, ""), partition.partition());
    }
}
