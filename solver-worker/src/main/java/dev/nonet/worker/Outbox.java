package dev.nonet.worker;

import dev.nonet.messaging.Message;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.Futures;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The messages of one hand that the broker has not yet acknowledged. */
final class Outbox {
    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);

    private final Cluster cluster;
    private final Deque<Message> owed = new ArrayDeque<>();

    /** For the first messages of {@link #owed}. */
    private final Deque<Future<RecordMetadata>> receipts = new ArrayDeque<>();

    Outbox(Cluster cluster) {
        this.cluster = cluster;
    }

    /** Starts to send. Nothing may be added between a failure and the next {@link #flush} that succeeds. */
    void add(Message message) {
        owed.add(message);
        receipts.add(cluster.send(message));
    }

    /** Returns once the broker has everything. If it throws, the next call sends the rest again. */
    void flush() {
        try {
            while (!owed.isEmpty()) {
                awaitFirst();
                owed.remove();
            }
        } finally {
            receipts.clear();
        }
    }

    private void awaitFirst() {
        Message message = owed.element();
        try {
            Futures.await(receipts.isEmpty() ? cluster.send(message) : receipts.remove());
        } catch (RecordTooLargeException e) {
            // No attempt of this worker's can succeed. The audit finds the chunk missing, and takes it from there.
            LOG.error("{} refuses a message of {}: {}", cluster.nameOf(message.topic()), message.key(), e.getMessage());
        }
    }
}
