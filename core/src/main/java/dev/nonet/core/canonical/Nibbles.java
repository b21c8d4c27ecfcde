package dev.nonet.core.canonical;

/** Up to sixteen numbers below 16 in one {@code long}, so that a search backtracks with nothing to undo. */
final class Nibbles {
    private Nibbles() {}

    static int get(long nibbles, int index) {
        return (int) (nibbles >>> (4 * index)) & 15;
    }

    static long with(long nibbles, int index, int value) {
        return (nibbles & ~(15L << (4 * index))) | ((long) value << (4 * index));
    }

    static long swapped(long nibbles, int one, int other) {
        long difference = get(nibbles, one) ^ get(nibbles, other);
        return nibbles ^ (difference << (4 * one)) ^ (difference << (4 * other));
    }
}
