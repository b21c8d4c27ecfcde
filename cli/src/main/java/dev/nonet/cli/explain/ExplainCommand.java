package dev.nonet.cli.explain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.analysis.OrderedOutput;
import dev.nonet.cli.common.BudgetOption;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.OutputFile;
import dev.nonet.cli.common.OutputOptions;
import dev.nonet.cli.common.ReadingOptions;
import dev.nonet.cli.common.ScaleOption;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.common.ThreadsOption;
import dev.nonet.cli.local.Inputs;
import dev.nonet.cli.local.PuzzleText;
import dev.nonet.core.logic.Rating;
import dev.nonet.formats.BatchSink;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nonet explain}. */
@Command(
        name = "explain",
        header = "Solve a puzzle by logic, and explain each step.",
        description = "The steps are those of the " + Rating.SCALE + " scale or of another --scale, from singles to"
                + " nested chains. Each classic puzzle of a file is explained in turn.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet explain 4..3.7.1.39...5.......4...6.5......3...1.84....2....7...8.....9..1.3....6.......5",
            "  nonet explain --singles sunday.sdk             how far singles get, and the candidates left",
            "  nonet explain --format json puzzles.txt | jq -r '.steps[].technique'",
            "  nonet explain --format trace --scale 1.18 puzzles.txt -o traces.jsonl"
        })
public final class ExplainCommand implements Callable<Integer> {
    private enum Format {
        TEXT,
        JSON,
        TRACE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final int BATCH_SIZE = 64;

    /** For each thread. The others need many to stay busy behind a puzzle that takes seconds. */
    private static final int TRACES_AHEAD = 4096;

    private final Terminal terminal;
    private volatile boolean incomplete;

    @Parameters(
            arity = "0..1",
            paramLabel = "PUZZLE|FILE",
            description =
                    "81 cells, 729 pencil marks, or a file in any form that Nonet reads. Default, or for -: standard input.")
    private String source = "-";

    @Option(
            names = {"--to", "--format"},
            paramLabel = "FORMAT",
            description = "text; json: an object a line; or trace: an object a line with each step in a word, made on"
                    + " all --threads. Default: text, or json for an --output that ends in .json or .jsonl.")
    private @Nullable Format asked;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = OutputOptions.OPTIONAL_HELP)
    private @Nullable Path output;

    @Option(names = "--singles", description = "Stop when naked and hidden singles run out, and show what is left.")
    private boolean singles;

    @Option(
            names = "--grids",
            paramLabel = "CHOICE",
            description =
                    "Draw the candidates before all steps, before none, or where needed: before each that is more than a single. Default: needed.")
    private TextReport.Grids grids = TextReport.Grids.NEEDED;

    @Mixin
    private ScaleOption scale;

    @Mixin
    private BudgetOption budget;

    @Mixin
    private ThreadsOption threadsOption;

    @Mixin
    private ReadingOptions reading;

    public ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        int threads = threadsOption.get();
        // Made here, so that a wrong option is refused before any work.
        Explainer explainer = newExplainer();
        try (OutputFile file = OutputFile.open(output, terminal)) {
            boolean allRead =
                    format() == Format.TRACE ? trace(threads, file.stream()) : explainInTurn(explainer, file.stream());
            file.commit();
            return allRead && !incomplete ? ExitStatus.OK : ExitStatus.INCOMPLETE;
        }
    }

    /** Writes each step as it is found: the words for one hard puzzle can run to megabytes. */
    private boolean explainInTurn(Explainer explainer, OutputStream target) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(target, UTF_8));
        Report report =
                format() == Format.JSON ? new JsonReport(out, scale.get()) : new TextReport(out, scale.get(), grids);
        return read(batch -> {
            for (int slot = 0; slot < batch.size(); slot++) {
                explain(explainer, InputRecord.of(batch, slot), report);
            }
        });
    }

    private boolean trace(int threads, OutputStream target) throws IOException {
        ThreadLocal<Explainer> explainers = ThreadLocal.withInitial(this::newExplainer);
        try (OrderedOutput ordered = new OrderedOutput(target, threads, TRACES_AHEAD)) {
            boolean allRead = read(batch -> {
                for (int slot = 0; slot < batch.size(); slot++) {
                    InputRecord entry = InputRecord.of(batch, slot);
                    ordered.submit(() -> trace(explainers.get(), entry));
                }
            });
            ordered.finish();
            return allRead;
        }
    }

    private byte[] trace(Explainer explainer, InputRecord entry) throws IOException {
        StringWriter line = new StringWriter();
        explain(explainer, entry, new TraceReport(line, scale.get()));
        return line.toString().getBytes(UTF_8);
    }

    private void explain(Explainer explainer, InputRecord entry, Report report) throws IOException {
        if (!explainer.explain(entry, report)) {
            incomplete = true;
        }
    }

    private Format format() {
        return asked != null ? asked : String.valueOf(output).matches("(?i).*\\.jsonl?") ? Format.JSON : Format.TEXT;
    }

    private Explainer newExplainer() {
        return new Explainer(scale.get(), budget.get(), singles);
    }

    /** Returns false if a file was refused. */
    private boolean read(BatchSink sink) throws IOException {
        if (PuzzleText.isMeant(source)) {
            sink.accept(PuzzleText.read(source, reading.get()));
            return true;
        }
        return new Inputs(List.of(Path.of(source)), reading.get(), terminal).read(BATCH_SIZE, sink);
    }
}
