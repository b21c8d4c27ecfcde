package dev.nonet.messaging.packed;

import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Tells by one word whether a chunk may hold a puzzle, which spares a lookup all but one chunk in a hundred or so.
 *
 * <pre>
 * filter:  a word of 64 bits for every four records
 * word:    [ 8 bits: 1 + the number of bits set below | 56 bits, of which each puzzle sets up to five ]
 * </pre>
 *
 * A word that was zeroed or has lost a bit fails its count. It then lets everything through, so it hides no puzzle.
 */
final class BloomFilter {
    private static final int RECORDS_A_WORD = 4;
    private static final int BITS = 56;
    private static final int BITS_A_PUZZLE = 5;
    private static final int HASH_BITS_A_BIT = 12;

    private BloomFilter() {}

    static int length(int records) {
        return Long.BYTES * (records / RECORDS_A_WORD + 1);
    }

    static byte[] of(ByteBuffer hashes, int records) {
        long[] words = new long[length(records) / Long.BYTES];
        while (hashes.hasRemaining()) {
            PuzzleHash hash = PuzzleHash.from(hashes);
            words[wordOf(hash, records)] |= bitsOf(hash);
        }
        ByteBuffer filter = ByteBuffer.allocate(length(records));
        for (long word : words) {
            filter.putLong(withCount(word));
        }
        return filter.array();
    }

    /** For the filter at {@code start}. */
    static boolean mayHold(ByteRun run, int start, int records, PuzzleHash hash) throws IOException {
        long word =
                run.read(start + Long.BYTES * wordOf(hash, records), Long.BYTES).getLong();
        return (word & bitsOf(hash)) == bitsOf(hash) || word != withCount(word & ((1L << BITS) - 1));
    }

    private static long withCount(long bits) {
        return (1L + Long.bitCount(bits)) << BITS | bits;
    }

    private static int wordOf(PuzzleHash hash, int records) {
        return (int) ((Integer.toUnsignedLong(hash.low()) * (length(records) / Long.BYTES)) >>> Integer.SIZE);
    }

    private static long bitsOf(PuzzleHash hash) {
        long bits = 0;
        for (int bit = 0; bit < BITS_A_PUZZLE; bit++) {
            long part = (hash.high() >>> (HASH_BITS_A_BIT * bit)) & ((1 << HASH_BITS_A_BIT) - 1);
            bits |= 1L << ((part * BITS) >>> HASH_BITS_A_BIT);
        }
        return bits;
    }
}
