package dev.nonet.store.select;

import dev.nonet.messaging.packed.ChunkReader;
import dev.nonet.store.chunks.StoredResults;
import java.io.IOException;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** Some of a collection's rows. */
@FunctionalInterface
public interface Rows {
    Rows ALL = chunk -> {
        BitSet slots = new BitSet(chunk.size());
        slots.set(0, chunk.size());
        return slots;
    };

    /** A set that the caller may change. */
    BitSet slotsIn(ChunkReader chunk) throws IOException;

    /** The others are asked only about chunks that still have rows. */
    default Rows and(Rows others) {
        return chunk -> {
            BitSet slots = slotsIn(chunk);
            if (!slots.isEmpty()) {
                slots.and(others.slotsIn(chunk));
            }
            return slots;
        };
    }

    default Rows or(Rows others) {
        return chunk -> {
            BitSet slots = slotsIn(chunk);
            slots.or(others.slotsIn(chunk));
            return slots;
        };
    }

    default Rows without(Rows others) {
        return chunk -> {
            BitSet slots = slotsIn(chunk);
            slots.andNot(others.slotsIn(chunk));
            return slots;
        };
    }

    default long countIn(StoredResults results) throws IOException {
        long count = 0;
        for (ChunkReader chunk : results.chunks()) {
            count += slotsIn(chunk).cardinality();
        }
        return count;
    }

    /** The slots of a chunk that pass a test. */
    static BitSet where(ChunkReader chunk, IntPredicate test) {
        BitSet slots = new BitSet(chunk.size());
        for (int slot = 0; slot < chunk.size(); slot++) {
            if (test.test(slot)) {
                slots.set(slot);
            }
        }
        return slots;
    }
}
