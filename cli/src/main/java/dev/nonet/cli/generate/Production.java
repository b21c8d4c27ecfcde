package dev.nonet.cli.generate;

import dev.nonet.core.generate.Generated;
import dev.nonet.core.generate.Generator;
import dev.nonet.core.generate.Recipe;
import dev.nonet.core.search.Solver;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Shares the attempts out among threads and hands on their puzzles in the order of the attempts. Neither the puzzles nor
 * the point of giving up depend on the number of threads.
 */
final class Production {
    private static final int FIRST_BLOCK = 8;

    /** Rating takes far longer than digging, so smaller blocks cost little and keep the progress moving. */
    private static final int RATED_BLOCK = 128;

    private final Recipe recipe;
    private final ThreadLocal<Generator> generators;
    private final long count;
    private final long patience;
    private long made;
    private long attempts;
    private long lastSuccess = -1;

    private record Block(long end, Future<List<Generated>> puzzles) {}

    /** {@code patience} is the number of attempts in a row that may give nothing. */
    @SuppressWarnings("ThreadLocalUsage") // its threads end with the run
    Production(Recipe recipe, long seed, long count, long patience) {
        this.recipe = recipe;
        this.count = count;
        this.patience = patience;
        generators = ThreadLocal.withInitial(() -> new Generator(recipe, seed, Solver.create()));
    }

    /** Returns the number of puzzles made. */
    long run(int threads, Output output, Progress progress) throws IOException {
        int largestBlock = recipe.ratings().isPresent() ? RATED_BLOCK : Generator.FULL_BATCH;
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Deque<Block> running = new ArrayDeque<>();
            long next = 0;
            while (made < count && attempts - lastSuccess <= patience) {
                while (running.size() < 2L * threads) {
                    long first = next;
                    int size = (int) Math.min(largestBlock, FIRST_BLOCK + first);
                    int wanted = (int) Math.min(size, count - made);
                    next += size;
                    running.add(
                            new Block(next, pool.submit(() -> generators.get().run(first, size, wanted))));
                }
                Block block = running.remove();
                deliver(await(block.puzzles()), output, progress);
                attempts = block.end();
                progress.show(made, attempts);
            }
            return made;
        } finally {
            pool.shutdownNow();
        }
    }

    private void deliver(List<Generated> puzzles, Output output, Progress progress) throws IOException {
        for (Generated puzzle : puzzles) {
            if (made < count && puzzle.attempt() - lastSuccess <= patience) {
                lastSuccess = puzzle.attempt();
                progress.wipe();
                output.write(++made, puzzle);
            }
        }
        output.flush();
    }

    private static List<Generated> await(Future<List<Generated>> puzzles) throws IOException {
        try {
            return puzzles.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }
}
