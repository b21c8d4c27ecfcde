package dev.nonet.cli.remote;

import dev.nonet.cli.common.Terminal;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;

/** Asks a server again and again. It sits out a restart, since the work does too. */
final class Polling {
    private static final Duration LONGEST_ABSENCE = Duration.ofMinutes(1);

    private final Duration interval;
    private final Consumer<String> messages;
    private final Optional<Long> deadline;

    /** {@code messages} is {@link Terminal#say} or the like, and {@code timeLimit} is for all questions together. */
    Polling(Duration interval, Consumer<String> messages, Optional<Duration> timeLimit) {
        this.interval = interval;
        this.messages = messages;
        deadline = timeLimit.map(time -> System.nanoTime() + time.toNanos());
    }

    boolean isOutOfTime() {
        return deadline.filter(end -> System.nanoTime() - end >= 0).isPresent();
    }

    /** Asks after one interval, and then until the server answers or has been away too long. */
    <T> T next(IOSupplier<T> question) throws IOException {
        long givenUpAt = System.nanoTime() + LONGEST_ABSENCE.toNanos();
        for (boolean first = true; ; first = false) {
            pause();
            try {
                return question.get();
            } catch (IOException e) {
                if ((e instanceof RefusedException refusal && refusal.blamesRequest())
                        || System.nanoTime() - givenUpAt > 0
                        || isOutOfTime()) {
                    throw e;
                } else if (first) {
                    messages.accept("the server has stopped answering; waiting a minute for it");
                }
            }
        }
    }

    private void pause() throws InterruptedIOException {
        try {
            Thread.sleep(interval.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
