package dev.nonet.core.internal.board;

import dev.nonet.core.logic.step.Technique;
import org.jspecify.annotations.Nullable;

/** One rung of the ladder: the search for a technique, or for a few that are sought together. */
public interface Rung {
    /** The lowest-rated technique that this rung finds. */
    Technique easiest();

    /** The deduction that the scale prescribes, or null if there is none. Leaves the board as it is. */
    @Nullable
    Deduction find(LogicBoard board);
}
