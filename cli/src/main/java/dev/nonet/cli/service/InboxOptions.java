package dev.nonet.cli.service;

import dev.nonet.cli.common.AnalysesOption;
import dev.nonet.cli.common.HelpHeading;
import dev.nonet.cli.common.PublishOption;
import dev.nonet.cli.common.ReadingOptions;
import dev.nonet.cli.common.RequestException;
import dev.nonet.ingest.Ingest;
import dev.nonet.ingest.inbox.Inbox;
import dev.nonet.messaging.Instructions;
import dev.nonet.messaging.service.FolderLock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The inbox, and how files are taken from it. */
final class InboxOptions {
    @Option(names = "--inbox", paramLabel = "DIR", description = "The folder to watch. Default: ./inbox.")
    private Path folder = Path.of("inbox");

    @HelpHeading(HelpHeading.READING)
    @Option(
            names = "--settle",
            paramLabel = "SECONDS",
            description = "How long a file must rest to be taken; ten times that if it ends badly. Default: 1.")
    private double settleSeconds = 1;

    @Mixin
    private AnalysesOption analyses;

    @Mixin
    private ReadingOptions reading;

    @Mixin
    private PublishOption publish;

    Ingest.Settings settings() {
        if (!(settleSeconds >= 0 && settleSeconds <= 86_400)) {
            throw new RequestException("--settle must be from 0 to 86400 seconds");
        }
        return new Ingest.Settings(
                new Instructions(analyses.get(), reading.get(), publish.get()),
                Duration.ofMillis(Math.round(settleSeconds * 1000)));
    }

    /** Creates the inbox if it must, and locks it. */
    Inbox open(Lifetime lifetime) throws IOException {
        Inbox inbox = new Inbox(folder);
        lifetime.add(new FolderLock(inbox.privateFolder(), "the inbox " + folder));
        return inbox;
    }
}
