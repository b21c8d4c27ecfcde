package dev.nonet.ingest;

import com.google.common.cache.CacheBuilder;
import dev.nonet.formats.PuzzleReader;
import dev.nonet.ingest.inbox.Inbox;
import dev.nonet.ingest.ledger.Arrival;
import dev.nonet.ingest.ledger.IntakeState;
import dev.nonet.ingest.ledger.Ledger;
import dev.nonet.ingest.ledger.LedgerEntry;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.DropTimes;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.Resume;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes up a drop from a file that ingest has had before. A request that gets no manifest is repeated by its sender. */
final class Resumer {
    /**
     * A pipeline may have several inboxes, and each ingest hears each request. So one that lacks the file says nothing,
     * unless the request still comes after this long, which shows that no other has answered.
     */
    private static final Duration TIME_FOR_OTHERS = Duration.ofSeconds(3);

    private static final int MISSES_REMEMBERED = 10_000;

    private final Inbox inbox;
    private final Ledger ledger;
    private final OpenDrops openDrops;
    private final DropTimes times;
    private final Shipment.Shared shared;
    private final Consumer<LedgerEntry> intake;
    private final FileFinder finder;

    /** When each file was first found missing, in nanoseconds. */
    private final Map<Drop, Long> misses = CacheBuilder.newBuilder()
            .maximumSize(MISSES_REMEMBERED)
            .<Drop, Long>build()
            .asMap();

    Resumer(
            Inbox inbox,
            Ledger ledger,
            OpenDrops openDrops,
            DropTimes times,
            Shipment.Shared shared,
            Consumer<LedgerEntry> intake) {
        this.inbox = inbox;
        this.ledger = ledger;
        this.openDrops = openDrops;
        this.times = times;
        this.shared = shared;
        this.intake = intake;
        finder = new FileFinder(inbox, ledger);
    }

    /**
     * Sends the file under the request's drop; or under a new one, if that is of another reading. May read the whole
     * archive. One thread at a time for a collection.
     */
    void resume(Resume request) throws IOException {
        Drop asked = request.drop();
        List<Shipment> others = openDrops.of(asked.collection());
        boolean isOfThisReader = asked.reading() == PuzzleReader.revision();
        for (Shipment other : others) {
            boolean answersIt = other.isOfThisReader()
                    && (!isOfThisReader || other.manifest().drop().equals(asked));
            // A drop whose file is yet to be moved is sending what is asked for, or was cancelled and ends soon.
            if (answersIt || other.entry().state() != IntakeState.ARCHIVED) {
                other.repeat();
                return;
            }
        }
        if (asked.reading() > PuzzleReader.revision()) {
            fail(request, "ingest is of an older release than results; upgrade it, and resume the collection");
            return;
        }
        List<Path> likely = others.stream().map(other -> other.entry().file()).toList();
        Optional<Path> file = finder.find(asked.collection(), request.name(), request.instructions(), likely);
        if (file.isPresent()) {
            send(
                    request,
                    file.get(),
                    isOfThisReader ? asked : Drop.of(asked.collection(), times.nextAfter(asked.at())));
        } else {
            fail(
                    request,
                    "its file is not in done/ or failed/ of " + inbox.root()
                            + ", or has changed; drop or submit it again with the same options, and only the gaps are filled");
        }
    }

    private void send(Resume request, Path file, Drop drop) throws IOException {
        boolean isArchived = inbox.isArchived(file);
        Arrival arrival = new Arrival(
                isArchived ? Arrival.Origin.ARCHIVE : Arrival.Origin.IN_PLACE,
                file.toUri(),
                request.name(),
                request.instructions(),
                drop.at());
        LedgerEntry entry = ledger.write(LedgerEntry.of(arrival, drop, isArchived ? inbox.folderOf(file) : ""));
        intake.accept(entry);
    }

    private void fail(Resume request, String reason) {
        long now = shared.nanoTime().getAsLong();
        Optional<Shipment> inHand = openDrops.find(request.drop());
        if (inHand.isPresent()) {
            inHand.get().announce(sent -> sent.in(Manifest.Phase.FAILED, reason));
        } else if (now - misses.computeIfAbsent(request.drop(), first -> now) >= TIME_FOR_OTHERS.toNanos()) {
            Manifest first = Manifest.of(request.drop(), request.name(), "", request.instructions(), Optional.empty());
            shared.publisher().publish(first.in(Manifest.Phase.FAILED, reason));
        }
    }
}
