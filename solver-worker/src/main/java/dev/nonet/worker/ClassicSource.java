package dev.nonet.worker;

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

/** Chunks from a classic consumer group, in which each partition belongs to one member. */
final class ClassicSource implements ChunkSource {
    private static final Logger LOG = LoggerFactory.getLogger(ClassicSource.class);

    private final Consumer<String, byte[]> consumer;
    private final Map<TopicPartition, OffsetAndMetadata> afterHeld = new HashMap<>();

    ClassicSource(Consumer<String, byte[]> consumer) {
        this.consumer = consumer;
    }

    @Override
    public List<ConsumerRecord<String, byte[]>> take() {
        consumer.resume(consumer.paused());
        List<ConsumerRecord<String, byte[]>> records = new ArrayList<>();
        for (ConsumerRecord<String, byte[]> record : consumer.poll(POLL_TIME)) {
            records.add(record);
            afterHeld.put(
                    new TopicPartition(record.topic(), record.partition()), new OffsetAndMetadata(record.offset() + 1));
        }
        return records;
    }

    @Override
    public void keep() {
        consumer.pause(consumer.assignment());
        // A rebalance lifts the pause, so the poll may still bring records: they are put back.
        ConsumerRecords<String, byte[]> early = consumer.poll(Duration.ofMillis(100));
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
            LOG.info("the group changed while a chunk was in hand; its next owner does it again");
        }
        afterHeld.clear();
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(CLOSE_TIME));
    }
}
