package dev.nonet.cli.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.cli.ExitStatus;
import dev.nonet.cli.RequestException;
import dev.nonet.cli.Terminal;
import dev.nonet.core.Puzzle;
import dev.nonet.core.Status;
import dev.nonet.core.Verdict;
import dev.nonet.core.logic.Rater;
import dev.nonet.core.logic.Rating;
import dev.nonet.core.search.Solver;
import dev.nonet.core.search.VerdictBatch;
import dev.nonet.formats.RecordBatch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nonet rate}. */
@Command(
        name = "rate",
        header = "Rates puzzles on the " + Rating.SCALE + " scale.",
        description = {
            "Prints one line for each record, in input order: PUZZLE ED=er/ep/ed. ER rates the hardest step, EP the"
                    + " hardest up to the first placed digit, and ED the first step.",
            "Only a puzzle with exactly one solution is rated; the line of any other says why it is not. Where the"
                    + " work budget runs out, 'or more' follows the rating, which is then a lower bound."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet rate puzzles.txt",
            "  nonet rate --technique puzzles.txt | grep diabolical",
            "  nonet rate --budget 10000000 --strict collection.csv     a fraction of a second a puzzle at most"
        })
public final class RateCommand implements Callable<Integer> {
    private static final int BATCH_SIZE = 256;

    /** Each puzzle is a job, and the other threads need this many to stay busy behind one that takes seconds. */
    private static final int JOBS_AHEAD = 16_384;

    private final Terminal terminal;
    private final AtomicLong lowerBounds = new AtomicLong();
    private long records;
    private long unrated;
    private boolean incomplete;

    @Parameters(paramLabel = "FILE", description = "Files in any form that Nonet reads; standard input if none.")
    private List<Path> files = List.of();

    @Option(names = "--technique", description = "After each rating, print the level and the hardest technique.")
    private boolean technique;

    @Option(names = "--threads", paramLabel = "N", description = "Threads that rate (default: all cores).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--budget",
            paramLabel = "N",
            description = "Work allowed for each puzzle, in implications followed (default: ${DEFAULT-VALUE}, which"
                    + " takes a few minutes).")
    private long budget = Rater.DEFAULT_BUDGET;

    @Option(names = "--strict", description = "Exit with 1 if any puzzle does not have exactly one solution.")
    private boolean strict;

    public RateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (budget < 1 || threads < 1 || threads > 4096) {
            throw new RequestException(budget < 1 ? "--budget must be at least 1" : "--threads must be 1 to 4096");
        }
        Inputs inputs = new Inputs(files, terminal);
        terminal.say("ratings are ER/EP/ED on the " + Rating.SCALE + " scale");
        // Beside rating, solving costs less than warming the vector kernel would.
        Solver solver = Solver.scalar();
        ThreadLocal<Rater> raters = ThreadLocal.withInitial(() -> new Rater(budget));
        boolean allRead;
        try (OrderedOutput output = new OrderedOutput(terminal.out(), threads, JOBS_AHEAD)) {
            allRead = inputs.read(BATCH_SIZE, batch -> submit(batch, solver.solve(batch.puzzles()), raters, output));
            output.finish();
        }
        summarise();
        return !allRead || incomplete || (strict && unrated > 0) ? ExitStatus.INCOMPLETE : ExitStatus.OK;
    }

    private void submit(RecordBatch batch, VerdictBatch verdicts, ThreadLocal<Rater> raters, OrderedOutput output)
            throws IOException {
        for (int slot = 0; slot < batch.size(); slot++) {
            records++;
            Verdict verdict = verdicts.get(slot);
            if (verdict.status() == Status.UNIQUE) {
                Puzzle puzzle = batch.puzzles().get(slot).orElseThrow();
                output.submit(() -> line(
                        puzzle, raters.get().rate(puzzle, verdict.solution().orElseThrow())));
            } else {
                unrated++;
                incomplete |= verdict.status() == Status.UNREADABLE || verdict.status() == Status.GAVE_UP;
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
        if (verdict.status() == Status.UNREADABLE) {
            return "- not rated: unreadable (line " + batch.line(slot) + ": "
                    + batch.problems().get(slot) + ")";
        }
        return batch.puzzles().get(slot).orElseThrow() + " not rated: " + Verdicts.inWords(verdict);
    }

    private void summarise() {
        String bounded = lowerBounds.get() == 0 ? "" : ", " + lowerBounds + " only as a lower bound (see --budget)";
        terminal.say("rated " + (records - unrated) + " of " + records + bounded);
    }
}
