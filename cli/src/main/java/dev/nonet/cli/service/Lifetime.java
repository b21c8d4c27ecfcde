package dev.nonet.cli.service;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.messaging.service.Daemons;
import dev.nonet.messaging.service.Resources;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The run of a service command: what it has opened is closed in order, on Ctrl-C and SIGTERM too. Only such a signal
 * ends a service with status 0.
 */
final class Lifetime implements AutoCloseable {
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(25);

    private final Resources resources = new Resources();
    private final CountDownLatch stopAsked = new CountDownLatch(1);
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final Thread hook = new Thread(this::onShutdown, "stop");
    private final boolean runsUntilStopped;
    private volatile boolean isWaiting;
    private volatile @Nullable String failure;

    /** If {@code runsUntilStopped}, a signal is the normal end, and the exit status is then 0. */
    Lifetime(boolean runsUntilStopped) {
        this.runsUntilStopped = runsUntilStopped;
        Runtime.getRuntime().addShutdownHook(hook);
    }

    <T extends AutoCloseable> T add(T resource) {
        return resources.add(resource);
    }

    /** Adds what a step returns that may wait for long, and holds nothing to close meanwhile. A signal does not wait for it. */
    <T extends AutoCloseable> T addWhenReady(IOSupplier<T> step) throws IOException {
        isWaiting = true;
        try {
            return add(step.get());
        } finally {
            isWaiting = false;
        }
    }

    /** Ends the command as a failure, from any thread: in good order if that still works, and else at once. */
    void fail(String cause) {
        failure = cause;
        stopAsked.countDown();
        Daemons.named("last resort")
                .newThread(() -> {
                    if (!Uninterruptibles.awaitUninterruptibly(stopped, TIME_TO_STOP)) {
                        Runtime.getRuntime().halt(ExitStatus.FAILED);
                    }
                })
                .start();
    }

    /** Waits for a while, and says whether the command is to go on. Throws the cause given to {@link #fail}. */
    boolean goesOnAfter(Duration pause) throws IOException {
        try {
            if (!stopAsked.await(pause.toMillis(), TimeUnit.MILLISECONDS)) {
                return true;
            }
        } catch (InterruptedException askedToStop) {
            stopAsked.countDown();
        }
        if (failure != null) {
            throw new IOException(failure);
        }
        return false;
    }

    int awaitStop() throws IOException {
        goesOnAfter(Duration.ofMillis(Long.MAX_VALUE));
        return ExitStatus.OK;
    }

    @Override
    public void close() {
        resources.close();
        stopped.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyRunning) {
            return;
        }
    }

    private void onShutdown() {
        boolean isSignal = !isExitCalled();
        stopAsked.countDown();
        if (isWaiting) {
            close();
        }
        if (Uninterruptibles.awaitUninterruptibly(stopped, TIME_TO_STOP) && runsUntilStopped && isSignal) {
            Runtime.getRuntime().halt(failure == null ? ExitStatus.OK : ExitStatus.FAILED);
        }
    }

    /** A hook is not told why it runs. The broker calls exit on a fatal error, and that status must stand. */
    private static boolean isExitCalled() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Arrays::stream)
                .anyMatch(frame -> frame.getClassName().equals(Runtime.class.getName())
                        && frame.getMethodName().equals("exit"));
    }
}
