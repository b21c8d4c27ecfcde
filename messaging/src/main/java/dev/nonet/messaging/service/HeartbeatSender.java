package dev.nonet.messaging.service;

import dev.nonet.messaging.Heartbeat;
import dev.nonet.messaging.Publisher;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Sends a service's heartbeat, and thereby knows whether the broker can be reached. */
public final class HeartbeatSender implements AutoCloseable {
    public static final Duration INTERVAL = Duration.ofSeconds(1);

    /** After the last news, so that the rates which the results service shows come down to nothing. */
    private static final int TICKS_UNTIL_IDLE = 10;

    private static final Duration SILENCE = Duration.ofSeconds(10);

    /** Says how the service stands. Called on the sender's own thread. */
    public interface Source {
        Heartbeat beat(String id, boolean leaving);
    }

    private final String id = newId();
    private final Publisher publisher;
    private final Source source;
    private final BrokerContact contact;
    private final long ticksBetweenIdleBeats;
    private final Loop loop;
    private @Nullable Heartbeat last;
    private long ticksWithoutNews;

    /**
     * Beats every second while the heartbeat changes, and otherwise after each {@code idleInterval}.
     *
     * @param servers names the broker in the log
     */
    public HeartbeatSender(Publisher publisher, String servers, Duration idleInterval, Source source) {
        ticksBetweenIdleBeats = idleInterval.dividedBy(INTERVAL);
        this.publisher = publisher;
        this.source = source;
        contact = new BrokerContact(servers, SILENCE);
        loop = Loop.every(INTERVAL, "heartbeat", this::tick);
    }

    /** A name for one run of a service, by which an operator can find it. */
    public static String newId() {
        String place = System.getenv()
                .getOrDefault("HOSTNAME", "pid" + ProcessHandle.current().pid());
        return place + "-" + UUID.randomUUID().toString().substring(0, 6);
    }

    /** The broker's silence, which explains any other trouble, or else {@code other}. */
    public String troubleOr(String other) {
        return contact.troubleOr(other);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A farewell that is lost is made up for by the silence after it.
    public void close() {
        loop.close();
        contact.close();
        if (!contact.isLost()) {
            publisher.send(source.beat(id, true));
        }
    }

    private void tick() {
        Heartbeat beat = source.beat(id, false);
        ticksWithoutNews = beat.equals(last) ? ticksWithoutNews + 1 : 0;
        last = beat;
        if (ticksWithoutNews < TICKS_UNTIL_IDLE || ticksWithoutNews % ticksBetweenIdleBeats == 0) {
            publisher.publish(beat);
            contact.hear();
        }
    }
}
