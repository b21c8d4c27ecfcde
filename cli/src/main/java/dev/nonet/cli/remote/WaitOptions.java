package dev.nonet.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.progress.ProgressDisplay;
import dev.nonet.cli.progress.ProgressText;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Whether and how long a command follows the work that it has started, and how it prints the outcome. */
final class WaitOptions {
    private static final Duration INTERVAL = Duration.ofMillis(200);

    @Option(names = "--wait", description = "Show progress until the work has ended.")
    private boolean wait;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "Wait at most so long, and then exit with 1: 90, 90s, 10m or 2h. The work goes on.")
    private String timeout = "";

    @Mixin
    private ListingOption json;

    /** Call it before the work is started, so that a wrong time starts nothing. */
    void check() {
        Optional<Duration> unused = timeLimit();
    }

    private Optional<Duration> timeLimit() {
        return Optional.of(timeout)
                .filter(time -> !time.isEmpty())
                .map(time -> TimeSpan.parse("--timeout", time, Duration.ofSeconds(1)));
    }

    /** Waits if that was asked for, prints the collections, and returns the exit status. {@code strict} implies waiting. */
    int follow(List<RemoteCollection> started, boolean strict, Connection server, Terminal terminal)
            throws IOException {
        boolean waits = wait || strict || !timeout.isEmpty();
        List<RemoteCollection> collections = waits ? awaitEnd(started, server, terminal) : started;
        json.print(collections, terminal);
        if (!json.isAsked()) {
            terminal.out().write(StatusText.table(collections).getBytes(UTF_8));
        }
        return waits
                ? collections.stream()
                        .mapToInt(each -> each.exitStatus(strict))
                        .max()
                        .orElse(ExitStatus.OK)
                : ExitStatus.OK;
    }

    private List<RemoteCollection> awaitEnd(List<RemoteCollection> started, Connection server, Terminal terminal)
            throws IOException {
        ProgressDisplay display = new ProgressDisplay(terminal);
        Polling polling = new Polling(INTERVAL, display::say, timeLimit());
        List<RemoteCollection> latest = started;
        do {
            List<RemoteCollection> before = latest;
            latest = polling.next(() -> reloadUnfinished(before, server));
            display.show(latest.stream().map(RemoteCollection::view).toList());
        } while (!latest.stream().allMatch(each -> each.view().hasEnded()) && !polling.isOutOfTime());
        latest.stream()
                .map(RemoteCollection::view)
                .filter(view -> !view.hasEnded())
                .forEach(view -> display.say(
                        "the time is up, and " + view.name() + " is not done: " + ProgressText.progress(view)));
        return latest;
    }

    private static List<RemoteCollection> reloadUnfinished(List<RemoteCollection> collections, Connection server)
            throws IOException {
        List<RemoteCollection> latest = new ArrayList<>();
        for (RemoteCollection collection : collections) {
            boolean complete = collection.view().hasEnded()
                    && collection.view().statistics().isPresent();
            latest.add(complete ? collection : collection.reload(server));
        }
        return latest;
    }
}
