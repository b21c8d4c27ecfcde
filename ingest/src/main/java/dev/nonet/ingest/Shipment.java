package dev.nonet.ingest;

import dev.nonet.formats.BatchSink;
import dev.nonet.formats.PuzzleReader;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.RefusedFileException;
import dev.nonet.ingest.inbox.FileStamp;
import dev.nonet.ingest.ledger.IntakeState;
import dev.nonet.ingest.ledger.LedgerEntry;
import dev.nonet.messaging.Chunk;
import dev.nonet.messaging.Failure;
import dev.nonet.messaging.Instructions;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.Manifest.Phase;
import dev.nonet.messaging.Progress;
import dev.nonet.messaging.Publisher;
import dev.nonet.messaging.Resend;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.Window;
import dev.nonet.messaging.kafka.Futures;
import io.micrometer.core.instrument.Counter;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;

/**
 * One drop on its way: announces it, sends its chunks, and sends again those that are lost, until the store has them
 * all. Safe for use by several threads.
 */
final class Shipment {
    private static final Duration REPORT_INTERVAL = Duration.ofSeconds(1);
    private static final Duration PATIENCE_FOR_STORE = Duration.ofSeconds(2);

    /** What all shipments use. */
    record Shared(Publisher publisher, InstantSource clock, LongSupplier nanoTime, Counter recordsSent) {}

    /** Handles one chunk of the file, and says whether more are wanted. */
    private interface ChunkHandler {
        boolean handle(Chunk chunk) throws IOException, InterruptedException;
    }

    private final Shared shared;
    private final Window window;
    private volatile LedgerEntry entry;

    /** As it was last announced. The outcome in the entry's is announced only once the file is archived. */
    private volatile Manifest manifest;

    Shipment(Shared shared, LedgerEntry entry) {
        this.shared = shared;
        this.entry = entry;
        Manifest written = entry.manifest().orElseThrow();
        manifest = entry.state() == IntakeState.ARCHIVED ? written : written.in(Phase.SENDING, "");
        window = new Window(shared.nanoTime(), topic());
    }

    LedgerEntry entry() {
        return entry;
    }

    void update(LedgerEntry newer) {
        entry = newer;
    }

    Manifest manifest() {
        return manifest;
    }

    Topic topic() {
        return manifest.contents().map(Manifest.Contents::topic).orElse(Topic.PUZZLES);
    }

    Window window() {
        return window;
    }

    /** Whether the store wants no more of it. */
    boolean isOver() {
        return window.outcome() != Progress.Outcome.OPEN;
    }

    /** If not, this release's reader might cut other chunks than those of the drop, and none may be sent. */
    boolean isOfThisReader() {
        return manifest.drop().reading() == PuzzleReader.revision();
    }

    /** Changes the manifest, and returns once the broker has it. */
    void announce(UnaryOperator<Manifest> change) {
        Futures.await(startToAnnounce(change));
    }

    /** Sends the manifest as it is, and does not wait. */
    void repeat() {
        repeatAs(UnaryOperator.identity());
    }

    /** Changes the manifest and sends it, and does not wait. */
    @SuppressWarnings("FutureReturnValueIgnored") // One that is lost is repeated.
    void repeatAs(UnaryOperator<Manifest> change) {
        startToAnnounce(change);
    }

    /** Announces the drop, and gives the store a moment to say that there is little or nothing to send. */
    void greet() throws InterruptedException {
        announce(start -> start.in(Phase.SENDING, "").sentUpTo(0));
        if (manifest.contents().orElseThrow().chunks() > 1 || !isOfThisReader()) {
            window.awaitFirstWord(PATIENCE_FOR_STORE);
        }
    }

    /** Sends every chunk that the store lacks. Returns once the broker has them all, or the drop is over. */
    void send() throws IOException {
        Pass pass = new Pass();
        eachChunk(entry.file(), entry.stamp().orElseThrow(), pass);
        pass.awaitAcknowledgements();
    }

    void resend(Resend request) throws IOException {
        if (manifest.resendServed() == request.ticket()) {
            repeat();
            return;
        }
        LedgerEntry now = entry;
        Optional<FileStamp> stamp = FileContent.stampIfSame(now, now.file());
        if (stamp.isPresent()) {
            Set<Integer> wanted = new HashSet<>(request.again());
            wanted.addAll(request.abandoned());
            eachChunk(now.file(), stamp.get(), chunk -> {
                if (wanted.remove(chunk.number())) {
                    sendAgain(chunk, request);
                }
                return !wanted.isEmpty();
            });
            announce(served -> served.having(request));
        } else if (now.state() == IntakeState.ARCHIVED && manifest.phase() == Phase.SENT) {
            String reason = "chunks were lost, and " + now.file() + " is gone or has changed; drop the file again";
            announce(sent -> sent.in(Phase.FAILED, reason));
        }
    }

    private synchronized Future<?> startToAnnounce(UnaryOperator<Manifest> change) {
        manifest = change.apply(manifest);
        return shared.publisher().send(manifest);
    }

    private void sendAgain(Chunk chunk, Resend request) {
        Publisher publisher = shared.publisher();
        if (request.abandoned().contains(chunk.number())) {
            publisher.publish(chunk.givenUp(request.cause()));
            publisher.publish(
                    new Failure(Failure.Kind.ABANDONED, chunk.key(), "chunk " + chunk.number(), request.cause()));
        } else {
            publisher.publish(chunk);
        }
    }

    private void eachChunk(Path file, FileStamp stamp, ChunkHandler handler) throws IOException {
        final class Enough extends IOException {}
        Instructions instructions = manifest.instructions();
        try {
            Survey.read(file, instructions, new BatchSink() {
                private int number;
                private long firstIndex = 1;

                @Override
                public void accept(RecordBatch records) throws IOException {
                    // Checked after the chunk was read, so that no chunk of other content goes out under this id.
                    FileContent.requireUnchanged(stamp, file);
                    Chunk chunk = new Chunk(
                            manifest.drop(),
                            topic(),
                            number++,
                            firstIndex,
                            instructions.analyses(),
                            instructions.publish(),
                            shared.clock().millis(),
                            records,
                            Map.of());
                    firstIndex += records.size();
                    try {
                        if (!handler.handle(chunk)) {
                            throw new Enough();
                        }
                    } catch (InterruptedException e) {
                        Thread.currentThread().interrupt();
                        throw new InterruptedIOException("stopped");
                    }
                }
            });
        } catch (Enough rest) {
            return;
        } catch (RefusedFileException wasNotWhenSurveyed) {
            throw new FileChangedException();
        }
        FileContent.requireUnchanged(stamp, file);
    }

    /** One paced pass over the file. */
    private final class Pass implements ChunkHandler {
        private final List<Future<?>> unacknowledged = new ArrayList<>();
        private long reportedAt = shared.nanoTime().getAsLong();

        @Override
        public boolean handle(Chunk chunk) throws InterruptedException {
            if (!window.isStored(chunk.number())) {
                do {
                    reportIfDue(chunk.number());
                } while (!window.enter(chunk.number(), REPORT_INTERVAL));
                if (!isOver()) {
                    unacknowledged.add(shared.publisher()
                            .send(chunk.leavingAt(shared.clock().millis())));
                    shared.recordsSent().increment(chunk.records().size());
                }
            }
            return !isOver();
        }

        private void reportIfDue(int chunksSent) {
            long now = shared.nanoTime().getAsLong();
            if (now - reportedAt >= REPORT_INTERVAL.toNanos() && chunksSent != manifest.chunksSent()) {
                awaitAcknowledgements();
                announce(sending -> sending.sentUpTo(chunksSent));
                reportedAt = now;
            }
        }

        void awaitAcknowledgements() {
            unacknowledged.forEach(Futures::await);
            unacknowledged.clear();
        }
    }
}
