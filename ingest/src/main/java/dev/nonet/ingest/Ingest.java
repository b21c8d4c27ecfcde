package dev.nonet.ingest;

import dev.nonet.ingest.inbox.FolderSettings;
import dev.nonet.ingest.inbox.Inbox;
import dev.nonet.ingest.inbox.InboxScanner;
import dev.nonet.ingest.ledger.Arrival;
import dev.nonet.ingest.ledger.Ledger;
import dev.nonet.ingest.ledger.LedgerEntry;
import dev.nonet.messaging.DropTimes;
import dev.nonet.messaging.Heartbeat;
import dev.nonet.messaging.Instructions;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.Listener;
import dev.nonet.messaging.service.Daemons;
import dev.nonet.messaging.service.FileNames;
import dev.nonet.messaging.service.HeartbeatSender;
import dev.nonet.messaging.service.Loop;
import dev.nonet.messaging.service.Service;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** The ingest service. The caller holds the inbox's lock while it runs. */
public final class Ingest implements Service {
    /**
     * How files are taken.
     *
     * @param instructions for every file that is dropped or named, with what its folder asks for besides
     * @param settleTime how long a file must be unchanged to be taken; ten times as long if it ends badly
     */
    public record Settings(Instructions instructions, Duration settleTime) {}

    private static final Duration SCAN_INTERVAL = Duration.ofMillis(200);
    private static final Duration REMINDER_INTERVAL = Duration.ofSeconds(5);
    private static final Duration GROWTH_INTERVAL = Duration.ofSeconds(1);

    private final Settings settings;
    private final DropTimes times;
    private final ExecutorService resending = Executors.newFixedThreadPool(2, Daemons.named("resend"));
    private final ExecutorService searching = Executors.newFixedThreadPool(2, Daemons.named("resume"));
    private final Counter sent;
    private final OpenDrops openDrops;
    private final IntakeQueues queues;
    private final InboxWatch inboxWatch;
    private final Listener progress;
    private final UploadReceiver uploads;
    private final List<Loop> loops;
    private final HeartbeatSender heartbeats;

    public Ingest(Cluster cluster, Inbox inbox, Settings settings, MeterRegistry meters, Clock clock)
            throws IOException {
        this.settings = settings;
        times = new DropTimes(clock);
        Ledger ledger = new Ledger(inbox);
        List<LedgerEntry> unfinished = ledger.entries();
        sent = Counter.builder("nonet.ingest.puzzles")
                .description("Records sent to the workers")
                .register(meters);
        Shipment.Shared shared = new Shipment.Shared(cluster, clock, System::nanoTime, sent);
        openDrops = new OpenDrops(ledger, shared);
        GrowthWatch growthWatch = new GrowthWatch(inbox, openDrops, System::nanoTime);
        Archiver archiver = new Archiver(inbox, ledger, growthWatch);
        Surveyor surveyor = new Surveyor();
        queues = new IntakeQueues(
                new Intake(inbox, ledger, openDrops, surveyor, archiver, times, clock, settings.settleTime()));
        inboxWatch = new InboxWatch(
                new InboxScanner(inbox, settings.settleTime(), System::nanoTime),
                new FolderSettings(inbox, settings.instructions()),
                surveyor,
                queues,
                times);
        Resumer resumer = new Resumer(inbox, ledger, openDrops, times, shared, this::announceAndTake);
        UploadAssembler assembler =
                new UploadAssembler(inbox.privateFolder().resolve("uploads"), ledger, this::announceAndTake);

        // Before anything is heard, or a request to resume would find these drops missing.
        unfinished.stream().filter(entry -> entry.manifest().isPresent()).forEach(openDrops::track);
        progress = new Listener(
                cluster,
                Topic.PROGRESS,
                new ProgressHandler(openDrops, resumer, queues::skipTurn, resending, searching)::hear);
        unfinished.forEach(queues::add);
        uploads = new UploadReceiver(cluster, assembler);
        loops = List.of(
                Loop.every(SCAN_INTERVAL, "inbox", inboxWatch::scan),
                Loop.every(REMINDER_INTERVAL, "reminders", openDrops::remind),
                Loop.every(GROWTH_INTERVAL, "archive", growthWatch::check));
        heartbeats = new HeartbeatSender(cluster, cluster.servers(), cluster.idleBeatInterval(), this::heartbeat);
        Gauge.builder("nonet.ingest.open.files", openDrops, OpenDrops::size)
                .description("Files taken whose collections are not finished")
                .register(meters);
    }

    /** Reads a file where it is, and leaves it there. Returns at once. */
    public void readInPlace(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        if (!queues.holds(absolute)) {
            queues.add(LedgerEntry.of(new Arrival(
                    Arrival.Origin.IN_PLACE,
                    absolute.toUri(),
                    FileNames.display(absolute),
                    settings.instructions(),
                    times.next())));
        }
    }

    /** Whether the inbox holds nothing that can be taken, and every collection that came from here has ended. */
    public boolean isIdle() {
        return inboxWatch.remainder().isCleared() && queues.isEmpty() && openDrops.size() == 0;
    }

    /** The number of files that stay in the inbox because a {@code nonet.properties} is wrong. */
    public int filesHeldBack() {
        return inboxWatch.remainder().heldBack();
    }

    @Override
    public String trouble() {
        return heartbeats.troubleOr(troubleAtWork());
    }

    @Override
    public void close() {
        loops.forEach(Loop::close);
        uploads.close();
        progress.close();
        resending.shutdownNow();
        searching.shutdownNow();
        queues.close();
        heartbeats.close();
    }

    /** For a file whose drop is known already: the results service asks again until a manifest of it comes. */
    private void announceAndTake(LedgerEntry entry) {
        try {
            openDrops.track(entry).repeat();
        } finally {
            queues.add(entry);
        }
    }

    /** A wrong settings file is trouble for the dashboard, but no ill health: a restart would not mend it. */
    private Heartbeat heartbeat(String id, boolean leaving) {
        InboxWatch.Remainder left = inboxWatch.remainder();
        String trouble = firstOf(Stream.concat(Stream.of(troubleAtWork()), left.faults().stream()));
        List<String> taken = queues.unannounced();
        List<String> first = Stream.concat(
                        taken.stream(), left.waiting().stream().map(FileNames::display))
                .limit(Heartbeat.NAMES_WAITING)
                .toList();
        int waiting = taken.size() + left.waiting().size();
        return new Heartbeat(id, (long) sent.count(), waiting, first, Optional.empty(), trouble, leaving);
    }

    private String troubleAtWork() {
        return firstOf(Stream.concat(
                Stream.of(queues.trouble(), uploads.trouble()), loops.stream().map(Loop::trouble)));
    }

    private static String firstOf(Stream<String> troubles) {
        return troubles.filter(trouble -> !trouble.isEmpty()).findFirst().orElse("");
    }
}
