package dev.nonet.core.internal.chain;

import dev.nonet.core.internal.board.Bits;
import java.util.Arrays;

/**
 * The ancestries of the trail that is being made, as bit sets of entries, so that a node's size is known as soon as the
 * node is. A plain false node has one parent and borrows that parent's set; every other entry has its own, of just enough
 * words to reach it. Reusable.
 */
final class Ancestries {
    private static final int WORDS = (Trail.CAPACITY + Long.SIZE - 1) / Long.SIZE;

    private final long[] sets = new long[Trail.CAPACITY * WORDS];
    private final long[] byInnerChain = new long[WORDS];
    private boolean anyInnerChain;

    /** Starts on a trail that has only its assumption. */
    void restart() {
        anyInnerChain = false;
        sets[0] = 1;
    }

    /** Gives the entry an ancestry of itself alone. */
    void start(int entry) {
        for (int word = 0; word < entry >> 6; word++) {
            sets[entry * WORDS + word] = 0;
        }
        sets[entry * WORDS + (entry >> 6)] = 1L << entry;
    }

    /** Adds a false node, and its ancestry, to the entry's. */
    void inherit(Trail trail, int entry, int parent) {
        int own = entry * WORDS;
        int lender = trail.isByInnerFind(parent) ? parent : trail.cause(parent);
        sets[own + (parent >> 6)] |= 1L << parent;
        for (int word = lender >> 6; word >= 0; word--) {
            sets[own + word] |= sets[lender * WORDS + word];
        }
    }

    void markInnerChain(int entry) {
        if (!anyInnerChain) {
            Arrays.fill(byInnerChain, 0);
            anyInnerChain = true;
        }
        Nodes.add(byInnerChain, entry);
    }

    int size(int entry) {
        int size = 0;
        for (int word = entry >> 6; word >= 0; word--) {
            size += Long.bitCount(sets[entry * WORDS + word]);
        }
        return size;
    }

    /** The entries of one inner find lie side by side, so comparing with the one before counts each chain once. */
    int innerComplexity(Trail trail, int entry) {
        int total = 0;
        int lastCause = 0;
        for (int word = 0; anyInnerChain && word <= entry >> 6; word++) {
            for (long left = sets[entry * WORDS + word] & byInnerChain[word]; left != 0; left &= left - 1) {
                int ancestor = word << 6 | Bits.firstOfWord(left);
                total += trail.cause(ancestor) == lastCause
                        ? 0
                        : trail.innerFind(ancestor).complexity();
                lastCause = trail.cause(ancestor);
            }
        }
        return total;
    }
}
