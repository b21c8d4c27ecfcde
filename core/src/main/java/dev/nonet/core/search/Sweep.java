package dev.nonet.core.search;

/** One round of propagation over the lanes of a {@link Board}. Every kind does the same to a lane, bit for bit. */
interface Sweep {
    int lanes();

    /** Removes candidates from the cells of the first {@link #lanes} lanes, and writes their triads and news. */
    void run(int[] board);
}
