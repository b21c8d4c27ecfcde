package dev.nonet.core;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A puzzle stated by the candidates of each cell (a Sukaku). A cell may have none. Immutable. */
public final class PencilMarks implements Puzzle {
    /** Nine places a cell; digit d stands only at place d. */
    public static final int TEXT_LENGTH = 9 * Cells.COUNT;

    /** Says which candidates a cell has. */
    @FunctionalInterface
    public interface Marks {
        boolean has(int cell, int digit);
    }

    private final short[] candidates = new short[Cells.COUNT];

    private PencilMarks(Marks marks) {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            for (int digit = 1; digit <= 9; digit++) {
                if (marks.has(cell, digit)) {
                    candidates[cell] |= (short) (1 << (digit - 1));
                }
            }
        }
    }

    public static PencilMarks of(Marks marks) {
        return new PencilMarks(marks);
    }

    /**
     * Reads 729 characters, with {@code .} or {@code 0} for an eliminated candidate.
     *
     * @throws IllegalArgumentException with the cause and the place
     */
    public static PencilMarks parse(CharSequence text) {
        if (text.length() != TEXT_LENGTH) {
            throw new IllegalArgumentException(text.length() + " pencil marks where 729 are needed");
        }
        return new PencilMarks((cell, digit) -> {
            char symbol = text.charAt(9 * cell + digit - 1);
            if (symbol != '.' && symbol != '0' && symbol != '0' + digit) {
                throw new IllegalArgumentException(
                        "'" + symbol + "' in the place of candidate " + digit + " of " + Cells.name(cell));
            }
            return symbol == '0' + digit;
        });
    }

    @Override
    public boolean allows(int cell, int digit) {
        return (candidates[cell] >> (digit - 1) & 1) != 0;
    }

    @Override
    public Grid givens() {
        byte[] digits = new byte[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (Integer.bitCount(candidates[cell]) == 1) {
                digits[cell] = (byte) (Integer.numberOfTrailingZeros(candidates[cell]) + 1);
            }
        }
        return Grid.of(digits, 0);
    }

    @Override
    public int clues() {
        return givens().clues();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PencilMarks marks && Arrays.equals(candidates, marks.candidates);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(candidates);
    }

    @Override
    public String toString() {
        char[] text = new char[TEXT_LENGTH];
        for (int place = 0; place < TEXT_LENGTH; place++) {
            text[place] = allows(place / 9, place % 9 + 1) ? (char) ('1' + place % 9) : '.';
        }
        return new String(text);
    }
}
