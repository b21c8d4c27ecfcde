package dev.nonet.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Terminal;
import dev.nonet.results.api.StatsView;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nonet status}. */
@Command(
        name = "status",
        header = "Show the pipeline's throughput, workers and collections, or one collection.",
        footerHeading = "%nExamples:%n",
        footer = {"  nonet status --watch", "  nonet status book.csv", "  nonet status 3fa8 --json | jq .counts"})
public final class StatusCommand implements Callable<Integer> {
    private static final int COLLECTIONS_SHOWN = 20;
    private static final String CLEAR_SCREEN = "\033[H\033[J";

    /** {@code ending} is the exit status, once there is nothing more to watch. */
    private record Frame(JsonNode document, String text, OptionalInt ending) {}

    @Parameters(paramLabel = "COLLECTION", arity = "0..1", description = RemoteCollection.HELP)
    private @Nullable String nameOrId;

    @Option(
            names = "--watch",
            description = "Show it anew every second. With a collection, stop at its end, and exit as submit --wait.")
    private boolean watch;

    @Option(names = "--all", description = "List every collection, not just the latest " + COLLECTIONS_SHOWN + ".")
    private boolean all;

    @Option(names = "--json", description = "Print JSON, with every collection; with --watch, a line each time.")
    private boolean json;

    @Mixin
    private ServerOptions serverOptions;

    private final Terminal terminal;

    public StatusCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        IOSupplier<Frame> question = question(serverOptions.connect());
        Polling polling = new Polling(Duration.ofSeconds(1), terminal::say, Optional.empty());
        Frame frame = question.get();
        print(frame);
        while (watch && frame.ending().isEmpty()) {
            frame = polling.next(question);
            print(frame);
        }
        return watch ? frame.ending().orElseThrow() : ExitStatus.OK;
    }

    private IOSupplier<Frame> question(Connection server) throws IOException {
        if (nameOrId == null) {
            return () -> pipeline(server);
        }
        RemoteCollection found = RemoteCollection.find(server, nameOrId);
        return () -> {
            RemoteCollection now = found.reload(server);
            return new Frame(
                    now.document(),
                    StatusText.of(now, server.url()),
                    now.view().hasEnded() ? OptionalInt.of(now.exitStatus(false)) : OptionalInt.empty());
        };
    }

    private Frame pipeline(Connection server) throws IOException {
        ObjectNode stats = (ObjectNode) server.get("stats", Map.of("seconds", "10"));
        List<RemoteCollection> collections =
                RemoteCollection.list(server, "", all || json ? Integer.MAX_VALUE : COLLECTIONS_SHOWN);
        String text = StatusText.of(Json.as(StatsView.class, stats), collections);
        stats.putArray("collections")
                .addAll(collections.stream().map(RemoteCollection::document).toList());
        return new Frame(stats, text, OptionalInt.empty());
    }

    private void print(Frame frame) throws IOException {
        if (json) {
            Json.print(frame.document(), terminal);
            return;
        }
        if (watch && terminal.interactive()) {
            terminal.err().print(CLEAR_SCREEN);
        }
        terminal.out().write((frame.text() + (watch ? "\n" : "")).getBytes(UTF_8));
    }
}
