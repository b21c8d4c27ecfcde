package dev.nonet.worker;

import java.time.Duration;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** One member of the group that shares a topic. It holds the records of one {@link #take} at a time. */
interface ChunkSource extends AutoCloseable {
    Duration POLL_TIME = Duration.ofMillis(500);
    Duration CLOSE_TIME = Duration.ofSeconds(2);

    /** The next records, or none if none came for a moment. */
    List<ConsumerRecord<String, byte[]>> take();

    /** Tells the broker that the work goes on. Must be called every few seconds, or another member gets it. */
    void keep();

    /** Tells the broker that the work is published. If it has moved on meanwhile, it is merely done twice. */
    void finish();

    /** Hands back whatever is not finished. */
    @Override
    void close();
}
