package dev.nonet.cli.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.analysis.OrderedOutput;
import dev.nonet.cli.common.BudgetOption;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.ScaleOption;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.common.ThreadsOption;
import dev.nonet.core.Puzzle;
import dev.nonet.core.Status;
import dev.nonet.core.Verdict;
import dev.nonet.core.logic.Rater;
import dev.nonet.core.logic.Rating;
import dev.nonet.core.logic.Scale;
import dev.nonet.core.search.Solver;
import dev.nonet.core.search.VerdictBatch;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.RecordBatch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nonet rate}. */
@Command(
        name = "rate",
        header = "Rate puzzles on the " + Rating.SCALE + " scale, or on SukakuExplainer 1.18's.",
        description = {
            "Prints one line for each record, in input order: PUZZLE ED=er/ep/ed. ER rates the hardest step, EP the"
                    + " hardest up to the first placed digit, and ED the first step.",
            "Only a classic puzzle with exactly one solution is rated; the line of any other says why it is not. Where the"
                    + " work budget runs out, 'or more' follows the rating, which is then a lower bound."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet rate puzzles.txt",
            "  nonet rate --technique puzzles.txt | grep diabolical",
            "  nonet rate --scale 1.18 puzzles.txt                      as Sudoku Exchange does",
            "  nonet rate --budget 10000000 --strict collection.csv     a fraction of a second a puzzle at most"
        })
public final class RateCommand implements Callable<Integer> {
    private static final int BATCH_SIZE = 256;

    /** Each puzzle is a job, and the other threads need this many to stay busy behind one that takes seconds. */
    private static final int JOBS_AHEAD = 16_384;

    private final Terminal terminal;
    private final AtomicLong lowerBounds = new AtomicLong();
    private final Map<Status, Long> counts = new EnumMap<>(Status.class);
    private long variants;

    @Option(names = "--technique", description = "After each rating, print the level and the hardest technique.")
    private boolean technique;

    @Mixin
    private ScaleOption scaleOption;

    @Mixin
    private ThreadsOption threadsOption;

    @Mixin
    private BudgetOption budgetOption;

    @Mixin
    private InputOptions input;

    @Option(names = "--strict", description = "Exit with 1 unless every record is unique.")
    private boolean strict;

    public RateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** {@code nonet rate FILE...} with every other option at its default, and none of their classes loaded. */
    public static int withDefaults(Terminal terminal, List<Path> files, int threads) throws IOException {
        return new RateCommand(terminal)
                .rate(new Inputs(files, terminal), Scale.EXPLAINER_1_2_1, threads, Rater.DEFAULT_BUDGET);
    }

    @Override
    public Integer call() throws IOException {
        return rate(input.open(terminal), scaleOption.get(), threadsOption.get(), budgetOption.get());
    }

    private int rate(Inputs inputs, Scale scale, int threads, long budget) throws IOException {
        terminal.say("ratings are ER/EP/ED on the " + scale.title() + " scale");
        // Beside rating, solving costs less than warming the vector kernel would.
        Solver solver = Solver.scalar();
        ThreadLocal<Rater> raters = ThreadLocal.withInitial(() -> new Rater(scale, budget));
        boolean allRead;
        try (OrderedOutput output = new OrderedOutput(terminal.out(), threads, JOBS_AHEAD)) {
            allRead = inputs.read(BATCH_SIZE, batch -> submit(batch, solver.solve(batch.puzzles()), raters, output));
            output.finish();
        }
        summarise();
        return allRead ? ExitStatus.of(counts, strict) : ExitStatus.INCOMPLETE;
    }

    private void submit(RecordBatch batch, VerdictBatch verdicts, ThreadLocal<Rater> raters, OrderedOutput output)
            throws IOException {
        for (int slot = 0; slot < batch.size(); slot++) {
            Verdict verdict = verdicts.get(slot);
            counts.merge(verdict.status(), 1L, Long::sum);
            variants += batch.variant(slot).isPresent() ? 1 : 0;
            if (verdict.status() == Status.UNIQUE) {
                Puzzle puzzle = batch.puzzles().get(slot).orElseThrow();
                output.submit(() -> line(
                        puzzle, raters.get().rate(puzzle, verdict.solution().orElseThrow())));
            } else {
                byte[] line = (refusal(batch, slot, verdict) + "\n").getBytes(UTF_8);
                output.submit(() -> line);
            }
        }
    }

    private byte[] line(Puzzle puzzle, Rating rating) {
        StringBuilder line = new StringBuilder(puzzle.toString()).append(' ').append(rating.notation());
        if (rating.lowerBound()) {
            lowerBounds.incrementAndGet();
            line.append(" or more (budget spent)");
        }
        if (technique) {
            line.append(' ').append(rating.level()).append(": ").append(rating.technique());
        }
        return line.append('\n').toString().getBytes(UTF_8);
    }

    private static String refusal(RecordBatch batch, int slot, Verdict verdict) {
        Optional<VariantPuzzle> variant = batch.variant(slot);
        if (variant.isPresent()) {
            return variant.get().cells() + " not rated: " + batch.problems().get(slot);
        } else if (verdict.status() == Status.UNREADABLE) {
            return "- not rated: " + Verdicts.unreadable(batch, slot);
        }
        return batch.puzzles().get(slot).orElseThrow() + " not rated: " + Verdicts.inWords(verdict);
    }

    private void summarise() {
        long records = counts.values().stream().mapToLong(Long::longValue).sum();
        long bounded = lowerBounds.get();
        terminal.say("rated " + Figures.count(counts.getOrDefault(Status.UNIQUE, 0L)) + " of " + Figures.count(records)
                + (bounded == 0 ? "" : ", " + Figures.count(bounded) + " only as a lower bound (see --budget)")
                + (variants == 0
                        ? ""
                        : "; " + Figures.count(variants) + " not classic, which the scale does not cover"));
    }
}
