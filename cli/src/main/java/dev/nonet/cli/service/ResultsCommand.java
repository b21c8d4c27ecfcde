package dev.nonet.cli.service;

import dev.nonet.cli.common.FromEnvironment;
import dev.nonet.cli.common.Terminal;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.ResultsLock;
import dev.nonet.messaging.service.Metrics;
import dev.nonet.results.Results;
import dev.nonet.results.deliver.Delivering;
import dev.nonet.results.http.HttpSettings;
import dev.nonet.store.Store;
import dev.nonet.store.StoreFolder;
import java.io.IOException;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "results",
        header = "Store results, and serve the dashboard and the API. Run one for a pipeline.",
        description = FromEnvironment.HELP,
        footerHeading = "%nExample:%n",
        footer = "  nonet results --kafka 127.0.0.1:9092 --data nonet-data --port 8080")
public final class ResultsCommand implements Callable<Integer>, FromEnvironment {
    @Mixin
    private DataOption data;

    @Mixin
    private HttpOptions httpOptions;

    @Mixin
    private DeliveryOptions deliveryOptions;

    @Mixin
    private KafkaOptions kafka;

    @Mixin
    private LogOption log;

    private final Terminal terminal;

    public ResultsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Clock clock = Clock.systemUTC();
        try (Lifetime lifetime = new Lifetime(true)) {
            StoreFolder folder = lifetime.add(new StoreFolder(data.folder()));
            HttpSettings http = httpOptions.settings();
            Delivering.Settings delivery = deliveryOptions.settings();
            log.start(lifetime, terminal, Optional.of(data.logOf("results")));
            Cluster cluster = lifetime.addWhenReady(kafka::connect);
            lifetime.add(ResultsLock.take(cluster, lifetime::fail));
            Store store = lifetime.add(new Store(folder, clock));
            Results results = lifetime.add(new Results(cluster, store, http, delivery, new Metrics(), clock));
            terminal.say(kafka.describe(cluster));
            terminal.say("the dashboard is at " + Addresses.url(http.address(), results.port()));
            return lifetime.awaitStop();
        }
    }
}
