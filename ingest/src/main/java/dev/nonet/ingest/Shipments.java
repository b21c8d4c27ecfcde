package dev.nonet.ingest;

import dev.nonet.messaging.Drop;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.Message;
import dev.nonet.messaging.Progress;
import dev.nonet.messaging.Resend;
import dev.nonet.messaging.Topic;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The drops that the store has not yet seen to their end, and what the results service says to each. */
final class Shipments {
    private static final Logger LOG = LoggerFactory.getLogger(Shipments.class);
    private static final Duration REMINDER_INTERVAL = Duration.ofSeconds(5);
    private static final int MOST_REMINDERS = 200;
    private static final int MOST_CHUNKS_OF_SENT_FILES = 256;
    private static final Duration CROWDED_PAUSE = Duration.ofMillis(50);

    private final Map<Drop, Shipment> open = new ConcurrentHashMap<>();
    private final Set<Drop> resending = ConcurrentHashMap.newKeySet();
    private final Ledger ledger;
    private final Executor resender;
    private long remindedAt = System.nanoTime() - REMINDER_INTERVAL.toNanos();

    Shipments(Ledger ledger, Executor resender) {
        this.ledger = ledger;
        this.resender = resender;
    }

    void add(Shipment shipment) {
        open.put(shipment.manifest().drop(), shipment);
    }

    /**
     * Waits while too many chunks of files that are wholly sent lie in the topic of this one. A window holds back only
     * its own file, so thousands of small files would otherwise outrun the broker's retention.
     */
    void awaitRoomFor(Shipment next) throws InterruptedException {
        while (isCrowded(next.topic())) {
            Thread.sleep(CROWDED_PAUSE.toMillis());
        }
    }

    private boolean isCrowded(Topic topic) {
        int chunks = 0;
        int workerThreads = 0;
        for (Shipment shipment : open.values()) {
            if (shipment.manifest().phase() == Manifest.Phase.SENT && shipment.topic() == topic) {
                chunks += shipment.window().chunksUnderWay();
                workerThreads = Math.max(workerThreads, shipment.window().workerThreads());
            }
        }
        return chunks >= MOST_CHUNKS_OF_SENT_FILES + 2 * workerThreads;
    }

    /** Takes the drop out of the ledger too. */
    void forget(Drop drop) throws IOException {
        Shipment shipment = open.get(drop);
        if (shipment != null) {
            ledger.remove(shipment.arrival());
            open.remove(drop);
        }
    }

    boolean isEmpty() {
        return open.isEmpty();
    }

    int size() {
        return open.size();
    }

    void hear(Message message) {
        if (message instanceof Progress progress) {
            Shipment shipment = open.get(progress.drop());
            if (shipment != null) {
                shipment.window().hear(progress);
            }
        } else if (message instanceof Resend request) {
            Shipment shipment = open.get(request.drop());
            if (shipment != null && resending.add(request.drop())) {
                resender.execute(() -> resend(shipment, request));
            }
        }
    }

    /** Forgets the drops that are over, and repeats the oldest manifests, in case the broker or the store lost one. */
    void tidy() throws IOException {
        for (Shipment shipment : open.values()) {
            if (shipment.manifest().phase() != Manifest.Phase.SENDING
                    && shipment.window().outcome() != Progress.Outcome.OPEN) {
                forget(shipment.manifest().drop());
            }
        }
        if (System.nanoTime() - remindedAt >= REMINDER_INTERVAL.toNanos()) {
            remindedAt = System.nanoTime();
            open.values().stream()
                    .sorted(Comparator.comparingLong(
                            shipment -> shipment.arrival().at()))
                    .limit(MOST_REMINDERS)
                    .forEach(shipment -> shipment.announce(UnaryOperator.identity()));
        }
    }

    private void resend(Shipment shipment, Resend request) {
        try {
            shipment.resend(request);
        } catch (IOException | RuntimeException e) {
            LOG.warn(
                    "could not send chunks of {} again, and will be asked once more: {}",
                    shipment.arrival().name(),
                    e.toString());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            resending.remove(request.drop());
        }
    }
}
