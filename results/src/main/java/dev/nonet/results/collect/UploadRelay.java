package dev.nonet.results.collect;

import dev.nonet.formats.results.Analysis;
import dev.nonet.messaging.CollectionId;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.UploadPart;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.service.Loop;
import dev.nonet.results.monitor.Fleet;
import dev.nonet.results.store.Collection;
import dev.nonet.results.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Passes uploaded files to ingest through Kafka, and keeps each on disk until its manifest shows that it arrived. */
public final class UploadRelay implements AutoCloseable {
    private static final int PART_BYTES = 512 << 10;
    private static final long PATIENCE_MILLIS = Duration.ofSeconds(30).toMillis();
    private static final long BYTES_A_MILLISECOND = 1000;

    private final Cluster cluster;
    private final Store store;
    private final Fleet fleet;
    private final Clock clock;

    /** When each is next to be sent, in epoch milliseconds. */
    private final Map<Drop, Long> waiting = new ConcurrentHashMap<>();

    private final Loop loop;
    private long lastDropAt;

    public UploadRelay(Cluster cluster, Store store, Fleet fleet, Clock clock) throws IOException {
        this.cluster = cluster;
        this.store = store;
        this.fleet = fleet;
        this.clock = clock;
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(store.folder().uploads(), "[0-9a-f]*-[0-9]*")) {
            for (Path file : files) {
                String[] parts = file.getFileName().toString().split("-", -1);
                waiting.put(new Drop(parts[0], Long.parseLong(parts[1])), 0L);
            }
        }
        loop = Loop.every(Duration.ofMillis(100), "uploads", this::sendDue);
    }

    /** Takes over a whole file that lies in the store's temporary folder. */
    public Collection accept(Path file, String name, Set<Analysis> analyses) throws IOException {
        Drop drop = new Drop(CollectionId.of(file, analyses), nextDropTime());
        try (FileChannel written = FileChannel.open(file, StandardOpenOption.WRITE)) {
            written.force(false);
        }
        Files.move(file, fileOf(drop));
        try {
            store.write(transaction -> transaction.expect(drop, name, analyses));
        } finally {
            waiting.put(drop, 0L);
        }
        return store.catalog()
                .find(drop.collection())
                .orElseThrow(() -> new IOException("the collection was deleted as it arrived"));
    }

    /** Ingest has the file, or it is not wanted any more. */
    public void release(Drop drop) {
        try {
            if (waiting.remove(drop) != null) {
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

    private synchronized long nextDropTime() {
        lastDropAt = Math.max(lastDropAt + 1, clock.millis());
        return lastDropAt;
    }

    private void sendDue() throws IOException {
        for (Map.Entry<Drop, Long> upload : Map.copyOf(waiting).entrySet()) {
            Drop drop = upload.getKey();
            Collection collection = store.catalog().find(drop.collection()).orElse(null);
            if (collection == null
                    || collection.state().isOver()
                    || store.catalog().isEnded(drop)) {
                release(drop);
            } else if (upload.getValue() <= clock.millis() && fleet.hasIngest()) {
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
                cluster.publish(new UploadPart(
                        drop, collection.name(), collection.source().analyses(), offset, size, bytes));
                offset += PART_BYTES;
            } while (offset < size);
        }
        return size;
    }

    private Path fileOf(Drop drop) {
        return store.folder().uploads().resolve(drop.collection() + "-" + drop.at());
    }
}
