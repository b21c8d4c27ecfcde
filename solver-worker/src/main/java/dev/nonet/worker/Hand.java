package dev.nonet.worker;

import dev.nonet.messaging.Message;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.service.Loop;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The loop that takes chunks, has them solved, publishes the results, and only then acknowledges the chunks. */
final class Hand {
    private static final Logger LOG = LoggerFactory.getLogger(Hand.class);
    private static final Duration RENEWAL_INTERVAL = Duration.ofSeconds(1);

    private final Outbox outbox;
    private final Supplier<ChunkSource> sources;
    private final SolverPool pool;
    private final Loop loop;
    private @Nullable ChunkSource source;
    private long renewedAt;

    Hand(String name, Cluster cluster, Supplier<ChunkSource> sources, SolverPool pool) {
        outbox = new Outbox(cluster);
        this.sources = sources;
        this.pool = pool;
        loop = Loop.start(name, this::step);
    }

    private void step() throws InterruptedException {
        // A worker that cannot publish takes nothing more: each chunk it took would use up one of its deliveries.
        outbox.flush();
        if (source == null) {
            source = sources.get();
        }
        try {
            work(source);
        } catch (RuntimeException | InterruptedException e) {
            handBack();
            throw e;
        }
    }

    private void work(ChunkSource from) throws InterruptedException {
        List<Future<List<Message>>> jobs =
                from.take().stream().map(pool::submit).toList();
        if (jobs.isEmpty()) {
            return;
        }
        renewedAt = System.nanoTime();
        try {
            for (Future<List<Message>> job : jobs) {
                outcomeOf(job, from).forEach(outbox::add);
            }
            outbox.flush();
            from.finish();
        } finally {
            jobs.forEach(job -> job.cancel(true));
        }
    }

    private List<Message> outcomeOf(Future<List<Message>> job, ChunkSource from) throws InterruptedException {
        while (true) {
            try {
                return job.get(renewedAt + RENEWAL_INTERVAL.toNanos() - System.nanoTime(), TimeUnit.NANOSECONDS);
            } catch (TimeoutException stillWorking) {
                from.keep();
                renewedAt = System.nanoTime();
            } catch (CancellationException collectionCancelled) {
                return List.of();
            } catch (ExecutionException e) {
                // Such as a lack of memory. The audit has the chunk sent again, and ends it if that does not help.
                LOG.error("a chunk is passed over: {}", String.valueOf(e.getCause()), e);
                return List.of();
            }
        }
    }

    String trouble() {
        return loop.trouble();
    }

    void takeNoMore() {
        loop.stopAfterStep();
    }

    /** Finishes the chunks in hand if that takes less than {@code grace}, and otherwise hands them back. */
    void close(Duration grace) {
        loop.close(grace);
        handBack();
    }

    private void handBack() {
        ChunkSource open = source;
        source = null;
        if (open != null) {
            Thread.interrupted(); // Closing talks to the broker, which an interrupted thread cannot.
            open.close();
        }
    }
}
