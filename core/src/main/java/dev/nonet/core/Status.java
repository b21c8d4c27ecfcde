package dev.nonet.core;

import java.util.Locale;

/** What is known of a record. The order is stored in records and data folders: add only at the end. */
public enum Status {
    /** Exactly one solution, proved. */
    UNIQUE,
    /** Two or more solutions. */
    MULTIPLE,
    /** No givens clash, yet there is no solution. */
    UNSOLVABLE,
    /** Givens clash. */
    INVALID,
    /** Not a puzzle that can be read. */
    UNREADABLE,
    /** The work budget was spent, or the work failed. */
    GAVE_UP;

    private final String label = name().toLowerCase(Locale.ROOT);

    public boolean hasSolution() {
        return this == UNIQUE || this == MULTIPLE;
    }

    /** The name used in output and routes, such as {@code gave_up}. */
    @Override
    public String toString() {
        return label;
    }
}
