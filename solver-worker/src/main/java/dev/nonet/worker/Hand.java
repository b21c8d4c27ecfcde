package dev.nonet.worker;

import dev.nonet.messaging.Message;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.Futures;
import dev.nonet.messaging.service.Loop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.jspecify.annotations.Nullable;

/** The loop that takes chunks, has them solved, publishes the results, and only then acknowledges the chunks. */
final class Hand {
    private static final long RENEWAL_SECONDS = 4;

    private final Cluster cluster;
    private final Supplier<ChunkSource> sources;
    private final SolverPool pool;
    private final Loop loop;
    private @Nullable ChunkSource source;

    Hand(String name, Cluster cluster, Supplier<ChunkSource> sources, SolverPool pool) {
        this.cluster = cluster;
        this.sources = sources;
        this.pool = pool;
        loop = Loop.start(name, this::step);
    }

    private void step() throws InterruptedException, ExecutionException {
        if (source == null) {
            source = sources.get();
        }
        try {
            work(source);
        } catch (RuntimeException | InterruptedException | ExecutionException e) {
            handBack();
            throw e;
        }
    }

    private void work(ChunkSource from) throws InterruptedException, ExecutionException {
        List<Future<List<Message>>> jobs =
                from.take().stream().map(pool::submit).toList();
        if (jobs.isEmpty()) {
            return;
        }
        try {
            List<Future<RecordMetadata>> sent = new ArrayList<>();
            for (Future<List<Message>> job : jobs) {
                outcomeOf(job, from).forEach(message -> sent.add(cluster.send(message)));
            }
            sent.forEach(Futures::await);
            from.finish();
        } finally {
            jobs.forEach(job -> job.cancel(true));
        }
    }

    private static List<Message> outcomeOf(Future<List<Message>> job, ChunkSource from)
            throws InterruptedException, ExecutionException {
        while (true) {
            try {
                return job.get(RENEWAL_SECONDS, TimeUnit.SECONDS);
            } catch (TimeoutException stillWorking) {
                from.keep();
            } catch (CancellationException collectionCancelled) {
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
