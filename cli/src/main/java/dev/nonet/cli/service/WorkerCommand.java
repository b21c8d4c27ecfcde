package dev.nonet.cli.service;

import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.FromEnvironment;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.common.ThreadsOption;
import dev.nonet.core.search.Solver;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.service.Metrics;
import dev.nonet.messaging.service.StatusEndpoint;
import dev.nonet.worker.Worker;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "worker",
        header = "Solve chunks from Kafka. Run as many as you like.",
        description = FromEnvironment.HELP,
        footerHeading = "%nExample:%n",
        footer = "  nonet worker --kafka 127.0.0.1:9092 --threads 4")
public final class WorkerCommand implements Callable<Integer>, FromEnvironment {
    @Mixin
    private ThreadsOption threadsOption;

    @Mixin
    private KafkaOptions kafka;

    @Mixin
    private StatusOptions status;

    @Mixin
    private LogOption log;

    private final Terminal terminal;

    public WorkerCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        int threads = threadsOption.get();
        try (Lifetime lifetime = new Lifetime(true)) {
            log.start(lifetime, terminal, Optional.empty());
            Metrics metrics = new Metrics();
            StatusEndpoint endpoint = lifetime.add(status.open(metrics));
            Cluster cluster = lifetime.addWhenReady(kafka::connect);
            endpoint.watch(lifetime.add(new Worker(cluster, threads, metrics.registry())));
            terminal.say(kafka.describe(cluster));
            terminal.say("the worker runs " + Figures.count(threads, "thread") + " on the " + Solver.kernelName()
                    + " kernel, in a " + cluster.topics().groupType() + " group; " + status.describe(endpoint));
            return lifetime.awaitStop();
        }
    }
}
