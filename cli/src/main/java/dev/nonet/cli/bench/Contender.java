package dev.nonet.cli.bench;

import java.io.IOException;

/** Nonet or a peer, ready to work through one workload. */
@FunctionalInterface
interface Contender {
    /** Works through the puzzles that many times over, and returns the seconds that count. */
    double seconds(int passes) throws IOException, InterruptedException;
}
