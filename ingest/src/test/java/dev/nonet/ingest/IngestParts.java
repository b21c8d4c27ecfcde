package dev.nonet.ingest;

import dev.nonet.ingest.inbox.Inbox;
import dev.nonet.ingest.ledger.Arrival;
import dev.nonet.ingest.ledger.Ledger;
import dev.nonet.ingest.ledger.LedgerEntry;
import dev.nonet.messaging.Chunk;
import dev.nonet.messaging.ChunkSet;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.DropTimes;
import dev.nonet.messaging.Instructions;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.Message;
import dev.nonet.messaging.Progress;
import dev.nonet.messaging.Publisher;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Ingest's parts on a real folder, with a clock that is set by hand, and in place of Kafka a store that answers each
 * manifest and chunk at once. Another on the same folder is a restart.
 */
final class IngestParts implements Publisher {
    static final Duration SETTLE_TIME = Duration.ofSeconds(1);

    final Inbox inbox;
    final Ledger ledger;
    final OpenDrops openDrops;
    final GrowthWatch growthWatch;
    final Intake intake;
    final ProgressHandler handler;
    final DropTimes times = new DropTimes(() -> this.now);
    final List<Message> sent = new CopyOnWriteArrayList<>();
    final Map<Drop, ChunkSet> stored = new ConcurrentHashMap<>();
    final Map<Drop, Progress.Outcome> outcomes = new ConcurrentHashMap<>();

    /** The entries that were handed on to be taken. */
    final List<LedgerEntry> handedOn = new ArrayList<>();

    /** Files that a test writes have rested by then. */
    volatile Instant now = Instant.now().plusSeconds(3600);

    volatile Consumer<Message> onSend = message -> {};

    IngestParts(Path folder) throws IOException {
        inbox = new Inbox(folder);
        ledger = new Ledger(inbox);
        Shipment.Shared means =
                new Shipment.Shared(this, () -> now, this::nanoTime, new SimpleMeterRegistry().counter("sent"));
        openDrops = new OpenDrops(ledger, means);
        growthWatch = new GrowthWatch(inbox, openDrops, this::nanoTime);
        Archiver archiver = new Archiver(inbox, ledger, growthWatch);
        intake = new Intake(inbox, ledger, openDrops, new Surveyor(), archiver, times, () -> now, SETTLE_TIME);
        Resumer resumer = new Resumer(inbox, ledger, openDrops, times, means, entry -> {
            openDrops.track(entry);
            handedOn.add(entry);
        });
        handler = new ProgressHandler(openDrops, resumer, drop -> {}, Runnable::run, Runnable::run);
    }

    @Override
    public Future<?> send(Message message) {
        sent.add(message);
        onSend.accept(message);
        if (message instanceof Chunk chunk) {
            stored.compute(chunk.drop(), (drop, had) -> (had == null ? ChunkSet.EMPTY : had).with(chunk.number()));
            report(chunk.drop());
        } else if (message instanceof Manifest manifest) {
            report(manifest.drop());
        }
        return CompletableFuture.completedFuture(message);
    }

    @Override
    public void publish(Message message) {
        send(message).isDone();
    }

    long nanoTime() {
        return now.toEpochMilli() * 1_000_000;
    }

    void end(Drop drop, Progress.Outcome outcome) {
        outcomes.put(drop, outcome);
        report(drop);
    }

    LedgerEntry drop(String name, String content) throws IOException {
        return drop(name, content, Instructions.PLAIN);
    }

    LedgerEntry drop(String name, String content, Instructions instructions) throws IOException {
        Path file = file(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, content);
        String shown = file.getFileName().toString();
        return LedgerEntry.of(new Arrival(Arrival.Origin.INBOX, file.toUri(), shown, instructions, times.next()));
    }

    Path file(String name) {
        return inbox.root().resolve(name);
    }

    LedgerEntry step(LedgerEntry entry) throws IOException, InterruptedException {
        return intake.advance(entry).entry();
    }

    LedgerEntry finish(LedgerEntry entry) throws IOException, InterruptedException {
        return entry.state().hasNextStep() ? finish(step(entry)) : entry;
    }

    <T> List<T> sent(Class<T> type) {
        return sent.stream().filter(type::isInstance).map(type::cast).toList();
    }

    Manifest lastManifest() {
        List<Manifest> manifests = sent(Manifest.class);
        return manifests.get(manifests.size() - 1);
    }

    /** The user's files, and the reasons beside them. */
    List<String> files() {
        try (Stream<Path> all = Files.walk(inbox.root())) {
            return all.filter(file -> Files.isRegularFile(file) && !file.startsWith(inbox.privateFolder()))
                    .map(file -> inbox.root().relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void report(Drop drop) {
        handler.hear(new Progress(
                drop,
                stored.getOrDefault(drop, ChunkSet.EMPTY),
                outcomes.getOrDefault(drop, Progress.Outcome.OPEN),
                1));
    }
}
