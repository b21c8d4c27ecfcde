package dev.nonet.cli.local;

import dev.nonet.analysis.Analyses;
import dev.nonet.cli.common.AnalysesOption;
import dev.nonet.cli.common.BudgetOption;
import dev.nonet.cli.common.ColumnsOption;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.OutputFile;
import dev.nonet.cli.common.OutputOptions;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.common.ThreadsOption;
import dev.nonet.core.logic.Rater;
import dev.nonet.formats.results.ResultColumns;
import dev.nonet.formats.results.ResultFormat;
import dev.nonet.formats.write.ResultOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nonet solve}: the pipeline's reader and judge, with no pipeline. */
@Command(
        name = "solve",
        header = "Give every puzzle its verdict, on all cores, with no server.",
        description = "Prints one result for each record, in input order.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet solve puzzles.txt > solutions.txt",
            "  nonet solve --strict --with rating book.xlsx -o report.xlsx",
            "  nonet generate | nonet solve --format grid"
        })
public final class SolveCommand implements Callable<Integer> {

    enum Format {
        LINE(ResultFormat.SOLUTION_LINES),
        GRID(ResultFormat.GRIDS),
        CSV(ResultFormat.CSV),
        XLSX(ResultFormat.SHEET_ROWS),
        JSONL(ResultFormat.JSON_LINES),
        PARQUET(ResultFormat.JSON_LINES);

        private final ResultFormat results;

        Format(ResultFormat results) {
            this.results = results;
        }

        boolean isTable() {
            return this != LINE && this != GRID;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static final class SolveOutput extends OutputOptions<Format> {
        SolveOutput() {
            super(
                    List.of(Format.values()),
                    Optional.of(Format.LINE),
                    "The first has the solution, or why there is none.");
        }
    }

    @Mixin
    private SolveOutput output;

    @Mixin
    private ColumnsOption columnsOption;

    @Mixin
    private InputOptions input;

    @Mixin
    private AnalysesOption analysesOption;

    @Mixin
    private ThreadsOption threadsOption;

    @Mixin
    private BudgetOption budgetOption;

    @Option(
            names = "--strict",
            description = "Exit with 1 unless every record is unique and no supplied solution is wrong.")
    private boolean strict;

    private final Terminal terminal;

    public SolveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** {@code nonet solve FILE... --with A,B} with every other option at its default, and none of their classes loaded. */
    public static int withDefaults(Terminal terminal, List<Path> files, int threads, Analyses analyses)
            throws IOException {
        try (Inputs inputs = new Inputs(files, terminal);
                OutputFile file = OutputFile.open(null, terminal)) {
            JudgedInputs judged = new JudgedInputs(inputs, analyses, Rater.DEFAULT_BUDGET);
            return new SolveCommand(terminal).solve(judged, Format.LINE, threads, file);
        }
    }

    @Override
    public Integer call() throws IOException {
        Format format = output.format();
        if (!format.isTable() && !columnsOption.text().isEmpty()) {
            throw new RequestException("--columns needs a table: use --format csv, xlsx, jsonl or parquet");
        }
        try (Inputs inputs = input.open(terminal);
                OutputFile file = output.open(terminal)) {
            JudgedInputs judged = new JudgedInputs(inputs, analysesOption.get(), budgetOption.get());
            return solve(judged, format, threadsOption.get(), file);
        }
    }

    private int solve(JudgedInputs judged, Format format, int threads, OutputFile file) throws IOException {
        long start = System.nanoTime();
        ResultColumns columns = format.isTable()
                ? columnsOption.of(judged.survey().columns())
                : judged.shape().columns();
        boolean allRead;
        try (ResultOutput results = format == Format.PARQUET
                ? ResultOutput.parquet(columns, FileUtils.getTempDirectory().toPath(), file.stream())
                : ResultOutput.of(format.results, columns, file.stream())) {
            allRead = judged.judge(threads, results::render, results.rows());
            results.finish();
        }
        file.commit();
        judged.summarise(terminal, (System.nanoTime() - start) / 1_000_000);
        return !allRead || (strict && judged.wrongSolutions() > 0)
                ? ExitStatus.INCOMPLETE
                : ExitStatus.of(judged.counts(), strict);
    }
}
