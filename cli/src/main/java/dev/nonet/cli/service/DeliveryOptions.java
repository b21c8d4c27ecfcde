package dev.nonet.cli.service;

import dev.nonet.cli.common.HelpHeading;
import dev.nonet.cli.common.RequestException;
import dev.nonet.results.deliver.Delivering;
import dev.nonet.results.deliver.Outbox;
import dev.nonet.store.select.ExportFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What becomes of a collection once it has ended. */
@HelpHeading("When a collection has ended")
final class DeliveryOptions {
    @Option(
            names = "--outbox",
            paramLabel = "DIR",
            description = "Write each finished file's results here, and then a summary.")
    private @Nullable Path outbox;

    @Option(
            names = "--outbox-format",
            paramLabel = "FORMAT",
            description = "One of ${COMPLETION-CANDIDATES}. Default: csv.")
    private ExportFormat format = ExportFormat.CSV;

    @Option(
            names = "--keep-days",
            paramLabel = "N",
            description = "Delete a collection so many days after its end. Default: never.")
    private @Nullable Integer keepDays;

    Delivering.Settings settings() throws IOException {
        if (keepDays != null) {
            RequestException.requireAtLeast(1, "--keep-days", keepDays);
        }
        return new Delivering.Settings(
                outbox == null ? Optional.empty() : Optional.of(new Outbox(outbox, format)),
                Optional.ofNullable(keepDays).map(Duration::ofDays));
    }

    /** Results that landed in the inbox would be taken for puzzles, again and again. */
    void requireOutside(Path inbox) throws IOException {
        if (outbox != null && Files.createDirectories(outbox).toRealPath().startsWith(inbox)) {
            throw new RequestException("the outbox must not lie in the inbox; choose another --outbox");
        }
    }

    Optional<Path> outbox() {
        return Optional.ofNullable(outbox);
    }
}
