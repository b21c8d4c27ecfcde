package dev.nonet.cli.remote;

import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.Terminal;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nonet delete}. */
@Command(
        name = "delete",
        header = "Remove collections and their results for good.",
        description = "Work on them stops. The files that they came from are not touched.",
        footerHeading = "%nExamples:%n",
        footer = {"  nonet delete draft.csv", "  nonet delete 3fa8 c01d", "  nonet delete --older-than 30d"})
public final class DeleteCommand implements Callable<Integer> {
    @Parameters(paramLabel = "COLLECTION", description = RemoteCollection.HELP)
    private List<String> namesOrIds = List.of();

    @Option(
            names = "--older-than",
            paramLabel = "TIME",
            description = "Every collection that ended, and was last added, longer ago: 30 (days), 30d or 12h.")
    private String olderThan = "";

    @Mixin
    private ListingOption json;

    @Mixin
    private ServerOptions serverOptions;

    private final Terminal terminal;

    public DeleteCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (namesOrIds.isEmpty() == olderThan.isEmpty()) {
            throw new RequestException("name the collections, or give --older-than, but not both");
        }
        Connection server = serverOptions.connect();
        List<RemoteCollection> collections = olderThan.isEmpty() ? Targets.find(server, namesOrIds) : findOld(server);
        for (RemoteCollection collection : collections) {
            server.delete(collection.path());
            terminal.say("deleted " + collection.label() + " with "
                    + Figures.count(collection.view().stored(), "result"));
        }
        json.print(collections, terminal);
        return ExitStatus.OK;
    }

    /** By the server's clock. */
    private List<RemoteCollection> findOld(Connection server) throws IOException {
        Duration age = TimeSpan.parse("--older-than", olderThan, Duration.ofDays(1));
        Instant before = Instant.parse(
                        server.get("stats", Map.of("seconds", "1")).path("time").asText())
                .minus(age);
        List<RemoteCollection> old = RemoteCollection.list(server, "", Integer.MAX_VALUE).stream()
                .filter(each -> each.view().hasEnded()
                        && Stream.of(
                                        each.view().finishedAt().orElseThrow(),
                                        each.view().droppedAt())
                                .map(Instant::parse)
                                .allMatch(before::isAfter))
                .toList();
        if (old.isEmpty()) {
            terminal.say("no collection is older than " + olderThan);
        }
        return old;
    }
}
