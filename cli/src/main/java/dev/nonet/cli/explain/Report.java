package dev.nonet.cli.explain;

import dev.nonet.core.Puzzle;
import dev.nonet.core.Verdict;
import dev.nonet.core.logic.Position;
import dev.nonet.core.logic.Rating;
import dev.nonet.core.logic.step.Step;
import java.io.IOException;
import java.util.Optional;

/**
 * Writes explanations as they unfold. A record is either {@link #unreadable}, or {@link #begin} followed by {@link
 * #decline} or by its steps and {@link #end}.
 */
interface Report {
    void unreadable(long line, String problem) throws IOException;

    void begin(String name, Puzzle puzzle, Verdict verdict) throws IOException;

    /** The verdict allows no steps. */
    void decline(Verdict verdict) throws IOException;

    void step(Position before, Step step) throws IOException;

    /** There is no rating when only singles were asked for. */
    void end(Position last, Optional<Rating> rating) throws IOException;
}
