package dev.nonet.core;

/** A 9x9 puzzle, stated by its givens or by its pencil marks. Immutable, and not known to have a solution. */
public sealed interface Puzzle permits Grid, PencilMarks {
    /**
     * Reads what {@link #toString} writes; {@code 0} is a blank too.
     *
     * @throws IllegalArgumentException with the cause and the place, if the text is neither form
     */
    static Puzzle parse(CharSequence text) {
        return text.length() == PencilMarks.TEXT_LENGTH ? PencilMarks.parse(text) : Grid.parse(text);
    }

    /** Whether the puzzle's own statement lets the cell hold the digit, 1 to 9. Peers are not consulted. */
    boolean allows(int cell, int digit);

    /** The cells that allow exactly one digit. */
    Grid givens();

    /** The number of givens. */
    int clues();

    /** 81 characters with a dot for a blank, or 729 for pencil marks. */
    @Override
    String toString();
}
