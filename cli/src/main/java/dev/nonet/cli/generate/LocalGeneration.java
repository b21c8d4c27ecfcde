package dev.nonet.cli.generate;

import dev.nonet.analysis.job.Attempts;
import dev.nonet.analysis.job.Quota;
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
final class LocalGeneration<T> {
    /** For each thread. */
    private static final int BLOCKS_AHEAD = 2;

    private final Attempts<T> attempts;
    private final ThreadLocal<Attempts.Runner<T>> runners;
    private final Quota quota;

    private record Block<T>(long end, Future<List<T>> puzzles) {}

    @SuppressWarnings("ThreadLocalUsage") // its threads end with the run
    LocalGeneration(Attempts<T> attempts, Quota quota) {
        this.attempts = attempts;
        this.quota = quota;
        runners = ThreadLocal.withInitial(attempts.runners());
    }

    /** Returns the number of puzzles made. */
    long run(int threads, Output<T> output, ProgressLine progress) throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Deque<Block<T>> running = new ArrayDeque<>();
            long next = 0;
            long done = 0;
            while (!quota.endsBefore(done)) {
                while (running.size() < (long) BLOCKS_AHEAD * threads) {
                    long first = next;
                    int size = Attempts.blockAt(first, attempts.largestBlock());
                    int wanted = (int) Math.min(size, quota.stillWanted());
                    next += size;
                    running.add(
                            new Block<>(next, pool.submit(() -> runners.get().run(first, size, wanted))));
                }
                Block<T> block = running.remove();
                deliver(await(block.puzzles()), output, progress);
                done = block.end();
                progress.show(quota.made(), done);
            }
            return quota.made();
        } finally {
            pool.shutdownNow();
        }
    }

    private void deliver(List<T> puzzles, Output<T> output, ProgressLine progress) throws IOException {
        for (T puzzle : puzzles) {
            if (quota.take(attempts.numberOf().applyAsLong(puzzle))) {
                progress.wipe();
                output.write(quota.made(), puzzle);
            }
        }
        output.flush();
    }

    private List<T> await(Future<List<T>> puzzles) throws IOException {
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
