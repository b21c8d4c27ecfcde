package dev.nonet.messaging.kafka;

import dev.nonet.messaging.Message;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.UndecodableException;
import dev.nonet.messaging.service.Loop;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hears every message that reaches a topic from now on. For topics whose senders repeat themselves. */
public final class Listener implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Listener.class);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final org.apache.kafka.clients.consumer.Consumer<String, byte[]> reader;
    private final Loop loop;

    /** {@code hearer} is called on the listener's own thread. */
    public Listener(Cluster cluster, Topic topic, Consumer<Message> hearer) {
        reader = cluster.consumers().newTailReader();
        List<TopicPartition> partitions = cluster.topics().partitions(topic);
        reader.assign(partitions);
        reader.seekToEnd(partitions);
        try {
            partitions.forEach(partition -> reader.position(partition, PATIENCE));
        } catch (KafkaException e) {
            LOG.debug("the end of {} is found once the broker answers", topic, e);
        }
        loop = Loop.start(topic + " listener", () -> {
            for (ConsumerRecord<String, byte[]> record : reader.poll(Loop.IDLE_POLL)) {
                try {
                    hearer.accept(KafkaRecords.decode(record, Message.class));
                } catch (UndecodableException e) {
                    LOG.warn("{}", KafkaRecords.undecodable(record, e));
                }
            }
        });
    }

    @Override
    public void close() {
        loop.close();
        reader.close(CloseOptions.timeout(Duration.ZERO));
    }
}
