package dev.nonet.core.canonical;

import dev.nonet.core.Cells;
import java.util.Arrays;

/**
 * Spells the least string cell by cell, by branch and bound over the order of the rows and of the columns within each
 * stack. Digits are labelled in the order in which they appear.
 *
 * <pre>
 * columns  nibble p is the column at position p
 * ties     bit p is set while the columns at p and p + 1 agree in all the rows so far, and so may still be swapped
 * labels   nibble d is the label of digit d, or 0; nibble 10 is the number of labels given
 * </pre>
 *
 * Tied columns are sorted, not tried in turn. The search branches only on the next row, and on which of several new
 * digits in tied columns takes the next label.
 */
final class RowSearch {
    private static final int TIED_WITHIN_STACKS = 0b011_011_011;
    private static final int ALL_ROWS = 0b111_111_111;
    private static final int LABELS_GIVEN = 10;

    private final LeastPrefix least = new LeastPrefix(Cells.COUNT);
    private byte[] digits = new byte[0];

    /** Forgets the least string, to start on another grid. */
    void clear() {
        least.clear();
    }

    byte[] least() {
        return least.values();
    }

    /** Tries everything that starts with one of these rows and keeps the stacks in this order. */
    void searchStackOrder(byte[] grid, int firstRows, long columns) {
        digits = grid;
        tryRows(firstRows, 0, 0, columns, TIED_WITHIN_STACKS, 0);
    }

    /** Tries everything that starts with this row and keeps every column in its place. */
    void searchColumnOrder(byte[] grid, int firstRow, long columns) {
        digits = grid;
        tryRows(1 << firstRow, 0, 0, columns, 0, 0);
    }

    private void tryRows(int choices, int start, int usedRows, long columns, int ties, long labels) {
        for (int rest = choices; rest != 0; rest &= rest - 1) {
            int row = Integer.numberOfTrailingZeros(rest);
            if (!hasEarlierTwin(row, choices)) {
                spell(row, start, 0, usedRows | 1 << row, columns, ties, labels);
            }
        }
    }

    /** Equal rows of one band lead to the same strings. Skipping them tames grids that are empty or all alike. */
    private boolean hasEarlierTwin(int row, int choices) {
        for (int other = row - row % 3; other < row; other++) {
            if ((choices >> other & 1) != 0
                    && Arrays.equals(digits, 9 * row, 9 * row + 9, digits, 9 * other, 9 * other + 9)) {
                return true;
            }
        }
        return false;
    }

    /** Spells the row from position {@code from} on, as the row of the string that begins at {@code start}. */
    private void spell(int row, int start, int from, int usedRows, long columns, int ties, long labels) {
        for (int position = from; position < 9; position++) {
            int lastTied = position + Integer.numberOfTrailingZeros(~(ties >> position));
            int chosen = position;
            int value = valueOf(digit(row, columns, position), labels);
            for (int other = position + 1; other <= lastTied; other++) {
                int otherValue = valueOf(digit(row, columns, other), labels);
                if (otherValue < value) {
                    value = otherValue;
                    chosen = other;
                }
            }
            if (!least.offer(start + position, value)) {
                return;
            }
            if (position > 0 && least.values()[start + position - 1] != value) {
                ties &= ~(1 << (position - 1));
            }
            columns = Nibbles.swapped(columns, position, chosen);
            if (value > Nibbles.get(labels, LABELS_GIVEN)) {
                // The least of the tied digits is new, so all of them are, and any may take this label.
                int tried = 1 << digit(row, columns, position);
                for (int other = position + 1; other <= lastTied; other++) {
                    int rival = digit(row, columns, other);
                    if ((tried >> rival & 1) == 0) {
                        tried |= 1 << rival;
                        long swapped = Nibbles.swapped(columns, position, other);
                        spell(row, start, position + 1, usedRows, swapped, ties, labelled(labels, rival));
                    }
                }
                labels = labelled(labels, digit(row, columns, position));
            }
        }
        int restOfBand = (0b111 << (row - row % 3)) & ~usedRows;
        tryRows(restOfBand != 0 ? restOfBand : ALL_ROWS & ~usedRows, start + 9, usedRows, columns, ties, labels);
    }

    private int digit(int row, long columns, int position) {
        return digits[9 * row + Nibbles.get(columns, position)];
    }

    /** What the digit would be written as: 0 for a blank, its label, or the next free label. */
    private static int valueOf(int digit, long labels) {
        int label = Nibbles.get(labels, digit);
        return label != 0 || digit == 0 ? label : Nibbles.get(labels, LABELS_GIVEN) + 1;
    }

    private static long labelled(long labels, int digit) {
        int label = Nibbles.get(labels, LABELS_GIVEN) + 1;
        return Nibbles.with(Nibbles.with(labels, digit, label), LABELS_GIVEN, label);
    }
}
