package dev.nonet.messaging.packed;

import dev.nonet.analysis.Tally;
import dev.nonet.formats.results.JudgedBatch;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The results of one chunk, as they travel and are stored: about 70 bytes a classic puzzle. Immutable. */
public final class PackedResults {
    private final ByteBuffer bytes;
    private final Tally tally;

    private PackedResults(ByteBuffer bytes) throws IOException {
        this.bytes = bytes.slice();
        tally = reader(1).tally();
    }

    public static PackedResults of(JudgedBatch results) {
        return justPacked(new ResultPacker(results).pack());
    }

    /** For results that are only compared with: of their reader, {@link ChunkReader#hashes} alone may be asked. */
    public static PackedResults hashesOf(JudgedBatch results) {
        return justPacked(new ResultPacker(results).packHashes());
    }

    private static PackedResults justPacked(byte[] bytes) {
        try {
            return new PackedResults(ByteBuffer.wrap(bytes));
        } catch (IOException e) {
            throw new AssertionError("bytes in memory were damaged", e);
        }
    }

    /** Takes over what {@link #bytes} gave, and checks every section. */
    public static PackedResults from(ByteBuffer bytes) throws IOException {
        PackedResults packed = new PackedResults(bytes);
        packed.reader(1).checkAll();
        return packed;
    }

    /** Not a copy: the caller must not change them. */
    public ByteBuffer bytes() {
        return bytes.slice();
    }

    public int byteCount() {
        return bytes.limit();
    }

    public int size() {
        return (int) tally.records();
    }

    public Tally tally() {
        return tally;
    }

    public ChunkReader reader(long firstIndex) throws IOException {
        ByteRun run = ByteRun.of(bytes);
        int size = run.read(0, Integer.BYTES).getInt();
        if (size < 0 || size > byteCount()) {
            throw run.damage("it cannot hold " + size + " records");
        }
        return new ChunkReader(run, firstIndex, size);
    }
}
