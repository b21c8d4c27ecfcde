package dev.nonet.results.deliver;

import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.service.Loop;
import dev.nonet.messaging.service.Resources;
import dev.nonet.store.Collection;
import dev.nonet.store.Notice;
import dev.nonet.store.Store;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Events, the outbox and expiry, each on a thread of its own, so that a full outbox holds up nothing else. */
public final class Delivering implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Delivering.class);
    private static final Duration INTERVAL = Duration.ofMillis(200);
    private static final Duration EXPIRY_INTERVAL = Duration.ofMinutes(1);

    /** {@code keptFor} is how long a collection stays after it has ended or was last dropped; absent for ever. */
    public record Settings(Optional<Outbox> outbox, Optional<Duration> keptFor) {
        public static final Settings NONE = new Settings(Optional.empty(), Optional.empty());
    }

    private final Store store;
    private final Resources loops = new Resources();
    private final Counter events;
    private final Loop outboxLoop;

    public Delivering(Cluster cluster, Store store, Settings settings, MeterRegistry meters, Clock clock) {
        this.store = store;
        events = Counter.builder("nonet.results.events")
                .description("Endings sent to the events topic")
                .register(meters);
        Notices toEvents = new Notices(store, Notice.Channel.EVENTS, (collection, notice) -> {
            cluster.publishEvent(collection.id(), Endings.of(collection, notice, Optional.empty()));
            events.increment();
        });
        Notices toOutbox = new Notices(store, Notice.Channel.OUTBOX, (collection, notice) -> {
            if (settings.outbox().isPresent()) {
                settings.outbox().get().deliver(store, collection, notice);
            }
        });
        Gauge.builder("nonet.outbox.waiting", () -> toOutbox.due().size())
                .description("Ended drops that are not yet in the outbox")
                .register(meters);
        start(INTERVAL, "events", toEvents::give);
        outboxLoop = start(INTERVAL, "outbox", () -> {
            if (toOutbox.give() > 0 && settings.outbox().isPresent()) {
                settings.outbox().get().tidy(toOutbox.owed());
            }
        });
        settings.keptFor()
                .ifPresent(time -> start(
                        EXPIRY_INTERVAL,
                        "expiry",
                        () -> expire(store, clock.instant().minus(time))));
    }

    /** Why the outbox lacks files; empty if it does not. */
    public String outboxTrouble() {
        return outboxLoop.trouble();
    }

    /** Since the start. */
    public long eventsSent() {
        return (long) events.count();
    }

    /** Whether every notice is given, or the outbox cannot take the rest. */
    public boolean isIdle() {
        return store.catalog().owingNotices().isEmpty() || !outboxTrouble().isEmpty();
    }

    @Override
    public void close() {
        loops.close();
    }

    /** Deletes the collections with which nothing has happened since then. One that the outbox still lacks is kept. */
    static void expire(Store store, Instant before) throws IOException {
        Predicate<Collection> isOld = collection -> collection.inWork().isEmpty()
                && collection.notices().isEmpty()
                && collection.lastActiveAt() < before.toEpochMilli();
        if (store.catalog().all().stream().anyMatch(isOld)) {
            store.write(transaction -> {
                for (Collection collection :
                        store.catalog().all().stream().filter(isOld).toList()) {
                    LOG.info("deleting collection {}, which is older than --keep-days", collection.id());
                    transaction.delete(collection.id());
                }
            });
            store.shrink();
        }
    }

    private Loop start(Duration interval, String name, Loop.Step step) {
        Loop loop = Loop.every(interval, name, step);
        loops.add(() -> loop.close(Duration.ofSeconds(2)));
        return loop;
    }
}
