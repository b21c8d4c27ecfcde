package dev.nonet.store.chunks;

import dev.nonet.messaging.packed.PackedResults;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Adds chunks to a file, in any order. Whatever stands past the length that it starts from is written over. */
public final class ChunkAppender implements Closeable {
    private final RandomAccessFile file;
    private long length;

    public ChunkAppender(Path path, long length) throws IOException {
        file = new RandomAccessFile(path.toFile(), "rw");
        this.length = length;
        file.seek(length);
    }

    /** A chunk as it stands in a file, for a writer that renders on several threads. */
    public static byte[] frame(int number, long firstIndex, PackedResults results) {
        return ByteBuffer.allocate(Marker.BYTES + results.byteCount())
                .put(head(number, firstIndex, results))
                .put(results.bytes())
                .array();
    }

    /** Returns the file's new length. */
    public long append(int number, long firstIndex, PackedResults results) throws IOException {
        file.write(head(number, firstIndex, results));
        ByteBuffer bytes = results.bytes();
        file.write(bytes.array(), bytes.arrayOffset(), bytes.limit());
        length += Marker.BYTES + results.byteCount();
        return length;
    }

    public void sync() throws IOException {
        file.getFD().sync();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private static byte[] head(int number, long firstIndex, PackedResults results) {
        return new Marker(number, firstIndex, results.size(), 0, results.byteCount()).toBytes();
    }
}
