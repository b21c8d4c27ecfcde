package dev.nonet.core;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** 81 cells, each blank or holding a digit: a puzzle's givens, a position or a solution. Immutable. */
public final class Grid implements Puzzle {
    public static final Grid EMPTY = new Grid(new byte[Cells.COUNT]);

    private final byte[] digits;

    private Grid(byte[] digits) {
        this.digits = digits;
    }

    /** Copies 81 digits, 0 for a blank, that start at {@code offset}. */
    public static Grid of(byte[] digits, int offset) {
        Objects.checkFromIndexSize(offset, Cells.COUNT, digits.length);
        byte[] copy = Arrays.copyOfRange(digits, offset, offset + Cells.COUNT);
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            checkDigit(cell, copy[cell]);
        }
        return new Grid(copy);
    }

    /**
     * Reads 81 characters, with {@code .} or {@code 0} for a blank.
     *
     * @throws IllegalArgumentException with the cause and the place
     */
    public static Grid parse(CharSequence text) {
        if (text.length() != Cells.COUNT) {
            throw new IllegalArgumentException(text.length() + " cells where 81 are needed");
        }
        byte[] digits = new byte[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            char symbol = text.charAt(cell);
            if (symbol >= '0' && symbol <= '9') {
                digits[cell] = (byte) (symbol - '0');
            } else if (symbol != '.') {
                throw new IllegalArgumentException(
                        "'" + symbol + "' at " + Cells.name(cell) + " is neither a digit nor a blank");
            }
        }
        return new Grid(digits);
    }

    /** The cell's digit, or 0 if it is blank. */
    public int digit(int cell) {
        return digits[cell];
    }

    /** A copy with one cell changed; digit 0 blanks it. */
    public Grid with(int cell, int digit) {
        checkDigit(cell, digit);
        byte[] copy = digits.clone();
        copy[cell] = (byte) digit;
        return new Grid(copy);
    }

    /** Writes the 81 digits, 0 for a blank. */
    public void copyTo(byte[] target, int offset) {
        System.arraycopy(digits, 0, target, offset, Cells.COUNT);
    }

    /** Every pair of peers that hold the same digit, in cell order. */
    public List<Clash> clashes() {
        List<Clash> clashes = new ArrayList<>();
        for (int first = 0; first < Cells.COUNT; first++) {
            for (int second = first + 1; second < Cells.COUNT && digits[first] != 0; second++) {
                if (digits[first] == digits[second] && Cells.arePeers(first, second)) {
                    clashes.add(new Clash(digits[first], first, second));
                }
            }
        }
        return clashes;
    }

    /** Whether this grid is full, has no clash, and holds only digits that the puzzle allows. */
    public boolean solves(Puzzle puzzle) {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (digits[cell] == 0 || !puzzle.allows(cell, digits[cell])) {
                return false;
            }
        }
        return clashes().isEmpty();
    }

    @Override
    public boolean allows(int cell, int digit) {
        return digits[cell] == 0 || digits[cell] == digit;
    }

    @Override
    public Grid givens() {
        return this;
    }

    @Override
    public int clues() {
        int clues = 0;
        for (byte digit : digits) {
            clues += digit == 0 ? 0 : 1;
        }
        return clues;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid && Arrays.equals(digits, grid.digits);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(digits);
    }

    @Override
    public String toString() {
        byte[] text = new byte[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            text[cell] = (byte) (digits[cell] == 0 ? '.' : '0' + digits[cell]);
        }
        return new String(text, StandardCharsets.ISO_8859_1);
    }

    private static void checkDigit(int cell, int digit) {
        if (digit < 0 || digit > 9) {
            throw new IllegalArgumentException(digit + " at " + Cells.name(cell) + " is not a digit");
        }
    }
}
