package dev.nonet.cli.service;

import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.FromEnvironment;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.common.ThreadsOption;
import dev.nonet.cli.progress.ProgressDisplay;
import dev.nonet.ingest.Ingest;
import dev.nonet.ingest.inbox.Inbox;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.KafkaSettings;
import dev.nonet.messaging.kafka.ResultsLock;
import dev.nonet.messaging.service.Metrics;
import dev.nonet.results.Results;
import dev.nonet.results.deliver.Delivering;
import dev.nonet.results.http.HttpSettings;
import dev.nonet.store.Store;
import dev.nonet.store.StoreFolder;
import dev.nonet.worker.Worker;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nonet up}: the whole pipeline in one process. */
@Command(
        name = "up",
        header = "Run Kafka and all three services here, and solve whatever lands in the inbox.",
        description = "Ctrl-C stops it, and the next up carries on. " + FromEnvironment.HELP,
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet up examples/ --outbox outbox",
            "  nonet up book.xlsx --with rating,canonical --exit-when-done"
        })
public final class UpCommand implements Callable<Integer>, FromEnvironment {
    private static final Duration REDRAW_INTERVAL = Duration.ofMillis(200);

    @Parameters(paramLabel = "FILE|DIR", description = "To solve first. They are read where they are, and not moved.")
    private List<Path> named = new ArrayList<>();

    @Mixin
    private DataOption data;

    @Mixin
    private InboxOptions inboxOptions;

    @Mixin
    private HttpOptions httpOptions;

    @Mixin
    private DeliveryOptions deliveryOptions;

    @Mixin
    private ThreadsOption threadsOption;

    @Option(names = "--exit-when-done", description = "Stop once the inbox is empty and every collection has ended.")
    private boolean exitWhenDone;

    private final Terminal terminal;
    private final Clock clock = Clock.systemUTC();

    public UpCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        int threads = threadsOption.get();
        Ingest.Settings ingestSettings = inboxOptions.settings();
        NamedFiles.requireExisting(named);
        Instant start = clock.instant();
        try (Lifetime lifetime = new Lifetime(!exitWhenDone)) {
            StoreFolder folder = lifetime.add(new StoreFolder(data.folder()));
            HttpSettings http = httpOptions.settings();
            Delivering.Settings delivery = deliveryOptions.settings();
            Inbox inbox = inboxOptions.open(lifetime);
            deliveryOptions.requireOutside(inbox.root());
            ProgressDisplay display = new ProgressDisplay(terminal);
            lifetime.add(Logging.toFile(data.logOf("up")));
            lifetime.add(Logging.toUser(display::say, true));
            lifetime.add(Logging.onKafkaError(lifetime::fail));
            List<Path> files = NamedFiles.list(
                    named,
                    inbox,
                    Stream.concat(Stream.of(data.folder()), deliveryOptions.outbox().stream())
                            .toList());

            display.say("starting Kafka; its log is " + data.logOf("up"));
            EmbeddedBroker broker = lifetime.add(EmbeddedBroker.forThisProcess(data.folder()));
            Cluster cluster = lifetime.add(Cluster.connect(KafkaSettings.forOwnBroker(broker.address())));
            lifetime.add(ResultsLock.onOwnBroker(cluster));
            Metrics metrics = new Metrics();
            Store store = lifetime.add(new Store(folder, clock));
            Results results = lifetime.add(new Results(cluster, store, http, delivery, metrics, clock));
            lifetime.add(new Worker(cluster, threads, metrics.registry()));
            Ingest ingest = lifetime.add(new Ingest(cluster, inbox, ingestSettings, metrics.registry(), clock));
            display.say("the dashboard is at " + Addresses.url(http.address(), results.port()));
            display.say("drop files into " + inbox.root() + (exitWhenDone ? "" : "; Ctrl-C stops"));

            files.forEach(ingest::readInPlace);
            boolean goesOn;
            do {
                goesOn = lifetime.goesOnAfter(REDRAW_INTERVAL)
                        && !(exitWhenDone && ingest.isIdle() && results.hasDelivered());
                display.show(results.views().activeSince(start));
            } while (goesOn);
            int status = display.summarise();
            if (ingest.filesHeldBack() > 0) {
                display.say(Figures.count(ingest.filesHeldBack(), "file") + " left in the inbox, under wrong settings");
                return ExitStatus.INCOMPLETE;
            }
            return results.outboxTrouble().isEmpty() ? status : ExitStatus.FAILED;
        }
    }
}
