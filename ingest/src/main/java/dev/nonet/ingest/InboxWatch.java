package dev.nonet.ingest;

import dev.nonet.ingest.inbox.FolderSettings;
import dev.nonet.ingest.inbox.InboxScanner;
import dev.nonet.ingest.inbox.InboxScanner.Sighting;
import dev.nonet.ingest.ledger.Arrival;
import dev.nonet.ingest.ledger.LedgerEntry;
import dev.nonet.messaging.DropTimes;
import dev.nonet.messaging.service.FileNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands each settled file of the inbox to the queues, with the instructions of its folder. */
final class InboxWatch {
    private static final Logger LOG = LoggerFactory.getLogger(InboxWatch.class);

    /**
     * What the last scan left in the inbox.
     *
     * @param isCleared whether it found no file but those held back
     * @param waiting the files that are yet to settle, or are held back
     * @param heldBack files under a settings file that is wrong
     * @param faults of the settings files
     */
    record Remainder(boolean isCleared, List<Path> waiting, int heldBack, List<String> faults) {}

    private final InboxScanner scanner;
    private final Surveyor surveyor;
    private final IntakeQueues queues;
    private final DropTimes times;
    private FolderSettings settings;
    private volatile Remainder remainder = new Remainder(false, List.of(), 0, List.of());

    InboxWatch(InboxScanner scanner, FolderSettings settings, Surveyor surveyor, IntakeQueues queues, DropTimes times) {
        this.scanner = scanner;
        this.settings = settings;
        this.surveyor = surveyor;
        this.queues = queues;
        this.times = times;
    }

    Remainder remainder() {
        return remainder;
    }

    /** One thread at a time. */
    void scan() throws IOException {
        List<Sighting> settingsFiles = new ArrayList<>();
        List<Sighting> others = new ArrayList<>();
        scanner.scan().forEach(seen -> (FolderSettings.isSettingsFile(seen.file()) ? settingsFiles : others).add(seen));
        settings = settings.after(settingsFiles);
        List<Path> waiting = new ArrayList<>();
        int heldBack = 0;
        for (Sighting sighting : others) {
            Path file = sighting.file();
            if (queues.holds(file)) {
                continue;
            }
            FolderSettings.Decision decision = settings.of(file);
            if (decision instanceof FolderSettings.Wrong) {
                waiting.add(file);
                heldBack++;
            } else if (decision instanceof FolderSettings.Ready ready && isReady(sighting)) {
                queues.add(LedgerEntry.of(new Arrival(
                        Arrival.Origin.INBOX,
                        file.toUri(),
                        FileNames.display(file),
                        ready.instructions(),
                        times.next())));
            } else {
                waiting.add(file);
                if (decision instanceof FolderSettings.Ready ready && sighting.hasPaused()) {
                    surveyor.beginEarly(file, sighting.stamp(), ready.instructions());
                }
            }
        }
        List<String> faults = settings.faults();
        faults.stream().filter(fault -> !remainder.faults().contains(fault)).forEach(fault -> LOG.warn("{}", fault));
        remainder = new Remainder(others.size() == heldBack, waiting, heldBack, faults);
    }

    /** The file may have been archived since the scan saw it, and another put in its place. */
    private static boolean isReady(Sighting sighting) throws IOException {
        return sighting.isSettled() && sighting.stamp().matches(sighting.file());
    }
}
