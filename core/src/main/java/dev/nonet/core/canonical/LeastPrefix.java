package dev.nonet.core.canonical;

/** The start of the least string that a depth-first search has met so far. */
final class LeastPrefix {
    private final byte[] values;
    private int length;

    LeastPrefix(int capacity) {
        values = new byte[capacity];
    }

    void clear() {
        length = 0;
    }

    /**
     * Offers the value at {@code index} of a string that equals the prefix up to there. A lower value replaces the rest
     * of the prefix.
     *
     * @return false if the string has lost
     */
    boolean offer(int index, int value) {
        if (index < length && value >= values[index]) {
            return value == values[index];
        }
        values[index] = (byte) value;
        length = index + 1;
        return true;
    }

    byte[] values() {
        return values;
    }
}
