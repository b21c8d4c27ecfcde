package dev.nonet.ingest;

import dev.nonet.ingest.ledger.IntakeState;
import dev.nonet.ingest.ledger.IntakeState.Event;
import dev.nonet.ingest.ledger.Ledger;
import dev.nonet.ingest.ledger.LedgerEntry;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.Progress;
import dev.nonet.messaging.Topic;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The drops that the store has not yet seen to their end. Safe for use by several threads. */
final class OpenDrops {
    private static final int MOST_REMINDERS = 200;
    private static final int MOST_CHUNKS_OF_SENT_FILES = 256;
    private static final Duration CROWDED_PAUSE = Duration.ofMillis(50);

    private final Map<Drop, Shipment> open = new ConcurrentHashMap<>();

    /** Those of {@link #open} whose files are archived. */
    private final Set<Shipment> archived = ConcurrentHashMap.newKeySet();

    private final Ledger ledger;
    private final Shipment.Shared shared;

    OpenDrops(Ledger ledger, Shipment.Shared shared) {
        this.ledger = ledger;
        this.shared = shared;
    }

    /** The shipment of an entry that has a manifest, brought up to date with it. */
    Shipment track(LedgerEntry entry) {
        Manifest manifest = entry.manifest().orElseThrow();
        Shipment shipment = open.compute(
                manifest.drop(),
                (drop, known) -> known != null && known.manifest().contents().equals(manifest.contents())
                        ? known
                        : new Shipment(shared, entry));
        shipment.update(entry);
        if (entry.state() == IntakeState.ARCHIVED) {
            archived.add(shipment);
        }
        return shipment;
    }

    Optional<Shipment> find(Drop drop) {
        return Optional.ofNullable(open.get(drop));
    }

    List<Shipment> of(String collection) {
        return open.values().stream()
                .filter(shipment -> shipment.manifest().key().equals(collection))
                .toList();
    }

    int size() {
        return open.size();
    }

    void hear(Progress progress) throws IOException {
        Shipment shipment = open.get(progress.drop());
        if (shipment != null) {
            shipment.window().hear(progress);
            closeIfOver(shipment);
        }
    }

    /** Forgets the drop if its file is archived, its outcome announced, and the store wants no more of it. */
    void closeIfOver(Shipment shipment) throws IOException {
        LedgerEntry next = shipment.entry().after(Event.STORE_ENDED);
        if (shipment.isOver()
                && next.state() == IntakeState.CLOSED
                && shipment.manifest().phase() != Manifest.Phase.SENDING) {
            ledger.write(next);
            forget(shipment.manifest().drop());
        }
    }

    /** Tells the store that the file of this entry is not what it was, and forgets it. */
    void withdraw(LedgerEntry entry, Manifest.Phase phase, String reason) throws IOException {
        entry.manifest().ifPresent(manifest -> {
            forget(manifest.drop());
            shared.publisher().publish(manifest.in(phase, reason));
        });
        ledger.write(entry.after(Event.FILE_CHANGED));
    }

    /** Leaves the ledger as it is. */
    void forget(Drop drop) {
        Shipment shipment = open.remove(drop);
        if (shipment != null) {
            archived.remove(shipment);
        }
    }

    /** Repeats the oldest manifests, in case the broker or the store lost one. */
    void remind() {
        open.values().stream()
                .sorted(Comparator.comparingLong(
                        (Shipment shipment) -> shipment.manifest().drop().at()))
                .limit(MOST_REMINDERS)
                .forEach(Shipment::repeat);
    }

    /**
     * Waits while too many chunks of files that are wholly sent lie in the topic of this one. A window holds back only
     * its own file, so thousands of small files would otherwise outrun the broker's retention.
     */
    void awaitRoomFor(Shipment next) throws InterruptedException {
        while (!next.isOver() && isCrowded(next.topic())) {
            Thread.sleep(CROWDED_PAUSE.toMillis());
        }
    }

    private boolean isCrowded(Topic topic) {
        int chunks = 0;
        int workerThreads = 0;
        for (Shipment shipment : archived) {
            if (shipment.topic() == topic) {
                chunks += shipment.window().chunksUnderWay();
                workerThreads = Math.max(workerThreads, shipment.window().workerThreads());
            }
        }
        return chunks >= MOST_CHUNKS_OF_SENT_FILES + 2 * workerThreads;
    }
}
