package dev.nonet.results.collect;

import dev.nonet.messaging.CollectionId;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.DropState;
import dev.nonet.messaging.DropTimes;
import dev.nonet.messaging.Instructions;
import dev.nonet.messaging.Publisher;
import dev.nonet.messaging.UploadPart;
import dev.nonet.messaging.service.Loop;
import dev.nonet.results.monitor.Fleet;
import dev.nonet.store.Collection;
import dev.nonet.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Passes uploaded files to ingest through Kafka, and keeps each on disk until its manifest shows that it arrived. */
public final class UploadRelay implements AutoCloseable {
    private static final int PART_BYTES = 512 << 10;
    private static final long PATIENCE_MILLIS = Duration.ofSeconds(30).toMillis();
    private static final long BYTES_A_MILLISECOND = 1000;

    private final Publisher publisher;
    private final Store store;
    private final Fleet fleet;
    private final Clock clock;
    private final DropTimes times;

    /** When each is next to be sent, in epoch milliseconds. */
    private final Map<Drop, Long> waiting = new ConcurrentHashMap<>();

    private final Loop loop;

    public UploadRelay(Publisher publisher, Store store, Fleet fleet, Clock clock) throws IOException {
        this.publisher = publisher;
        this.store = store;
        this.fleet = fleet;
        this.clock = clock;
        times = new DropTimes(clock);
        for (Path file : store.folder().listUploads()) {
            String[] parts = file.getFileName().toString().split("-", -1);
            Drop drop = Drop.of(parts[0], Long.parseLong(parts[1]));
            // One that an older release took is read by this one.
            Collection collection = store.catalog().find(drop.collection()).orElse(null);
            if (collection != null && !collection.state().isOver()) {
                store.write(transaction -> transaction.expect(drop, collection.name(), collection.instructions()));
            }
            waiting.put(drop, 0L);
        }
        loop = Loop.every(Duration.ofMillis(100), "uploads", this::sendDue);
    }

    /** Takes over a whole file that lies in the store's temporary folder. */
    public Collection accept(Path file, String name, Instructions instructions) throws IOException {
        Drop drop = Drop.of(CollectionId.of(file, instructions), times.next());
        try (FileChannel written = FileChannel.open(file, StandardOpenOption.WRITE)) {
            written.force(false);
        }
        Files.move(file, fileOf(drop));
        try {
            store.write(transaction -> transaction.expect(drop, name, instructions));
        } finally {
            waiting.put(drop, 0L);
        }
        return store.catalog()
                .find(drop.collection())
                .orElseThrow(() -> new IOException("the collection was deleted as it arrived"));
    }

    /** Begins a new drop of a collection that has stopped. Its file is here if ingest never got it; else ingest is asked. */
    public void dropAgain(Collection collection) throws IOException {
        Drop drop = Drop.of(collection.id(), times.next());
        for (Drop earlier : List.copyOf(waiting.keySet())) {
            if (earlier.collection().equals(collection.id()) && !waiting.containsKey(drop)) {
                Files.move(fileOf(earlier), fileOf(drop));
                waiting.remove(earlier);
                waiting.put(drop, 0L);
            }
        }
        store.write(transaction -> transaction.expect(drop, collection.name(), collection.instructions()));
    }

    /** Whether the drop's file is on its way to ingest. */
    public boolean holds(Drop drop) {
        return waiting.containsKey(drop);
    }

    /** Ingest has the file, or it is not wanted any more. */
    public void release(Drop drop) {
        try {
            if (waiting.remove(Drop.of(drop.collection(), drop.at())) != null) {
                Files.deleteIfExists(fileOf(drop));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        loop.close();
    }

    private void sendDue() throws IOException {
        for (Map.Entry<Drop, Long> upload : Map.copyOf(waiting).entrySet()) {
            Drop drop = upload.getKey();
            Collection collection = store.catalog().find(drop.collection()).orElse(null);
            boolean isOpen = store.catalog()
                    .editionOf(drop)
                    .filter(edition -> !edition.state().isOver())
                    .isPresent();
            if (collection == null || (!isOpen && collection.state() == DropState.DONE)) {
                release(drop);
            } else if (isOpen && upload.getValue() <= clock.millis() && fleet.hasIngest()) {
                long size = send(drop, collection);
                waiting.replace(drop, clock.millis() + PATIENCE_MILLIS + size / BYTES_A_MILLISECOND);
            }
        }
    }

    private long send(Drop drop, Collection collection) throws IOException {
        long size = Files.size(fileOf(drop));
        try (InputStream in = Files.newInputStream(fileOf(drop))) {
            long offset = 0;
            do {
                ByteBuffer bytes = ByteBuffer.wrap(in.readNBytes(PART_BYTES));
                publisher.publish(
                        new UploadPart(drop, collection.name(), collection.instructions(), offset, size, bytes));
                offset += PART_BYTES;
            } while (offset < size);
        }
        return size;
    }

    private Path fileOf(Drop drop) {
        return store.folder().uploads().resolve(drop.collection() + "-" + drop.at());
    }
}
