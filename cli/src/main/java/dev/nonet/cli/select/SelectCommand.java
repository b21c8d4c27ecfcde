package dev.nonet.cli.select;

import com.google.common.collect.Maps;
import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.ExplainerRating;
import dev.nonet.analysis.TableShape;
import dev.nonet.cli.common.AnalysesOption;
import dev.nonet.cli.common.BudgetOption;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.OutputFile;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.SelectionOptions;
import dev.nonet.cli.common.SelectionOutput;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.common.ThreadsOption;
import dev.nonet.cli.local.InputOptions;
import dev.nonet.cli.local.Inputs;
import dev.nonet.cli.local.JudgedInputs;
import dev.nonet.core.Status;
import dev.nonet.formats.ReadOptions;
import dev.nonet.messaging.packed.PackedResults;
import dev.nonet.store.chunks.StoredResults;
import dev.nonet.store.select.ExportFormat;
import dev.nonet.store.select.Sameness;
import dev.nonet.store.select.Selected;
import dev.nonet.store.select.Selection;
import dev.nonet.store.select.Selector;
import dev.nonet.store.select.Shares;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nonet select}. */
@Command(
        name = "select",
        header = "Filter, sample, split and sort the puzzles of files, and leave out copies.",
        description =
                "It writes what export would for the same file, and runs the analyses that its options need. The steps"
                        + " are: filters, --in and --not-in, copies, sample, split, order, limit. Several files count as one.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet select supplier.xlsx --status unique --not-in book1.csv --not-in book2.csv \\",
            "      --duplicates skip --sample 30 --per level --sort rating -o book3.csv",
            "  nonet select raw.txt --by solution --split train=0.9,test=0.1 -o {split}.parquet"
        })
public final class SelectCommand implements Callable<Integer> {

    @Mixin
    private SelectionOutput output;

    @Option(
            names = "--dropped",
            paramLabel = "FILE",
            description = "Write the other records here, each with its reason.")
    private @Nullable Path dropped;

    @Mixin
    private AnalysesOption analysesOption;

    @Mixin
    private SelectionOptions selectionOptions;

    @Mixin
    private InputOptions input;

    @Mixin
    private ThreadsOption threads;

    @Mixin
    private BudgetOption budget;

    private final Terminal terminal;

    public SelectCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        long start = System.nanoTime();
        Selection selection = new Selection(selectionOptions.parameters(ExplainerRating.NAME));
        Analyses analyses = analysesOption.get().and(selection.analysesNeeded());
        ExportFormat droppedFormat = output.formatOf(dropped);
        requireTwoFiles();
        try (Inputs inputs = input.open(terminal);
                SelectionOutput.OpenFiles targets = output.openFiles(selection, terminal);
                OutputFile droppedFile = OutputFile.open(dropped, terminal);
                ScratchStore store = new ScratchStore()) {
            JudgedInputs judged = new JudgedInputs(inputs, analyses, budget.get());
            judged.nameFiles();
            selection.columnsOf(selection.namesOwnColumns() ? judged.survey() : TableShape.of(analyses));
            Map<String, StoredResults> others = judgeOthers(selection, store);
            StoredResults results = store.add("the input", judged, PackedResults::of, threads.get());
            judged.summarise(terminal, (System.nanoTime() - start) / 1_000_000);
            if (!store.allRead()) {
                terminal.say("nothing is selected, as a file was refused");
                return ExitStatus.INCOMPLETE;
            }
            Selected selected = Selector.select(
                    results, selection, (parameter, name) -> Objects.requireNonNull(others.get(name)), store.folder());
            report(selected, results, selection);
            if (dropped != null) {
                write(droppedFile, out -> selected.writeDropped(droppedFormat, out));
            }
            targets.write((part, file) -> write(
                    file,
                    out -> (part.isEmpty() ? selected : selected.part(part))
                            .write(output.format(), out, threads.get())));
            droppedFile.commit();
            return ExitStatus.OK;
        }
    }

    /** In one file, the dropped records would replace the selected ones. */
    private void requireTwoFiles() {
        Path selected = output.file();
        if (dropped != null
                && selected != null
                && dropped.toAbsolutePath()
                        .normalize()
                        .equals(selected.toAbsolutePath().normalize())) {
            throw new RequestException("--dropped and --output name the same file");
        }
    }

    /** First, so that a file which is missing or refused costs no long work. */
    private Map<String, StoredResults> judgeOthers(Selection selection, ScratchStore store) throws IOException {
        Map<String, StoredResults> others = new HashMap<>();
        Analyses analyses = selection.sameness().map(Sameness::analyses).orElse(Analyses.NONE);
        for (String name : new LinkedHashSet<>(Stream.concat(selection.in().stream(), selection.notIn().stream())
                .toList())) {
            // The columns that were named are those of the input. Its rules hold for what it is compared with too.
            ReadOptions options = ReadOptions.of(Maps.filterKeys(input.reading().asMap(), "rules"::equals));
            try (Inputs inputs = new Inputs(List.of(Path.of(name)), options, terminal)) {
                JudgedInputs judged = new JudgedInputs(inputs, analyses, budget.get());
                others.put(name, store.add(name, judged, PackedResults::hashesOf, threads.get()));
                long unreadable = judged.counts().getOrDefault(Status.UNREADABLE, 0L);
                if (!store.allRead()) {
                    throw new RequestException(name + " cannot be compared with, so nothing is selected");
                } else if (unreadable > 0) {
                    terminal.say(name + ": " + Figures.count(unreadable, "record")
                            + " could not be read, and so not compared");
                }
            }
        }
        return others;
    }

    private void report(Selected selected, StoredResults results, Selection selection) throws IOException {
        long left = results.records();
        for (Selected.Step step : selected.steps()) {
            long kept = step.kept().countIn(results);
            terminal.say("dropped " + Figures.count(left - kept) + ": " + step.reason());
            left = kept;
        }
        selected.notes().forEach(terminal::say);
        if (selection.analysesConsulted().isSlow()) {
            selection.analysesConsulted().notesOnLowerBounds(results.tally()).forEach(terminal::say);
        }
        StringJoiner parts = new StringJoiner(", ", ": ", "").setEmptyValue("");
        for (String part : selection.split().map(Shares::names).orElse(List.of())) {
            parts.add(Figures.count(selected.part(part).count()) + " " + part);
        }
        terminal.say("selected " + Figures.count(left) + " of " + Figures.count(results.records(), "record") + parts);
    }

    private static void write(OutputFile file, IOConsumer<OutputStream> content) throws IOException {
        OutputStream out = new BufferedOutputStream(file.stream(), 1 << 16);
        content.accept(out);
        out.flush();
    }
}
