package dev.nonet.core.search;

/** One round of propagation over the lanes of a {@link Board}. Every kind does the same to a lane, bit for bit. */
interface Sweep {
    int lanes();

    /** For example {@code scalar} or {@code vector-256}. */
    String name();

    /**
     * Removes candidates from the cells of each lane that has a bit in {@code busy}, and writes the rest of its words.
     * Other lanes may be swept too.
     *
     * @return the lanes that another sweep would not help: a bit in the low half for each that has failed or come to a
     *     fixed point, and one in the high half for each that has failed
     */
    int run(int[] board, int busy);
}
