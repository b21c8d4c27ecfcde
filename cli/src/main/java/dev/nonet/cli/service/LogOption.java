package dev.nonet.cli.service;

import dev.nonet.cli.common.HelpHeading;
import dev.nonet.cli.common.Terminal;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a service that runs alone logs. */
@HelpHeading("Logging")
final class LogOption {
    @Option(
            names = "--log",
            paramLabel = "FILE",
            description = "For Kafka's warnings and stack traces. Default: under logs/ in the data folder; ingest and"
                    + " workers have none, and keep no file.")
    private @Nullable Path file;

    void start(Lifetime lifetime, Terminal terminal, Optional<Path> usualFile) {
        lifetime.add(Logging.toUser(terminal::say, false));
        lifetime.add(Logging.onKafkaError(lifetime::fail));
        Optional.ofNullable(file).or(() -> usualFile).ifPresent(chosen -> lifetime.add(Logging.toFile(chosen)));
    }
}
