package dev.nonet.ingest;

import dev.nonet.ingest.inbox.FileStamp;
import dev.nonet.ingest.inbox.Inbox;
import dev.nonet.ingest.ledger.Arrival;
import dev.nonet.ingest.ledger.Arrival.Origin;
import dev.nonet.ingest.ledger.IntakeState;
import dev.nonet.ingest.ledger.IntakeState.Event;
import dev.nonet.ingest.ledger.Ledger;
import dev.nonet.ingest.ledger.LedgerEntry;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.DropTimes;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.Manifest.Phase;
import dev.nonet.messaging.Progress;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The work that takes a file from one {@link IntakeState} to the next. A step may be cut short by a crash or a failure,
 * and is then simply done again. Safe for use by several threads, each with another file.
 */
final class Intake {
    private static final Logger LOG = LoggerFactory.getLogger(Intake.class);

    /** A file that ends badly may be half written, and must rest so many times as long as another. */
    private static final int REST_FACTOR = 10;

    /** The entry after a step, and how long to wait before the next. */
    record Next(LedgerEntry entry, Duration pause) {
        Next(LedgerEntry entry) {
            this(entry, Duration.ZERO);
        }
    }

    private final Inbox inbox;
    private final Ledger ledger;
    private final OpenDrops openDrops;
    private final Surveyor surveyor;
    private final Archiver archiver;
    private final DropTimes times;
    private final InstantSource clock;
    private final Duration settleTime;

    Intake(
            Inbox inbox,
            Ledger ledger,
            OpenDrops openDrops,
            Surveyor surveyor,
            Archiver archiver,
            DropTimes times,
            InstantSource clock,
            Duration settleTime) {
        this.inbox = inbox;
        this.ledger = ledger;
        this.openDrops = openDrops;
        this.surveyor = surveyor;
        this.archiver = archiver;
        this.times = times;
        this.clock = clock;
        this.settleTime = settleTime;
    }

    Next advance(LedgerEntry entry) throws IOException, InterruptedException {
        try {
            return switch (entry.state()) {
                case ARRIVED -> survey(entry);
                case SURVEYED -> new Next(send(entry));
                case ARCHIVING -> new Next(archive(entry));
                case ARCHIVED, CLOSED -> new Next(entry);
            };
        } catch (FileChangedException | NoSuchFileException e) {
            return new Next(afterChange(entry));
        }
    }

    private Next survey(LedgerEntry entry) throws IOException, InterruptedException {
        Arrival arrival = entry.arrival();
        FileStamp stamp = FileStamp.of(arrival.file());
        Survey survey = surveyor.survey(arrival.file(), stamp, arrival.instructions());
        FileContent.requireUnchanged(stamp, arrival.file());
        Duration restNeeded = settleTime
                .multipliedBy(survey.endsBadly() ? REST_FACTOR : 1)
                .minus(ageOf(stamp).abs());
        if (arrival.origin() == Origin.INBOX && restNeeded.compareTo(Duration.ZERO) > 0) {
            // Its writer may finish well before the long rest is over.
            return new Next(entry, restNeeded.compareTo(settleTime) < 0 ? restNeeded : settleTime);
        }
        Drop drop = entry.drop().orElseGet(() -> Drop.of(survey.id(), arrival.at()));
        if (!drop.collection().equals(survey.id())) {
            throw new FileChangedException();
        } else if (arrival.origin() == Origin.IN_PLACE) {
            ledger.notePlace(survey.id(), arrival.file());
        }
        String folder = arrival.origin() == Origin.IN_PLACE ? "" : inbox.folderOf(arrival.file());
        Manifest manifest = Manifest.of(drop, arrival.name(), folder, arrival.instructions(), survey.contents());
        if (survey.contents().isEmpty()) {
            Manifest refusal = manifest.in(Phase.FAILED, survey.refusal());
            return new Next(ledger.write(entry.with(stamp).with(refusal).after(Event.REFUSED)));
        }
        LedgerEntry surveyed = ledger.write(entry.with(stamp).with(manifest).after(Event.READ));
        openDrops.track(surveyed).repeat();
        return new Next(surveyed);
    }

    private LedgerEntry send(LedgerEntry entry) throws IOException, InterruptedException {
        FileContent.requireUnchanged(entry.stamp().orElseThrow(), entry.file());
        Shipment shipment = openDrops.track(entry);
        openDrops.awaitRoomFor(shipment);
        shipment.greet();
        if (!shipment.isOver()) {
            if (!shipment.isOfThisReader()) {
                return readAnew(entry);
            }
            shipment.send();
        }
        Manifest sent = shipment.manifest();
        return entry.after(Event.SENDING_ENDED)
                .with(
                        shipment.window().outcome() == Progress.Outcome.CANCELLED
                                ? sent.in(
                                        Phase.FAILED, Archiver.CANCELLED + "; resume it, or drop it again, to carry on")
                                : sent.in(Phase.SENT, "")
                                        .sentUpTo(sent.contents().orElseThrow().chunks()));
    }

    /** As a new drop, which makes the store cancel the old one. */
    private LedgerEntry readAnew(LedgerEntry entry) throws IOException {
        Manifest old = entry.manifest().orElseThrow();
        LOG.info("{} was begun by another release, and is read anew", old.name());
        Drop drop = Drop.of(old.key(), times.nextAfter(old.drop().at()));
        LedgerEntry anew = ledger.write(entry.after(Event.READER_CHANGED)
                .with(Manifest.of(drop, old.name(), old.folder(), old.instructions(), Optional.empty())));
        openDrops.forget(old.drop());
        return anew;
    }

    private LedgerEntry archive(LedgerEntry entry) throws IOException {
        LedgerEntry archived = archiver.archive(entry);
        Manifest outcome = archived.manifest().orElseThrow();
        Shipment shipment = openDrops.track(archived);
        shipment.repeatAs(now -> now.in(outcome.phase(), outcome.reason()).sentUpTo(outcome.chunksSent()));
        openDrops.closeIfOver(shipment);
        if (outcome.phase() == Phase.SENT) {
            LOG.info("{} is sent, as collection {}", outcome.name(), outcome.key());
        } else {
            LOG.info("{} has failed, as collection {}: {}", outcome.name(), outcome.key(), outcome.reason());
        }
        return archived;
    }

    /**
     * Carries on if only the stamp has changed, as in a copy of the inbox. Otherwise the drop ends, and the scanner finds
     * what is in the inbox now as a new arrival.
     */
    private LedgerEntry afterChange(LedgerEntry entry) throws IOException {
        Optional<FileStamp> same =
                entry.stamp().isPresent() ? FileContent.stampIfSame(entry, entry.file()) : Optional.empty();
        if (same.isPresent() && !same.equals(entry.stamp())) {
            return entry.with(same.get());
        }
        String reason = "the file changed or went away while it was read";
        boolean wasDropped = entry.arrival().origin() == Origin.INBOX;
        if (!wasDropped) {
            LOG.warn("{}: {}", entry.arrival().name(), reason);
        }
        openDrops.withdraw(entry, wasDropped ? Phase.WITHDRAWN : Phase.FAILED, reason);
        return entry.after(Event.FILE_CHANGED);
    }

    private Duration ageOf(FileStamp stamp) {
        return Duration.ofMillis(clock.millis() - TimeUnit.MICROSECONDS.toMillis(stamp.modifiedMicros()));
    }
}
