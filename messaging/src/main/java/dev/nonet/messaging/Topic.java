package dev.nonet.messaging;

import java.time.Duration;
import java.util.Locale;

/** The topics, each with the time for which it keeps messages when Nonet creates it. */
public enum Topic {
    /** Chunks that only need solving. */
    PUZZLES(Duration.ofDays(1)),
    /** Short files that only need solving, which thereby pass whatever waits in {@link #PUZZLES}. */
    EXPRESS(Duration.ofDays(1)),
    /** Chunks with analyses, kept apart so that they hold up nothing else. */
    ANALYSES(Duration.ofDays(1)),
    RESULTS(Duration.ofDays(1)),
    ERRORS(Duration.ofDays(7)),
    /** Manifests. */
    COLLECTIONS(Duration.ofDays(7)),
    /** What the results service tells the others: progress, cancellations, and requests to send chunks again. */
    PROGRESS(Duration.ofHours(1)),
    HEARTBEATS(Duration.ofHours(1)),
    /** Files sent over HTTP, on their way to ingest. */
    UPLOADS(Duration.ofDays(1));

    private final long retentionMillis;

    Topic(Duration retention) {
        retentionMillis = retention.toMillis();
    }

    public Duration retention() {
        return Duration.ofMillis(retentionMillis);
    }

    /** Whether workers share this topic's messages among them. */
    public boolean isWork() {
        return this == PUZZLES || this == EXPRESS || this == ANALYSES;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
