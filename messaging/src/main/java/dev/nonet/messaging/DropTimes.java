package dev.nonet.messaging;

import java.time.InstantSource;

/** Gives each drop a time of its own. Safe for use by several threads. */
public final class DropTimes {
    private final InstantSource clock;
    private long last;

    public DropTimes(InstantSource clock) {
        this.clock = clock;
    }

    public long next() {
        return nextAfter(0);
    }

    /** For a drop that replaces one of this time, whatever the clock that gave it. */
    public synchronized long nextAfter(long earlier) {
        last = Math.max(Math.max(last, earlier) + 1, clock.millis());
        return last;
    }
}
