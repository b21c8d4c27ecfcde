package dev.nonet.cli.progress;

import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.Terminal;
import dev.nonet.core.Status;
import dev.nonet.results.api.CollectionView;
import dev.nonet.results.api.State;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A bar for each collection on a terminal, a line now and then elsewhere, and how each ended. */
public final class ProgressDisplay {
    private static final int MOST_BARS = 8;
    private static final int BAR_WIDTH = 16;
    private static final int NAME_WIDTH = 18;
    private static final long PLAIN_INTERVAL_NANOS = Duration.ofSeconds(5).toNanos();

    private final Terminal terminal;

    /** The number of drops that each collection had when its end was announced. */
    private final Map<String, Integer> announced = new HashMap<>();

    private final Set<String> updated = new HashSet<>();
    private List<CollectionView> collections = List.of();
    private int barsDrawn;
    private long plainLinesAt = System.nanoTime();

    public ProgressDisplay(Terminal terminal) {
        this.terminal = terminal;
    }

    public synchronized void say(String message) {
        eraseBars();
        terminal.say(message);
    }

    public synchronized void show(List<CollectionView> current) {
        collections = current;
        for (CollectionView collection : current) {
            if (collection.hasEnded()
                    && !Integer.valueOf(collection.drops())
                            .equals(announced.put(collection.id(), collection.drops()))) {
                say(collection.name() + ": " + ending(collection));
                collection.notes().forEach(note -> say(collection.name() + ": " + note));
            } else if (!collection.hasEnded() && collection.update().isPresent()) {
                announced.remove(collection.id());
                updated.add(collection.id());
            }
        }
        List<CollectionView> running = current.stream()
                .filter(each -> !each.hasEnded())
                .limit(MOST_BARS)
                .toList();
        if (terminal.interactive()) {
            eraseBars();
            // Wrapping is off while the bars are drawn, or a narrow window would leave old ones behind.
            running.forEach(collection -> terminal.err().println("\033[?7l" + bar(collection) + "\033[?7h"));
            barsDrawn = running.size();
        } else if (running.isEmpty() || System.nanoTime() - plainLinesAt > PLAIN_INTERVAL_NANOS) {
            running.forEach(collection -> say(collection.name() + ": " + ProgressText.progress(collection)));
            plainLinesAt = System.nanoTime();
        }
    }

    /** Says what this run did, and returns the exit status that follows from it. */
    public synchronized int summarise() {
        Map<Status, Long> counts = new EnumMap<>(Status.class);
        collections.forEach(each -> each.counts().forEach((status, count) -> counts.merge(status, count, Long::sum)));
        long records = collections.stream().mapToLong(CollectionView::stored).sum();
        long failed = collections.stream()
                .filter(each -> each.state() == State.FAILED)
                .count();
        long unfinished = collections.stream().filter(each -> !each.hasEnded()).count();
        say("this run: " + Figures.count(collections.size(), "collection") + ", " + Figures.count(records, "record")
                + (records > 0 ? ": " + Figures.verdicts(counts) : "")
                + (failed > 0 ? "; " + Figures.count(failed, "file") + " failed" : "")
                + (unfinished > 0 ? "; " + unfinished + " unfinished, for the next up to carry on" : ""));
        return failed + unfinished > 0 ? ExitStatus.INCOMPLETE : ExitStatus.of(counts, false);
    }

    private void eraseBars() {
        if (barsDrawn > 0) {
            terminal.err().print("\033[" + barsDrawn + "A\033[J");
            barsDrawn = 0;
        }
    }

    private String ending(CollectionView collection) {
        if (collection.state() != State.DONE) {
            return ProgressText.state(collection);
        }
        if (collection.update().isPresent()) {
            return ProgressText.stoppedUpdate(collection.update().get());
        } else if (updated.remove(collection.id()) && !collection.analyses().isEmpty()) {
            return "done, with " + String.join(", ", collection.analyses());
        }
        Duration took = Duration.between(
                Instant.parse(collection.droppedAt()),
                Instant.parse(collection.finishedAt().orElseThrow()));
        String how = collection.repeat() && took.isNegative()
                ? "a repeat of collection " + collection.id()
                : "done in " + Figures.duration(Math.max(0, took.toMillis()));
        long wrong = collection.wrongSolutions();
        return how + ": " + (collection.stored() == 0 ? "no records" : Figures.verdicts(collection.counts()))
                + (wrong > 0 ? "; " + Figures.count(wrong, "wrong supplied solution") : "")
                + collection
                        .read()
                        .filter(report -> collection.job().isEmpty())
                        .map(report -> " (" + report.summary() + ")")
                        .orElse("");
    }

    private static String bar(CollectionView collection) {
        String name = Terminal.shortened(Terminal.printable(collection.name()), NAME_WIDTH);
        int filled = (int) (BAR_WIDTH * ProgressText.percent(collection).orElse(0L) / 100);
        return name + " ".repeat(NAME_WIDTH - Terminal.widthOf(name)) + " " + "█".repeat(filled)
                + "░".repeat(BAR_WIDTH - filled) + " " + ProgressText.progress(collection);
    }
}
