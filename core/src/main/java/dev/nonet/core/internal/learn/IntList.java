package dev.nonet.core.internal.learn;

import java.util.Arrays;

/** A growing list of ints. Inner loops read its fields. */
final class IntList {
    int[] items = new int[16];
    int size;

    void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }
}
