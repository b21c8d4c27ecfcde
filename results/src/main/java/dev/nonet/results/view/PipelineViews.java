package dev.nonet.results.view;

import com.google.common.collect.Maps;
import dev.nonet.analysis.VerdictFields;
import dev.nonet.core.Status;
import dev.nonet.messaging.Heartbeat;
import dev.nonet.results.api.State;
import dev.nonet.results.api.StatsView;
import dev.nonet.results.deliver.Delivering;
import dev.nonet.results.monitor.Fleet;
import dev.nonet.results.monitor.Monitor;
import dev.nonet.store.Collection;
import dev.nonet.store.Store;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The whole pipeline as the API shows it. */
public final class PipelineViews {
    private static final int RATE_SECONDS = 3;

    private final Store store;
    private final Monitor monitor;
    private final Delivering delivering;
    private final Supplier<String> ownTrouble;
    private final Clock clock;

    public PipelineViews(
            Store store, Monitor monitor, Delivering delivering, Supplier<String> ownTrouble, Clock clock) {
        this.store = store;
        this.monitor = monitor;
        this.delivering = delivering;
        this.ownTrouble = ownTrouble;
        this.clock = clock;
    }

    /** Empty while this service is healthy. */
    public String ownTrouble() {
        return ownTrouble.get();
    }

    /** Those of all live workers. */
    public int workerThreads() {
        return monitor.fleet().workerThreads();
    }

    public StatsView stats(int seconds) throws IOException {
        StatsView.Series recent = monitor.series(RATE_SECONDS);
        return new StatsView(
                time(clock.millis()),
                totals(),
                new StatsView.Rates(mean(recent.ingest()), mean(recent.solve()), mean(recent.store())),
                monitor.backlog(),
                monitor.secondsLeft(),
                monitor.latency(),
                monitor.series(seconds),
                monitor.fleet().members().stream()
                        .flatMap(member -> worker(member).stream())
                        .toList(),
                monitor.fleet().hasIngest(),
                obstacle(true, true).or(() -> unlessEmpty(delivering.outboxTrouble())),
                latestFailures(""),
                monitor.fleet().filesWaiting(),
                monitor.fleet().namesWaiting());
    }

    /** Why work that needs these services cannot move, where that is known. */
    Optional<String> obstacle(boolean needsWorkers, boolean needsIngest) {
        return unlessEmpty(ownTrouble.get())
                .or(() -> needsIngest || monitor.fleet().workers() == 0
                        ? monitor.fleet().obstacle(needsWorkers)
                        : Optional.empty());
    }

    /** The latest of one collection, or of all for an empty id. */
    List<StatsView.FailureView> latestFailures(String collection) throws IOException {
        return store.journal().latestFailures(collection).stream()
                .map(failure -> new StatsView.FailureView(
                        time(failure.at()),
                        failure.kind(),
                        unlessEmpty(failure.collection()),
                        store.catalog().find(failure.collection()).map(Collection::name),
                        failure.place(),
                        failure.cause()))
                .toList();
    }

    static Map<Status, Long> counts(List<Collection> collections) {
        return Maps.toMap(
                List.of(Status.values()),
                status -> collections.stream()
                        .mapToLong(each -> each.shown().tally().count(VerdictFields.STATUS, status))
                        .sum());
    }

    static String time(long epochMillis) {
        return Instant.ofEpochMilli(epochMillis).toString();
    }

    private StatsView.Totals totals() throws IOException {
        List<Collection> all = store.catalog().all();
        return new StatsView.Totals(
                all.size(),
                Maps.toMap(
                        List.of(State.values()),
                        state -> all.stream()
                                .filter(each -> State.of(each.state()) == state)
                                .count()),
                all.stream().mapToLong(each -> each.shown().tally().records()).sum(),
                counts(all),
                store.journal().countFailures(),
                delivering.eventsSent());
    }

    private Optional<StatsView.Worker> worker(Fleet.Member member) {
        Heartbeat beat = member.last();
        boolean alive = member.isAlive(clock.millis());
        return beat.worker()
                .map(worker -> new StatsView.Worker(
                        beat.id(),
                        alive,
                        time(member.seenAt()),
                        alive ? Math.round(member.rate()) : 0,
                        beat.puzzles(),
                        worker.threads(),
                        worker.kernel(),
                        worker.group(),
                        worker.chunksInHand(),
                        unlessEmpty(beat.trouble()),
                        worker.requests(),
                        worker.badRequests(),
                        worker.published()));
    }

    private static long mean(List<Long> values) {
        return Math.round(values.stream().mapToLong(Long::longValue).average().orElse(0));
    }

    private static Optional<String> unlessEmpty(String text) {
        return Optional.of(text).filter(present -> !present.isEmpty());
    }
}
