package dev.nonet.worker;

import dev.nonet.messaging.kafka.Consumers;
import dev.nonet.messaging.service.Loop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Records from a classic consumer group, in which each partition belongs to one member. */
final class ClassicSource<K> implements WorkSource<K> {
    private static final Logger LOG = LoggerFactory.getLogger(ClassicSource.class);
    private static final Duration IDLE_COMMIT_INTERVAL = Duration.ofSeconds(1);

    private final Consumer<K, byte[]> consumer;
    private final Map<TopicPartition, OffsetAndMetadata> afterHeld = new HashMap<>();
    private long committedAt = System.nanoTime();

    ClassicSource(Consumer<K, byte[]> consumer) {
        this.consumer = consumer;
    }

    @Override
    public List<ConsumerRecord<K, byte[]>> take() {
        consumer.resume(consumer.paused());
        List<ConsumerRecord<K, byte[]>> records = new ArrayList<>();
        ConsumerRecords<K, byte[]> polled = consumer.poll(afterHeld.isEmpty() ? Loop.IDLE_POLL : IDLE_COMMIT_INTERVAL);
        polled.forEach(records::add);
        afterHeld.putAll(polled.nextOffsets());
        return records;
    }

    @Override
    public void keep() {
        consumer.pause(consumer.assignment());
        // A rebalance lifts the pause, so the poll may still bring records: they are put back.
        ConsumerRecords<K, byte[]> early = consumer.poll(Duration.ofMillis(100));
        for (TopicPartition partition : early.partitions()) {
            consumer.seek(partition, early.records(partition).get(0).offset());
        }
    }

    @Override
    public void finish() {
        afterHeld.keySet().retainAll(consumer.assignment());
        try {
            consumer.commitSync(afterHeld);
        } catch (CommitFailedException | RebalanceInProgressException e) {
            LOG.info("the group changed while work was in hand; its next owner does it again");
        }
        afterHeld.clear();
        committedAt = System.nanoTime();
    }

    @Override
    public void passOver() {
        if (!afterHeld.isEmpty() && System.nanoTime() - committedAt > IDLE_COMMIT_INTERVAL.toNanos()) {
            finish();
        }
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(Consumers.LEAVING_TIME));
    }
}
