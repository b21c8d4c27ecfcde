package dev.nonet.cli.service;

import dev.nonet.cli.common.FromEnvironment;
import dev.nonet.cli.common.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "broker",
        header = "Run a single-node Kafka broker on loopback.",
        description = FromEnvironment.HELP,
        footerHeading = "%nExample:%n",
        footer = "  nonet broker --data nonet-data --port 9092")
public final class BrokerCommand implements Callable<Integer>, FromEnvironment {
    @Mixin
    private DataOption data;

    @Option(names = "--port", paramLabel = "N", description = "For clients; 0 for a free one. Default: 9092.")
    private int port = 9092;

    @Option(
            names = "--broker-config",
            paramLabel = "FILE",
            description = "Kafka broker properties that replace the defaults.")
    private @Nullable Path overrides;

    @Mixin
    private LogOption log;

    private final Terminal terminal;

    public BrokerCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        int checkedPort = Addresses.of(Addresses.LOOPBACK, port).getPort();
        try (Lifetime lifetime = new Lifetime(true)) {
            log.start(lifetime, terminal, Optional.of(data.logOf("broker")));
            EmbeddedBroker broker =
                    lifetime.add(new EmbeddedBroker(data.folder(), checkedPort, PropertiesFile.read(overrides)));
            terminal.say("the broker is ready at " + broker.address());
            return lifetime.awaitStop();
        }
    }
}
