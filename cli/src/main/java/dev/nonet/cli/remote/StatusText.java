package dev.nonet.cli.remote;

import static dev.nonet.cli.common.Figures.count;
import static dev.nonet.cli.common.Figures.duration;

import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.Table;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.progress.ProgressText;
import dev.nonet.core.logic.Rating;
import dev.nonet.results.api.CollectionView;
import dev.nonet.results.api.StatsView;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The pipeline and its collections in words and tables. */
final class StatusText {
    private static final int LABEL_WIDTH = 12;
    private static final int ERRORS_SHOWN = 5;

    private final StringBuilder text = new StringBuilder();

    private StatusText() {}

    static String of(StatsView stats, List<RemoteCollection> collections) {
        StatusText page = new StatusText();
        StatsView.Totals totals = stats.totals();
        StatsView.Rates rates = stats.rates();
        page.fact("Stored", count(totals.puzzles(), "result") + " in " + count(totals.collections(), "collection"));
        page.fact("Verdicts", Figures.verdicts(totals.counts()));
        page.fact(
                "Per second",
                "ingest " + count(rates.ingest()) + ", solve " + count(rates.solve()) + ", store "
                        + count(rates.store()));
        page.fact(
                "Backlog",
                count(stats.backlog())
                        + stats.secondsLeft()
                                .map(left -> ", " + duration(1000 * left) + " left")
                                .orElse(""));
        if (stats.filesWaiting() > 0) {
            page.fact(
                    "Waiting",
                    count(stats.filesWaiting(), "file") + ": " + String.join(", ", stats.namesWaiting())
                            + (stats.filesWaiting() > stats.namesWaiting().size() ? " and others" : ""));
        }
        stats.latencyMs()
                .ifPresent(ms -> page.fact(
                        "Latency",
                        "p50 " + ms.p50() + " ms, p95 " + ms.p95() + " ms, p99 " + ms.p99() + " ms a chunk"));
        stats.trouble().ifPresent(trouble -> page.fact("Trouble", trouble));
        page.errors(totals.errors(), stats.recentErrors());
        page.paragraph(workers(stats.workers()));
        page.paragraph(table(collections));
        if (collections.size() < totals.collections()) {
            page.text.append("and " + count(totals.collections() - collections.size()) + " older; --all lists them\n");
        }
        return page.text.toString();
    }

    static String of(RemoteCollection collection, String url) {
        StatusText page = new StatusText();
        CollectionView view = collection.view();
        page.fact("Name", view.name());
        page.fact("Also named", String.join(", ", view.otherNames()));
        page.fact("Id", view.id());
        page.fact("State", ProgressText.state(view));
        page.fact("Records", view.total().map(Figures::count).orElse(""));
        page.fact("Verdicts", Figures.verdicts(view.counts()));
        page.fact("Analyses", collection.analyses());
        page.fact("Added", view.createdAt() + (view.repeat() ? "; " + view.drops() + " times in all" : ""));
        page.fact(
                view.job().isPresent() ? "Made by" : "Read as",
                view.read()
                        .map(report -> view.job().isPresent() ? report.form() : report.summary())
                        .orElse(""));
        view.read().ifPresent(report -> report.notes().forEach(note -> page.fact("Note", note)));
        view.notes().forEach(note -> page.fact("Note", note));
        view.statistics().ifPresent(statistics -> {
            page.fact("Clues", span(statistics.clues()));
            if (!statistics.ratings().isEmpty()) {
                page.fact("Ratings", span(statistics.ratings()) + " on the " + Rating.SCALE + " scale");
            }
            page.fact("Levels", amounts(statistics.levels()));
            statistics.fields().stream()
                    .filter(field ->
                            field.name().equals("rule") && statistics.columns().contains("rules"))
                    .forEach(rule -> page.fact("Rules", amounts(rule.counts())));
            page.fact("Solutions", amounts(statistics.solutionChecks()));
            page.errors(view.errors(), statistics.recentErrors());
        });
        page.fact("Dashboard", url + "/" + collection.path());
        return page.text.toString();
    }

    static String table(List<RemoteCollection> collections) {
        return new Table<>(collections)
                .text("ID", RemoteCollection::shortId)
                .name("NAME", each -> each.view().name())
                .text("WITH", RemoteCollection::analyses)
                .text("STATE", each -> ProgressText.state(each.view()))
                .number(
                        "RECORDS",
                        each -> each.view().total().map(Figures::count).orElse(""))
                .text("VERDICTS", each -> Figures.verdicts(each.view().counts()))
                .toString();
    }

    private static String workers(List<StatsView.Worker> workers) {
        return new Table<>(workers)
                .text("WORKER", StatsView.Worker::id)
                .text("KERNEL", StatsView.Worker::kernel)
                .number("THREADS", worker -> count(worker.threads()))
                .number("PER SECOND", worker -> count(worker.rate()))
                .number("SOLVED", worker -> count(worker.puzzles()))
                .text(
                        "TROUBLE",
                        worker -> worker.alive() ? worker.trouble().orElse("") : "silent since " + worker.lastSeen())
                .toString();
    }

    private static String span(List<CollectionView.Bar> bars) {
        return bars.isEmpty()
                ? ""
                : bars.get(0).min() + " to " + bars.get(bars.size() - 1).max();
    }

    private static String amounts(Map<?, Long> amounts) {
        return amounts.entrySet().stream()
                .map(amount -> count(amount.getValue()) + " " + amount.getKey())
                .collect(Collectors.joining(", "));
    }

    private void errors(long number, List<StatsView.FailureView> latest) {
        fact("Errors", number > 0 ? count(number) : "");
        latest.stream()
                .limit(ERRORS_SHOWN)
                .forEach(error ->
                        fact("", error.time() + " " + error.kind() + ", " + error.place() + ": " + error.cause()));
    }

    private void fact(String label, String value) {
        if (!value.isEmpty()) {
            text.append(label + " ".repeat(LABEL_WIDTH - label.length()) + Terminal.printable(value) + "\n");
        }
    }

    private void paragraph(String lines) {
        text.append(lines.isEmpty() ? "" : "\n" + lines);
    }
}
