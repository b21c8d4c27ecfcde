package dev.nonet.results.api;

import dev.nonet.core.Status;
import dev.nonet.messaging.GroupType;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The whole pipeline as the API shows it. Rates are records a second, and times ISO 8601.
 *
 * @param filesWaiting those that ingest has seen, and that are not yet listed or in the backlog
 * @param namesWaiting the names of the first few of those
 * @param trouble what keeps work from moving, where that is known
 */
public record StatsView(
        String time,
        Totals totals,
        Rates rates,
        long backlog,
        Optional<Long> secondsLeft,
        Optional<Latency> latencyMs,
        Series throughput,
        List<Worker> workers,
        boolean ingestAlive,
        Optional<String> trouble,
        List<FailureView> recentErrors,
        int filesWaiting,
        List<String> namesWaiting) {

    /** From ingest to the store, in milliseconds, over the latest chunks. */
    public record Latency(long p50, long p95, long p99) {}

    /** Columns of equal length: the start of each step in epoch seconds, mean rates a second, and the peak backlog. */
    public record Series(
            int step, List<Long> time, List<Long> ingest, List<Long> solve, List<Long> store, List<Long> backlog) {}

    /** {@code events} are those sent since the service started. */
    public record Totals(
            int collections,
            Map<State, Long> states,
            long puzzles,
            Map<Status, Long> counts,
            long errors,
            long events) {}

    public record Rates(long ingest, long solve, long store) {}

    public record Worker(
            String id,
            boolean alive,
            String lastSeen,
            long rate,
            long puzzles,
            int threads,
            String kernel,
            GroupType group,
            int chunksInHand,
            Optional<String> trouble,
            long requests,
            long badRequests,
            long published) {}

    /** A failure of the pipeline, from the errors topic. Its collection has a name only while the store holds it. */
    public record FailureView(
            String time,
            String kind,
            Optional<String> collection,
            Optional<String> collectionName,
            String place,
            String cause) {}
}
