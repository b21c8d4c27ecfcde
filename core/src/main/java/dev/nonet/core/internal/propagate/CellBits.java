package dev.nonet.core.internal.propagate;

/** Sets of the cells of a grid of any side, as bits, 64 to a word. */
final class CellBits {
    private CellBits() {}

    static int words(int cells) {
        return (cells + Long.SIZE - 1) / Long.SIZE;
    }

    static long[] of(int[] cells, int words) {
        long[] set = new long[words];
        for (int cell : cells) {
            set[cell >> 6] |= 1L << cell;
        }
        return set;
    }

    static int[] cells(long[] set) {
        int count = 0;
        for (long word : set) {
            count += Long.bitCount(word);
        }
        int[] cells = new int[count];
        count = 0;
        for (int word = 0; word < set.length; word++) {
            for (long left = set[word]; left != 0; left &= left - 1) {
                cells[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(left);
            }
        }
        return cells;
    }

    static int countCommon(long[] one, long[] other) {
        int count = 0;
        for (int word = 0; word < one.length; word++) {
            count += Long.bitCount(one[word] & other[word]);
        }
        return count;
    }

    static void toggleAll(long[] set, long[] toggled) {
        for (int word = 0; word < set.length; word++) {
            set[word] ^= toggled[word];
        }
    }
}
