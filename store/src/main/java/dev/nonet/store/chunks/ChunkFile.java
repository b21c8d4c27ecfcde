package dev.nonet.store.chunks;

import dev.nonet.analysis.Tally;
import dev.nonet.messaging.ChunkSet;
import dev.nonet.messaging.packed.ChunkReader;
import dev.nonet.messaging.packed.DamageException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One file of chunks, which only grows. It remembers their markers, about 50 bytes a chunk. Any thread may use it. */
public final class ChunkFile {
    /** What a file holds up to its first flaw. */
    public record Inventory(ChunkSet chunks, long bytes, Tally tally) {
        public static final Inventory EMPTY = new Inventory(ChunkSet.EMPTY, 0, Tally.EMPTY);

        public Inventory with(int chunk, long newLength, Tally more) {
            return new Inventory(chunks.with(chunk), newLength, tally.plus(more));
        }
    }

    private final Path path;
    private final List<Marker> inInputOrder = new ArrayList<>();
    private long scanned;

    public ChunkFile(Path path) {
        this.path = path;
    }

    /** The results in the first {@code bytes} of the file, which must never change. The caller closes them. */
    public StoredResults open(long bytes, StoredResults.Description description) throws IOException {
        if (bytes == 0) {
            return new StoredResults(description, path, null, List.of());
        }
        FileChannel channel = FileChannel.open(path);
        try {
            return new StoredResults(description, path, channel, markersBefore(bytes, channel));
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    /** Reads and checks the whole file. */
    public Inventory recount() throws IOException {
        Inventory found = Inventory.EMPTY;
        try (FileChannel channel = FileChannel.open(path)) {
            while (found.bytes() < channel.size()) {
                Marker marker = markerAt(found.bytes(), channel);
                if (found.chunks().contains(marker.number())) {
                    break; // Left by a write that was never committed.
                }
                ChunkReader chunk = new ChunkReader(
                        new FileRun(path, channel, marker.offset(), marker.length()),
                        marker.firstIndex(),
                        marker.size());
                chunk.checkAll();
                found = found.with(marker.number(), marker.end(), chunk.tally());
            }
            return found;
        } catch (DamageException | NoSuchFileException flaw) {
            return found;
        }
    }

    private synchronized List<Marker> markersBefore(long bytes, FileChannel channel) throws IOException {
        while (scanned < bytes) {
            Marker marker = markerAt(scanned, channel);
            inInputOrder.add(marker);
            scanned = marker.end();
        }
        inInputOrder.sort(Comparator.comparingLong(Marker::firstIndex));
        return inInputOrder.stream().filter(marker -> marker.offset() < bytes).toList();
    }

    private Marker markerAt(long start, FileChannel channel) throws IOException {
        FileRun head = new FileRun(path, channel, start, Marker.BYTES);
        return Marker.read(head.read(0, Marker.BYTES).array(), start)
                .orElseThrow(() -> head.damage("its marker fails its checksum"));
    }
}
