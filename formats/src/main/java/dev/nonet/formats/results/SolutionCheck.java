package dev.nonet.formats.results;

import java.util.Locale;

/** How the solution that a file supplies compares. The order is stored in data folders: add only at the end. */
public enum SolutionCheck {
    RIGHT,
    WRONG,
    /** It solves the puzzle, and so does another grid. */
    VALID_NOT_UNIQUE;

    private final String label = name().toLowerCase(Locale.ROOT);

    @Override
    public String toString() {
        return label;
    }
}
