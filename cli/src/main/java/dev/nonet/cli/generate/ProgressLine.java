package dev.nonet.cli.generate;

import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.Terminal;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Tells the user how far a slow run has come: one line that is redrawn on a terminal, and a line now and then in a log. */
final class ProgressLine implements AutoCloseable {
    private static final Duration SILENCE = Duration.ofSeconds(2);
    private static final Duration REDRAW = Duration.ofMillis(250);
    private static final Duration LOG = Duration.ofSeconds(5);

    private final Terminal terminal;
    private final long count;
    private final LongSupplier nanoTime;
    private long due;
    private boolean lineOpen;
    private boolean hasLogged;

    ProgressLine(Terminal terminal, long count, LongSupplier nanoTime) {
        this.terminal = terminal;
        this.count = count;
        this.nanoTime = nanoTime;
        due = nanoTime.getAsLong() + SILENCE.toNanos();
    }

    void show(long made, long attempts) {
        long now = nanoTime.getAsLong();
        // A log must not end on a part of the whole.
        if (made == count ? !hasLogged : now - due < 0) {
            return;
        }
        String text = "made " + Figures.count(made) + " of " + Figures.count(count) + " in "
                + Figures.count(attempts, "attempt");
        if (terminal.interactive()) {
            terminal.err().print("\033[Knonet: " + text + "\r");
            lineOpen = true;
        } else {
            terminal.say(text);
            hasLogged = true;
        }
        due = now + (terminal.interactive() ? REDRAW : LOG).toNanos();
    }

    @Override
    public void close() {
        wipe();
    }

    /** Wipes the redrawn line, before puzzles are printed to what may be the same terminal. */
    void wipe() {
        if (lineOpen) {
            terminal.err().print("\033[K");
            lineOpen = false;
        }
    }
}
