package dev.nonet.cli.common;

import picocli.CommandLine.Option;

/** {@code --threads}, for every command that works on several threads. */
@HelpHeading(HelpHeading.WORK)
public final class ThreadsOption {
    private static final int MOST = 1024;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to work on. Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    public int get() {
        RequestException.requireBetween(1, MOST, "--threads", threads);
        return threads;
    }
}
