package dev.nonet.cli.remote;

import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.Terminal;
import dev.nonet.results.api.CollectionView;
import dev.nonet.results.api.State;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code nonet cancel}. */
@Command(
        name = "cancel",
        header = "Stop the work on collections, and keep their results so far.",
        description = "Resume carries on from there, and so does submitting the same file again.",
        footerHeading = "%nExamples:%n",
        footer = {"  nonet cancel million.txt", "  nonet cancel 3fa8 c01d --json"})
public final class CancelCommand implements Callable<Integer> {
    @Mixin
    private Targets targets;

    @Mixin
    private ListingOption json;

    @Mixin
    private ServerOptions serverOptions;

    private final Terminal terminal;

    public CancelCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Connection server = serverOptions.connect();
        List<RemoteCollection> cancelled = targets.post(server, "cancel", Map.of());
        cancelled.forEach(collection -> terminal.say(outcome(collection)));
        json.print(cancelled, terminal);
        return ExitStatus.OK;
    }

    private static String outcome(RemoteCollection collection) {
        CollectionView view = collection.view();
        if (view.state() == State.CANCELLED) {
            return "cancelled " + collection.label() + "; it keeps " + Figures.count(view.stored(), "result");
        }
        return view.update().filter(update -> update.state() == State.CANCELLED).isPresent()
                ? "cancelled the work on " + collection.label() + "; its results stay as they were"
                : collection.label() + " had already ended: " + view.state();
    }
}
