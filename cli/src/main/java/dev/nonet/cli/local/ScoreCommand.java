package dev.nonet.cli.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.NamedColumn;
import dev.nonet.analysis.Scores;
import dev.nonet.analysis.TableShape;
import dev.nonet.cli.common.BudgetOption;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.common.ThreadsOption;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nonet score}. */
@Command(
        name = "score",
        header = "Score predicted grids against the true solutions.",
        description =
                "--solution-column names the predictions. Any valid solution of a puzzle that has several is right.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet score predictions.csv --solution-column prediction --per level",
            "  nonet score run.jsonl --solution-column output --json"
        })
public final class ScoreCommand implements Callable<Integer> {
    private static final Pattern LIKE_ANSWERS = Pattern.compile("(?i)predict|answer|output|response|reply");

    private final Terminal terminal;

    @Option(
            names = "--per",
            paramLabel = "COLUMN",
            description = "Also score each value of a column: one of the file's own, or such as level, clues or size.")
    private @Nullable String per;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private InputOptions input;

    @Mixin
    private ThreadsOption threads;

    @Mixin
    private BudgetOption budget;

    public ScoreCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Optional<NamedColumn> column = Optional.ofNullable(per).map(NamedColumn::new);
        Scores scores = new Scores(column);
        try (Inputs inputs = input.open(terminal)) {
            JudgedInputs judged = new JudgedInputs(inputs, Analyses.NONE, budget.get());
            if (column.isPresent()) {
                judged.surveyFor(List.of(column.get()), batch -> {});
            }
            if (!judged.gather(threads.get(), scores::add)) {
                terminal.say("nothing is scored, because a file was refused");
                return ExitStatus.INCOMPLETE;
            }
            if (input.reading().solutionColumn().isEmpty()) {
                requireOneColumnOfAnswers(judged.shape());
            }
            if (scores.hasTooManyGroups()) {
                throw new RequestException(
                        "the column '" + per + "' has more than " + Figures.count(Scores.MOST_GROUPS) + " values");
            }
            ScoreReport report = new ScoreReport(scores, per == null ? "" : per);
            terminal.out().write((json ? report.json() : report.table()).getBytes(UTF_8));
            if (scores.overall().notScored() > 0) {
                terminal.say(Figures.count(scores.overall().notScored(), "record") + " not scored, for want of a"
                        + " solution or because a spreadsheet rounded the answer; the verdicts are "
                        + Figures.verdicts(judged.counts()));
            }
            return ExitStatus.of(judged.counts(), false);
        }
    }

    /** The reader prefers a column of true solutions, which would score 100%. */
    private static void requireOneColumnOfAnswers(TableShape shape) {
        if (!shape.hasSuppliedSolutions()) {
            throw new RequestException("there are no answers to score; name their column with --solution-column");
        }
        shape.ownColumns().stream()
                .filter(LIKE_ANSWERS.asPredicate())
                .findFirst()
                .ifPresent(column -> {
                    throw new RequestException(
                            "'" + column + "' may hold the answers; name the column to score with --solution-column");
                });
    }
}
