package dev.nonet.cli.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.analysis.OrderedOutput;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.common.ThreadsOption;
import dev.nonet.core.Puzzle;
import dev.nonet.core.Status;
import dev.nonet.core.search.SolutionCounter;
import dev.nonet.core.search.Solver;
import dev.nonet.core.search.VerdictBatch;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.core.variant.VariantSolver;
import dev.nonet.core.variant.VariantVerdict;
import dev.nonet.formats.RecordBatch;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nonet count}. */
@Command(
        name = "count",
        header = "Count the solutions of each puzzle.",
        description = {
            "Prints one line for each record, in input order: the puzzle, with its rules if it has further ones, a space and the number of its solutions."
                    + " Where counting stopped at the limit, 'or more (limit reached)' follows."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet count puzzles.txt",
            "  nonet count --limit 2 puzzles.txt | grep -v ' 1$'     every puzzle that is not unique",
            "  nonet count --list --limit 10 broken.sdk"
        })
public final class CountCommand implements Callable<Integer> {
    /** Small, because one puzzle may take seconds. */
    private static final int BATCH_SIZE = 256;

    private static final int JOBS_AHEAD = 4;

    private final Terminal terminal;
    private final AtomicBoolean incomplete = new AtomicBoolean();

    @Option(names = "--limit", paramLabel = "N", description = "Stop at N solutions. Default: ${DEFAULT-VALUE}.")
    private long limit = 1_000_000;

    @Option(names = "--list", description = "After each count, print those solutions, one a line.")
    private boolean list;

    @Mixin
    private InputOptions input;

    @Mixin
    private ThreadsOption threadsOption;

    public CountCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        RequestException.requireAtLeast(1, "--limit", limit);
        int threads = threadsOption.get();
        try (Inputs inputs = input.open(terminal)) {
            boolean allRead = list ? streamLists(inputs) : countOnThreads(inputs, threads);
            return allRead && !incomplete.get() ? ExitStatus.OK : ExitStatus.INCOMPLETE;
        }
    }

    /** A list may not fit in memory, so it is written as it is found. */
    private boolean streamLists(Inputs inputs) throws IOException {
        OutputStream out = new BufferedOutputStream(terminal.out(), 1 << 16);
        return inputs.read(BATCH_SIZE, batch -> {
            count(batch, out);
            out.flush();
        });
    }

    private boolean countOnThreads(Inputs inputs, int threads) throws IOException {
        try (OrderedOutput output = new OrderedOutput(terminal.out(), threads, JOBS_AHEAD)) {
            boolean allRead = inputs.read(
                    BATCH_SIZE,
                    batch -> output.submit(() -> {
                        ByteArrayOutputStream lines = new ByteArrayOutputStream();
                        count(batch, lines);
                        return lines.toByteArray();
                    }));
            output.finish();
            return allRead;
        }
    }

    private void count(RecordBatch batch, OutputStream out) {
        VerdictBatch verdicts = Solver.create().solve(batch.puzzles());
        SolutionCounter counter = new SolutionCounter();
        VariantSolver variantSolver = new VariantSolver();
        for (int slot = 0; slot < batch.size(); slot++) {
            VariantPuzzle variant = batch.variant(slot).orElse(null);
            Status status = verdicts.status(slot);
            if (variant != null) {
                count(variant, variantSolver, out);
            } else if (status == Status.UNREADABLE) {
                incomplete.set(true);
                print(out, "- " + Verdicts.unreadable(batch, slot));
            } else {
                Puzzle puzzle = batch.puzzles().get(slot).orElseThrow();
                long count = status == Status.MULTIPLE ? counter.count(puzzle, limit) : status == Status.UNIQUE ? 1 : 0;
                print(out, puzzle + " " + outcome(status, count, verdicts.detail(slot)));
                if (list && count > 0) {
                    counter.count(puzzle, count, solution -> print(out, solution.toString()));
                }
            }
        }
    }

    private void count(VariantPuzzle puzzle, VariantSolver solver, OutputStream out) {
        VariantVerdict verdict = solver.solve(puzzle);
        Status status = verdict.status();
        OptionalLong count = status == Status.MULTIPLE
                ? solver.count(puzzle, limit)
                : OptionalLong.of(status == Status.UNIQUE ? 1 : 0);
        if (count.isEmpty()) {
            print(
                    out,
                    puzzle + " " + outcome(Status.GAVE_UP, 0, "there are several, but counting spent its work budget"));
            return;
        }
        print(out, puzzle + " " + outcome(status, count.getAsLong(), verdict.detail()));
        if (list && status == Status.UNIQUE) {
            print(out, verdict.solution());
        } else if (list && status == Status.MULTIPLE) {
            solver.count(puzzle, limit, solution -> print(out, solution));
        }
    }

    private String outcome(Status status, long count, String detail) {
        if (status == Status.GAVE_UP) {
            incomplete.set(true);
            return "gave_up (" + detail + ")";
        } else if (status == Status.INVALID) {
            return "0 (" + detail + ")";
        }
        return count + (status == Status.MULTIPLE && count == limit ? " or more (limit reached)" : "");
    }

    private static void print(OutputStream out, String line) {
        try {
            out.write((line + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
