package dev.nonet.core.logic.step;

import dev.nonet.core.Cells;
import java.util.Objects;

/** A digit, 1 to 9, in a cell, 0 to 80. */
public record Candidate(int cell, int digit) {
    public Candidate {
        Objects.checkIndex(cell, Cells.COUNT);
        if (digit < 1 || digit > 9) {
            throw new IllegalArgumentException(digit + " at " + Cells.name(cell) + " is not a digit");
        }
    }

    /** For example {@code 5 in r1c2}. */
    @Override
    public String toString() {
        return digit + " in " + Cells.name(cell);
    }
}
