package dev.nonet.ingest;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import dev.nonet.ingest.ledger.Arrival;
import dev.nonet.ingest.ledger.IntakeState;
import dev.nonet.ingest.ledger.LedgerEntry;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.service.Daemons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs the steps of many files side by side. Each kind of step has a queue for each size of file, so a survey never
 * waits for files that are being sent, a small file never for large ones, and plain solving never for analyses.
 */
final class IntakeQueues implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(IntakeQueues.class);
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(3);
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(3);
    private static final String ARCHIVING = "archiving";

    private enum FileSize {
        TINY(16 << 10, 8),
        SMALL(1 << 20, 8),
        LARGE(Long.MAX_VALUE, 4);

        private final long mostBytes;
        private final int atOnce;

        FileSize(long mostBytes, int atOnce) {
            this.mostBytes = mostBytes;
            this.atOnce = atOnce;
        }

        /** A file that is gone is soon dealt with. */
        static FileSize of(Path file) {
            try {
                long bytes = Files.size(file);
                return bytes <= TINY.mostBytes ? TINY : bytes <= SMALL.mostBytes ? SMALL : LARGE;
            } catch (IOException gone) {
                return TINY;
            }
        }
    }

    private final Map<String, ScheduledExecutorService> queues = new ConcurrentHashMap<>();
    private final Map<Arrival, LedgerEntry> unfinished = new ConcurrentHashMap<>();
    private final Multiset<Path> held = ConcurrentHashMultiset.create();

    /** Whoever takes an entry out of these sends it. */
    private final Map<Drop, LedgerEntry> awaitingTurn = new ConcurrentHashMap<>();

    private final Troubles<Arrival> troubles = new Troubles<>(System::nanoTime);
    private final Intake intake;
    private volatile boolean closed;

    IntakeQueues(Intake intake) {
        this.intake = intake;
    }

    /** Sees the entry through all its steps. */
    void add(LedgerEntry entry) {
        if (entry.state().hasNextStep() && unfinished.putIfAbsent(entry.arrival(), entry) == null) {
            held.add(entry.arrival().file());
            schedule(entry, Duration.ZERO);
        }
    }

    /** Lets a drop that the store wants no more of pass those that wait to be sent, since it only needs archiving. */
    void skipTurn(Drop drop) {
        if (awaitingTurn.containsKey(drop)) {
            enqueue(ARCHIVING, FileSize.TINY, Duration.ZERO, () -> takeTurn(drop));
        }
    }

    /** Whether the file has been added and is not yet archived. */
    boolean holds(Path file) {
        return held.contains(file);
    }

    boolean isEmpty() {
        return unfinished.isEmpty();
    }

    /** The names of the files of which the store has not been told, oldest first. */
    List<String> unannounced() {
        return unfinished.values().stream()
                .filter(entry -> entry.manifest().isEmpty())
                .map(LedgerEntry::arrival)
                .sorted(Comparator.comparingLong(Arrival::at))
                .map(Arrival::name)
                .toList();
    }

    String trouble() {
        return troubles.current();
    }

    @Override
    public void close() {
        List<ScheduledExecutorService> all;
        synchronized (this) {
            closed = true;
            all = List.copyOf(queues.values());
        }
        all.forEach(ScheduledExecutorService::shutdownNow);
        try {
            for (ScheduledExecutorService queue : all) {
                queue.awaitTermination(TIME_TO_STOP.toMillis(), TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void schedule(LedgerEntry entry, Duration pause) {
        unfinished.put(entry.arrival(), entry);
        if (entry.state() == IntakeState.ARRIVED) {
            enqueue("surveying", FileSize.of(entry.file()), pause, () -> run(entry));
        } else if (entry.state() == IntakeState.SURVEYED) {
            Manifest manifest = entry.manifest().orElseThrow();
            String work = manifest.instructions().analyses().isEmpty() ? "sending to " : "sending analyses to ";
            awaitingTurn.put(manifest.drop(), entry);
            enqueue(
                    work + manifest.contents().orElseThrow().topic(),
                    FileSize.of(entry.file()),
                    pause,
                    () -> takeTurn(manifest.drop()));
        } else {
            enqueue(ARCHIVING, FileSize.TINY, pause, () -> run(entry));
        }
    }

    /** Once closed, the step is left for the next start. */
    @SuppressWarnings("FutureReturnValueIgnored") // A step handles its own failures.
    private synchronized void enqueue(String work, FileSize size, Duration pause, Runnable step) {
        if (!closed) {
            queues.computeIfAbsent(
                            work + " " + size,
                            name -> new ScheduledThreadPoolExecutor(size.atOnce, Daemons.named(name)))
                    .schedule(step, pause.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private void takeTurn(Drop drop) {
        LedgerEntry entry = awaitingTurn.remove(drop);
        if (entry != null) {
            run(entry);
        }
    }

    private void run(LedgerEntry entry) {
        Arrival arrival = entry.arrival();
        try {
            Intake.Next next = intake.advance(entry);
            troubles.clear(arrival);
            if (next.entry().state() == IntakeState.ARCHIVING && entry.state() == IntakeState.SURVEYED) {
                // Within its turn, so that the next file to be sent finds this one's chunks counted.
                run(next.entry());
            } else if (next.entry().state().hasNextStep()) {
                schedule(next.entry(), next.pause());
            } else {
                held.remove(arrival.file());
                unfinished.remove(arrival);
            }
        } catch (Exception | Error e) { // An error too: the executor would swallow it, and the file would never end.
            String trouble = arrival.name() + ": " + e;
            if (!closed && troubles.note(arrival, trouble)) {
                LOG.warn("{}; trying again", trouble, e);
            }
            schedule(entry, PAUSE_AFTER_FAILURE);
        }
    }
}
