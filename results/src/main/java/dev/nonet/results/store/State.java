package dev.nonet.results.store;

import java.util.Locale;

/** Where a collection stands. */
public enum State {
    /** Its totals are not known yet. */
    READING,
    SOLVING,
    /** The store holds as many records as the file has, and the file is archived. */
    DONE,
    FAILED,
    CANCELLED;

    public boolean isOver() {
        return this != READING && this != SOLVING;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
