package dev.nonet.core.search;

/** One round of propagation over the lanes of a {@link Board}. Every kind does the same to a lane, bit for bit. */
interface Sweep {
    int lanes();

    /** For example {@code scalar} or {@code vector-256}. */
    String name();

    /**
     * Removes candidates from the cells of each lane that has a bit in {@code busy}, and writes its triads and news.
     * Other lanes may be swept too.
     */
    void run(int[] board, int busy);
}
