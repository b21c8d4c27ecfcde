package dev.nonet.core.search;

import dev.nonet.core.Puzzle;
import dev.nonet.core.Verdict;
import java.util.Optional;

/**
 * Gives each puzzle its verdict, with uniqueness or its absence proved. The verdicts are the same on every kernel, JVM
 * and CPU. For one thread at a time; keep one for each thread, and give it large batches.
 */
public final class Solver {
    private final ScalarKernel scalar = new ScalarKernel();

    private Solver() {}

    /** A solver that uses the best kernel for this JVM. */
    public static Solver create() {
        return new Solver();
    }

    /** A solver that never uses the Vector API. */
    public static Solver scalar() {
        return new Solver();
    }

    /** The kernel that {@link #create} uses for large inputs, such as {@code vector-256} or {@code scalar}. */
    public static String kernelName() {
        return "scalar";
    }

    /** Why that kernel is the scalar one, if it is. */
    public static Optional<String> fallbackReason() {
        return Optional.of("this build has no vector kernel");
    }

    /** A gap is {@code unreadable}, clashing givens are {@code invalid}, and pencil marks keep their eliminations. */
    public VerdictBatch solve(PuzzleBatch puzzles) {
        VerdictBatch verdicts = new VerdictBatch(puzzles);
        for (int slot = 0; slot < puzzles.size(); slot++) {
            scalar.solve(puzzles, slot, verdicts);
        }
        return verdicts;
    }

    public Verdict solve(Puzzle puzzle) {
        PuzzleBatch batch = new PuzzleBatch(1);
        batch.add(puzzle);
        return solve(batch).get(0);
    }
}
