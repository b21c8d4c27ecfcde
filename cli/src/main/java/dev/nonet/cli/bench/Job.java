package dev.nonet.cli.bench;

import java.io.IOException;

/** The part of Nonet that is timed. */
interface Job {
    /** One line that says what the figures mean. */
    String description();

    /** Gets ready to race on these puzzles. Whatever is done here is not timed. */
    Contender on(Workload workload, Scratch scratch) throws IOException;
}
