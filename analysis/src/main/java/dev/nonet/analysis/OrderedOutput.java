package dev.nonet.analysis;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on several threads and writes the bytes of each as soon as those of all earlier jobs are written. One
 * thread submits, and waits while too many jobs are ahead of the output.
 */
public final class OrderedOutput implements AutoCloseable {
    private final OutputStream out;
    private final ExecutorService pool;
    private final Semaphore room;
    private final int capacity;
    private CompletableFuture<Void> written = CompletableFuture.completedFuture(null);
    private volatile @Nullable Throwable failure;

    /** {@code jobsAhead} bounds the jobs that are submitted and not yet written, for each thread. */
    public OrderedOutput(OutputStream out, int threads, int jobsAhead) {
        this.out = out;
        pool = Executors.newFixedThreadPool(threads, job -> {
            Thread thread = new Thread(job, "nonet-job");
            thread.setDaemon(true);
            return thread;
        });
        capacity = threads * jobsAhead;
        room = new Semaphore(capacity);
    }

    public void submit(Callable<byte[]> job) throws IOException {
        awaitRoom(1);
        written = written.thenAcceptBoth(CompletableFuture.supplyAsync(() -> run(job), pool), (none, bytes) -> {
            write(bytes);
            room.release();
        });
    }

    /** Waits until everything submitted is written. */
    public void finish() throws IOException {
        awaitRoom(capacity);
        room.release(capacity);
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }

    private byte[] run(Callable<byte[]> job) {
        try {
            return job.call();
        } catch (Exception | Error e) {
            failure = e;
            return new byte[0];
        }
    }

    private void write(byte[] bytes) {
        try {
            if (failure == null) {
                out.write(bytes);
            }
        } catch (IOException | RuntimeException e) {
            failure = e;
        }
    }

    private void awaitRoom(int jobs) throws IOException {
        try {
            room.acquire(jobs);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
        if (failure instanceof IOException e) {
            throw e;
        } else if (failure instanceof RuntimeException e) {
            throw e;
        } else if (failure != null) {
            throw new IllegalStateException(failure);
        }
    }
}
