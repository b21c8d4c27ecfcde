package dev.nonet.cli.common;

import dev.nonet.analysis.job.Job;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --seed}, for {@code generate} and {@code derive}. */
public final class SeedOption {
    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "For all that is left to chance. Default: a random one, which is reported.")
    private @Nullable Long given;

    private final long random = Job.randomSeed();

    public long get() {
        return given().orElse(random);
    }

    public Optional<Long> given() {
        return Optional.ofNullable(given);
    }

    /** Tells the user a random seed, so that the run can be repeated. */
    public void report(Terminal terminal) {
        if (given == null) {
            terminal.say("seed " + random);
        }
    }
}
