package dev.nonet.results.collect;

import dev.nonet.messaging.Drop;
import dev.nonet.messaging.Failure;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.Message;
import dev.nonet.messaging.SolvedChunk;
import dev.nonet.messaging.TaskAnswer;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.UndecodableException;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.KafkaRecords;
import dev.nonet.messaging.service.Loop;
import dev.nonet.results.monitor.Monitor;
import dev.nonet.store.Store;
import dev.nonet.store.Transaction;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** Stores what Kafka brings, a fraction of a second's worth in each transaction, and then reports the progress. */
public final class Collector implements AutoCloseable {
    private final Cluster cluster;
    private final Store store;
    private final Monitor monitor;
    private final Reporter reporter;
    private final Consumer<Manifest> manifests;
    private final Consumer<TaskAnswer> answers;
    private final Feed feed;
    private final Loop loop;

    /** {@code manifests} hears each manifest once it is stored, and {@code answers} each answer to a job, perhaps twice. */
    public Collector(
            Cluster cluster,
            Store store,
            Monitor monitor,
            Reporter reporter,
            Consumer<TaskAnswer> answers,
            Consumer<Manifest> manifests) {
        this.answers = answers;
        this.cluster = cluster;
        this.store = store;
        this.monitor = monitor;
        this.reporter = reporter;
        this.manifests = manifests;
        feed = new Feed(cluster, store);
        loop = Loop.start("store", this::step);
    }

    public String trouble() {
        return loop.trouble();
    }

    /** Whether every message before these offsets is in the store. */
    public boolean hasReached(Map<TopicPartition, Long> offsets) {
        return feed.hasReached(offsets);
    }

    @Override
    public void close() {
        loop.close(Duration.ofSeconds(10));
        feed.close();
    }

    private void step() throws IOException, InterruptedException {
        List<ConsumerRecord<String, byte[]>> records = feed.next();
        Batch batch = new Batch();
        if (!records.isEmpty()) {
            store.write(transaction -> {
                for (ConsumerRecord<String, byte[]> record : records) {
                    batch.take(record, transaction);
                }
                feed.saveOffsets(transaction);
            });
        }
        feed.advance();
        batch.chunks.forEach(chunk -> monitor.stored(chunk.results().tally(), chunk.sentAt()));
        batch.failures.forEach(monitor::failed);
        batch.heard.forEach(manifests);
        reporter.report(batch.drops);
    }

    /** One transaction's messages, and what is to be done about them once they are stored. */
    private final class Batch {
        private final List<SolvedChunk> chunks = new ArrayList<>();
        private final List<Failure> failures = new ArrayList<>();
        private final List<Manifest> heard = new ArrayList<>();
        private final Set<Drop> drops = new LinkedHashSet<>();

        void take(ConsumerRecord<String, byte[]> record, Transaction transaction) throws IOException {
            Message message;
            try {
                message = KafkaRecords.decode(record, Message.class);
            } catch (UndecodableException e) {
                message = KafkaRecords.undecodable(record, e);
                if (!record.topic().equals(cluster.nameOf(Topic.ERRORS))) {
                    // It is counted when it comes back on the errors topic.
                    cluster.publish(message);
                    return;
                }
            }
            if (message instanceof SolvedChunk chunk) {
                drops.add(chunk.drop());
                if (transaction.add(chunk)) {
                    chunks.add(chunk);
                }
            } else if (message instanceof TaskAnswer answer) {
                answers.accept(answer);
            } else if (message instanceof Manifest manifest) {
                drops.add(manifest.drop());
                transaction.apply(manifest);
                heard.add(manifest);
            } else if (message instanceof Failure failure && failure.kind() != Failure.Kind.UNSOLVED) {
                transaction.note(failure);
                failures.add(failure);
            }
        }
    }
}
