package dev.nonet.cli.bench;

import java.io.IOException;
import java.nio.file.Path;

/** A whole command of Nonet's, run on a file as a user would run it. */
interface WholeRun {
    /** What one run took, and anything else worth saying about it. */
    record Outcome(double seconds, long puzzles, String note) {}

    /** One line that says what is timed. */
    String description();

    /** Throws if the run did not give every record its result. */
    Outcome run(Path file, Scratch scratch) throws IOException, InterruptedException;
}
