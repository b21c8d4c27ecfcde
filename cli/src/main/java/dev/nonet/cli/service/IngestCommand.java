package dev.nonet.cli.service;

import dev.nonet.cli.common.FromEnvironment;
import dev.nonet.cli.common.Terminal;
import dev.nonet.ingest.Ingest;
import dev.nonet.ingest.inbox.Inbox;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.service.Metrics;
import dev.nonet.messaging.service.StatusEndpoint;
import java.io.IOException;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "ingest",
        header = "Watch an inbox, and send its files to the workers.",
        description = FromEnvironment.HELP,
        footerHeading = "%nExample:%n",
        footer = "  nonet ingest --kafka 127.0.0.1:9092 --inbox inbox")
public final class IngestCommand implements Callable<Integer>, FromEnvironment {
    @Mixin
    private InboxOptions inboxOptions;

    @Mixin
    private KafkaOptions kafka;

    @Mixin
    private StatusOptions status;

    @Mixin
    private LogOption log;

    private final Terminal terminal;

    public IngestCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Ingest.Settings settings = inboxOptions.settings();
        try (Lifetime lifetime = new Lifetime(true)) {
            Inbox inbox = inboxOptions.open(lifetime);
            log.start(lifetime, terminal, Optional.empty());
            Metrics metrics = new Metrics();
            StatusEndpoint endpoint = lifetime.add(status.open(metrics));
            Cluster cluster = lifetime.addWhenReady(kafka::connect);
            endpoint.watch(lifetime.add(new Ingest(cluster, inbox, settings, metrics.registry(), Clock.systemUTC())));
            terminal.say(kafka.describe(cluster));
            terminal.say("ingest is watching " + inbox.root() + "; " + status.describe(endpoint));
            return lifetime.awaitStop();
        }
    }
}
