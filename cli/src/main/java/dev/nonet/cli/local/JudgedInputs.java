package dev.nonet.cli.local;

import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.ExplainerRating;
import dev.nonet.analysis.JudgePool;
import dev.nonet.analysis.NamedColumn;
import dev.nonet.analysis.OrderedOutput;
import dev.nonet.analysis.Portions;
import dev.nonet.analysis.TableShape;
import dev.nonet.analysis.UnstatedRules;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.Terminal;
import dev.nonet.core.Status;
import dev.nonet.core.logic.Rating;
import dev.nonet.formats.BatchSink;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.formats.results.SolutionCheck;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;

/** Judges the records of a command's files on all cores, as the pipeline would, and counts what it finds. */
public final class JudgedInputs {
    private static final int BATCH_SIZE = 2048;
    private static final int QUICK_ANALYSIS_BATCH_SIZE = 512;
    private static final int SLOW_ANALYSIS_BATCH_SIZE = 4;
    private static final int BATCHES_AHEAD = 4;

    /** Ratings differ a thousandfold in cost, so the other threads must be able to run far ahead of a slow one. */
    private static final int SLOW_BATCHES_AHEAD = 1024;

    private final Inputs inputs;

    private final JudgePool judges;
    private final Map<Status, Long> counts = new EnumMap<>(Status.class);
    private final Map<String, Long> obeyedRules = new HashMap<>();
    private final Set<String> ownColumns = new LinkedHashSet<>();
    private Analyses analyses;
    private boolean namesFiles;
    private boolean hasSuppliedSolutions;
    private boolean hasVariants;
    private long records;
    private long wrongSolutions;

    public JudgedInputs(Inputs inputs, Analyses analyses, long budget) {
        this.inputs = inputs;

        this.analyses = analyses;
        judges = new JudgePool(budget);
    }

    /**
     * Reads the files ahead of {@link #judge}, for a table. Its header needs every column, and a file may bring a new
     * one on its last line.
     */
    public TableShape survey() throws IOException {
        nameFiles();
        inputs.preview(this::noteColumns);
        return shape();
    }

    /** Gives each record the column {@code file}, if there are several. */
    public void nameFiles() {
        namesFiles = inputs.areSeveral();
    }

    /** Of all that has been read. */
    public TableShape shape() {
        return new TableShape(analyses, hasSuppliedSolutions, hasVariants, List.copyOf(ownColumns));
    }

    /**
     * Reads the files ahead of {@link #judge}, and shows {@code look} each batch. Refuses a column that the results
     * cannot have, and adds the analyses that the others need.
     */
    public void surveyFor(List<NamedColumn> columns, BatchSink look) throws IOException {
        nameFiles();
        AtomicBoolean hasRecords = new AtomicBoolean();
        inputs.preview(batch -> {
            hasRecords.set(true);
            noteColumns(batch);
            analyses = analyses.and(NamedColumn.analysesFor(columns, batch));
            look.accept(batch);
        });
        for (NamedColumn column : columns) {
            Optional<String> reason = column.whyNotWith(ownColumns);
            // A refused file has no columns, and the user must hear why it was refused.
            if (reason.isPresent() && hasRecords.get()) {
                throw new RequestException(reason.get());
            }
        }
    }

    /** As {@link #judge}, for results that are gathered and not written. They come on any thread, in any order. */
    public boolean gather(int threads, Consumer<JudgedBatch> sink) throws IOException {
        Function<JudgedBatch, byte[]> render = results -> {
            sink.accept(results);
            return new byte[0];
        };
        return judge(threads, render, OutputStream.nullOutputStream());
    }

    /**
     * Writes what {@code render} makes of each batch, in input order and with one write each.
     *
     * @return false if a file was refused
     */
    public boolean judge(int threads, Function<JudgedBatch, byte[]> render, OutputStream out) throws IOException {
        int size = analyses.isSlow()
                ? SLOW_ANALYSIS_BATCH_SIZE
                : analyses.isEmpty() ? BATCH_SIZE : QUICK_ANALYSIS_BATCH_SIZE;
        try (OrderedOutput output =
                new OrderedOutput(out, threads, analyses.isSlow() ? SLOW_BATCHES_AHEAD : BATCHES_AHEAD)) {
            boolean allRead = inputs.read(size, batch -> {
                noteColumns(batch);
                for (RecordBatch portion : Portions.of(batch, BATCH_SIZE)) {
                    long firstIndex = records + 1;
                    records += portion.size();
                    output.submit(() -> render.apply(judgeOne(firstIndex, portion)));
                }
            });
            output.finish();
            return allRead;
        }
    }

    public Map<Status, Long> counts() {
        return counts;
    }

    public long wrongSolutions() {
        return wrongSolutions;
    }

    /** Says what was found, and whatever the user should know about it. */
    public void summarise(Terminal terminal, long millis) {
        if (records > 0) {
            terminal.say(Figures.count(records, "record") + " in " + Figures.duration(millis) + ": "
                    + Figures.verdicts(counts)
                    + (wrongSolutions > 0 ? "; " + Figures.count(wrongSolutions, "wrong supplied solution") : "")
                    + (analyses.contains(ExplainerRating.NAME)
                            ? "; ratings are on the " + Rating.SCALE + " scale"
                            : ""));
        }
        if (hasVariants) {
            analyses.noteOnVariants().ifPresent(terminal::say);
        }
        if (!obeyedRules.isEmpty()) {
            UnstatedRules.note(obeyedRules).ifPresent(terminal::say);
        }
    }

    private void noteColumns(RecordBatch batch) {
        if (namesFiles) {
            // Among several files, a line number alone does not say where a record stands.
            String column = batch.fields().containsKey(NamedColumn.FILE) ? NamedColumn.INPUT_FILE : NamedColumn.FILE;
            for (int slot = 0; slot < batch.size(); slot++) {
                batch.field(column).set(slot, inputs.current());
            }
        }
        ownColumns.addAll(batch.fields().keySet());
        hasSuppliedSolutions |= batch.suppliedSolutions().extent() > 0;
        hasVariants |= batch.hasVariants();
    }

    private JudgedBatch judgeOne(long firstIndex, RecordBatch batch) {
        JudgedBatch results = judges.judge(firstIndex, batch, analyses, Map.of());
        count(results);
        return results;
    }

    private synchronized void count(JudgedBatch results) {
        results.countByStatus().forEach((status, count) -> counts.merge(status, count, Long::sum));
        int supplied = results.records().suppliedSolutions().extent();
        for (int slot = 0; slot < supplied; slot++) {
            wrongSolutions += results.solutionCheck(slot).orElse(null) == SolutionCheck.WRONG ? 1 : 0;
        }
        if (supplied > 0) {
            UnstatedRules.count(results).forEach((rule, count) -> obeyedRules.merge(rule, count, Long::sum));
        }
    }
}
