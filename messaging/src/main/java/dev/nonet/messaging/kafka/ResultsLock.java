package dev.nonet.messaging.kafka;

import dev.nonet.messaging.Claim;
import dev.nonet.messaging.Claim.Stance;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.UndecodableException;
import dev.nonet.messaging.service.HeartbeatSender;
import dev.nonet.messaging.service.Loop;
import dev.nonet.messaging.service.Resources;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a second results service out of a pipeline. Each repeats a {@link Claim} in one partition, which decides who
 * came first, with no clock compared. A newcomer that finds earlier claims which were never given up listens for a few
 * seconds: if one is repeated it is refused, and otherwise their senders were killed. Should one of them turn out to
 * have been only frozen or cut off, the newcomer gives way then.
 */
public final class ResultsLock implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ResultsLock.class);

    /** How late a claim may be repeated before its sender is taken for dead. */
    private static final Duration LEEWAY = Duration.ofMillis(1500);

    private static final Duration READING_TIME = Duration.ofSeconds(15);

    /** Several seconds of heartbeats, even of a thousand workers. */
    private static final int MESSAGES_LOOKED_BACK = 5000;

    private final Cluster cluster;
    private final String id = HeartbeatSender.newId();
    private final Resources parts = new Resources();
    private final Loop repeater;
    private volatile Stance stance;

    private ResultsLock(Cluster cluster, Stance first) {
        this.cluster = cluster;
        stance = first;
        repeater = Loop.every(cluster.idleBeatInterval(), "claim", () -> cluster.publish(claim(stance)));
    }

    /** For a broker that this process has just started, on which no other service can be yet. Returns at once. */
    public static ResultsLock onOwnBroker(Cluster cluster) {
        return new ResultsLock(cluster, Stance.HOLDING);
    }

    /**
     * Returns at once if the last results service stopped in good order, and within a few seconds if it was killed.
     *
     * @param onLoss is told, on another thread, if an earlier service turns out to be alive after all
     * @throws IOException with a line for the user, if another is running
     */
    public static ResultsLock take(Cluster cluster, Consumer<String> onLoss) throws IOException {
        ResultsLock lock = new ResultsLock(cluster, Stance.ASKING);
        try {
            lock.acquire(onLoss);
            return lock;
        } catch (IOException e) {
            lock.close();
            throw e;
        } catch (KafkaException e) {
            lock.close();
            throw ConnectionFailures.explain(e, cluster.servers());
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // If it is lost, the next service waits a few seconds.
    public void close() {
        repeater.close();
        parts.close();
        try {
            if (repeater.trouble().isEmpty()) {
                cluster.send(claim(Stance.LEAVING));
            }
        } catch (KafkaException e) {
            LOG.debug("the claim was not given up", e);
        }
    }

    private void acquire(Consumer<String> onLoss) throws IOException {
        Map<String, Long> rivals = rivalsBefore(Futures.await(cluster.send(claim(Stance.ASKING))));
        if (!rivals.isEmpty()) {
            CompletableFuture<String> refusal = new CompletableFuture<>();
            parts.add(new Listener(cluster, Topic.HEARTBEATS, message -> {
                if (message instanceof Claim claim
                        && rivals.containsKey(claim.id())
                        && claim.stance() != Stance.LEAVING) {
                    refusal.complete(refusalFor(claim.id()));
                }
            }));
            String early = refusal.copy()
                    .completeOnTimeout("", Collections.max(rivals.values()) + LEEWAY.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
            if (!early.isEmpty()) {
                throw new IOException(early);
            }
            var unused = refusal.thenAccept(onLoss);
        }
        stance = Stance.HOLDING;
    }

    private Claim claim(Stance taken) {
        return new Claim(id, taken, cluster.idleBeatInterval().toMillis());
    }

    private String refusalFor(String rival) {
        return "another results service (" + rival + ") is running on Kafka at " + cluster.servers()
                + " with the topic prefix " + cluster.topicPrefix()
                + "; a pipeline has only one, so stop that one or choose another --topic-prefix";
    }

    /** Those that claimed before this service first did, and have neither left nor been replaced, with their intervals. */
    private Map<String, Long> rivalsBefore(RecordMetadata own) {
        Map<String, Long> rivals = new HashMap<>();
        for (Claim claim : claimsBefore(own)) {
            if (claim.id().equals(id)) {
                break;
            } else if (claim.stance() == Stance.LEAVING) {
                rivals.remove(claim.id());
            } else {
                if (claim.stance() == Stance.HOLDING) {
                    rivals.clear();
                }
                rivals.put(claim.id(), claim.intervalMillis());
            }
        }
        return rivals;
    }

    private List<Claim> claimsBefore(RecordMetadata own) {
        TopicPartition partition = new TopicPartition(own.topic(), own.partition());
        List<Claim> claims = new ArrayList<>();
        var reader = cluster.consumers().newReader();
        try {
            reader.assign(List.of(partition));
            reader.seek(partition, Math.max(0, own.offset() - MESSAGES_LOOKED_BACK));
            while (reader.position(partition, READING_TIME) < own.offset()) {
                ConsumerRecords<String, byte[]> records = reader.poll(READING_TIME);
                if (records.isEmpty()) {
                    throw new TimeoutException("the claims were not read");
                }
                records.forEach(record -> claimIn(record).ifPresent(claims::add));
            }
        } finally {
            reader.close(CloseOptions.timeout(Duration.ZERO));
        }
        return claims;
    }

    private static Optional<Claim> claimIn(ConsumerRecord<String, byte[]> record) {
        try {
            return Claim.KEY.equals(record.key())
                    ? Optional.of(KafkaRecords.decode(record, Claim.class))
                    : Optional.empty();
        } catch (UndecodableException notAClaim) {
            return Optional.empty();
        }
    }
}
