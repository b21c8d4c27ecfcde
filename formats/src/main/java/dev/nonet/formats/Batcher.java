package dev.nonet.formats;

import dev.nonet.core.PencilMarks;
import dev.nonet.core.Puzzle;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.collect.Batches;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.collect.Ellipsis;
import dev.nonet.formats.internal.collect.Entry;
import dev.nonet.formats.internal.collect.Limits;
import dev.nonet.formats.internal.collect.ReportBuilder;
import dev.nonet.formats.internal.collect.TerminalEscapes;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Cuts records into batches, by their number and by the weight of their text. */
final class Batcher implements Batches {
    private static final int PENCIL_MARKS_WEIGHT = 100;
    private static final int VARIANT_PROBLEM_WEIGHT = 64;

    /** The puzzle, its solution, and a second solution that proves it is not unique. */
    private static final int GRIDS_IN_RESULT = 3;

    private static final int MOST_BYTES_A_CHAR = 3;
    private static final int FIRST_CAPACITY = 256;

    private final int batchSize;
    private final BatchSink sink;
    private final ReportBuilder report;
    private final Queue<RecordBatch> held = new ArrayDeque<>();
    private boolean holding;
    private RecordBatch batch;
    private int weight;
    private int columnCount;
    private long handedOn;

    /** The batch's column for each name in {@link #boundColumns}; null for one that is left out. */
    private @Nullable TextColumn[] targets = {};

    private List<String> boundColumns = List.of();

    Batcher(int batchSize, BatchSink sink, ReportBuilder report) {
        this.batchSize = batchSize;
        this.sink = sink;
        this.report = report;
        batch = new RecordBatch(Math.min(batchSize, FIRST_CAPACITY));
    }

    @Override
    public boolean addText(long line, byte[] text, int offset, Details details) {
        if (details.isEmpty()) {
            return !isFull(0, 0) && batch.addText(line, text, offset);
        }
        int cost = details.length();
        if (isFull(cost, details.columns()) || !batch.addText(line, text, offset)) {
            return false;
        }
        describeLast(line, details, cost);
        return true;
    }

    @Override
    public void add(long line, Parsed parsed, Details whole) throws IOException {
        boolean plain = whole.length() <= Limits.RECORD_TEXT && whole.isPlain();
        Details details = plain ? whole : clipped(line, TerminalEscapes.in(whole));
        Puzzle puzzle = parsed.puzzle();
        VariantPuzzle variant = parsed.variant();
        String unread = TerminalEscapes.inValue(Ellipsis.shorten(parsed.written(), Limits.UNREAD_TEXT));
        String problem = TerminalEscapes.inName(parsed.problem());
        int cost = (plain ? details.length() : utf8Length(details))
                + (variant != null
                        ? weight(variant)
                        : puzzle instanceof PencilMarks
                                ? PENCIL_MARKS_WEIGHT
                                : utf8Length(problem) + utf8Length(unread));
        if (isFull(cost, details.columns())) {
            flush();
        }
        if (puzzle != null) {
            batch.add(line, puzzle);
        } else if (variant != null) {
            batch.addVariant(line, variant);
        } else {
            batch.addUnreadable(line, problem);
            batch.unreadTexts().set(batch.size() - 1, unread);
        }
        describeLast(line, details, cost);
    }

    private static int weight(VariantPuzzle puzzle) {
        return GRIDS_IN_RESULT * puzzle.cells().length()
                + puzzle.rules().toString().length()
                + VARIANT_PROBLEM_WEIGHT;
    }

    private void describeLast(long line, Details details, int cost) {
        bind(line, details.columns());
        int slot = batch.size() - 1;
        batch.names().set(slot, details.name());
        batch.suppliedSolutions().set(slot, details.solution());
        for (int column = 0; column < targets.length; column++) {
            TextColumn target = targets[column];
            if (target != null) {
                target.set(slot, details.values().get(column));
            }
        }
        weight += cost;
    }

    @Override
    public Parsed last() {
        int slot = batch.size() - 1;
        return slot < 0 ? Parsed.NOTHING : puzzle(batch, slot).orElse(Parsed.NOTHING);
    }

    @Override
    public boolean lastHasSolution() {
        return !batch.suppliedSolutions().get(batch.size() - 1).isEmpty();
    }

    @Override
    public void setLastSolution(String solution) {
        amend(batch.suppliedSolutions(), solution);
    }

    @Override
    public String lastName() {
        return batch.names().get(batch.size() - 1);
    }

    @Override
    public void setLastName(String name) {
        amend(batch.names(), TerminalEscapes.inName(name));
    }

    @Override
    public void hold() {
        holding = true;
    }

    @Override
    public boolean isHolding() {
        return holding;
    }

    @Override
    public boolean hasHeld() {
        return !held.isEmpty();
    }

    @Override
    public void release() throws IOException {
        holding = false;
        while (hasHeld()) {
            handOn(held.remove());
        }
    }

    @Override
    public List<Entry> recall() throws IOException {
        holding = true;
        flush();
        holding = false;
        List<Entry> records = new ArrayList<>();
        while (hasHeld()) {
            RecordBatch full = held.remove();
            List<String> columns = List.copyOf(full.fields().keySet());
            for (int slot = 0; slot < full.size(); slot++) {
                records.add(entry(full, slot, columns));
            }
        }
        return records;
    }

    @Override
    public long handedOn() {
        return handedOn;
    }

    @Override
    public void flush() throws IOException {
        RecordBatch full = batch;
        if (full.size() > 0) {
            batch = new RecordBatch(full.size());
            weight = 0;
            columnCount = 0;
            bind(0, List.of());
            if (holding) {
                held.add(full);
            } else {
                handOn(full);
            }
        }
    }

    private void handOn(RecordBatch full) throws IOException {
        handedOn += full.size();
        sink.accept(full);
    }

    private static Optional<Parsed> puzzle(RecordBatch batch, int slot) {
        return batch.variant(slot)
                .map(Parsed::of)
                .or(() -> batch.puzzles().get(slot).map(Parsed::of));
    }

    private static Entry entry(RecordBatch batch, int slot, List<String> columns) {
        Parsed parsed = puzzle(batch, slot)
                .orElseGet(() -> Parsed.damaged(batch.problems().get(slot))
                        .writtenAs(batch.unreadTexts().get(slot)));
        List<String> values = columns.isEmpty()
                ? columns
                : columns.stream().map(column -> batch.field(column).get(slot)).toList();
        return new Entry(
                batch.line(slot),
                parsed,
                new Details(batch.names().get(slot), batch.suppliedSolutions().get(slot), columns, values));
    }

    private void amend(TextColumn column, String text) {
        column.set(batch.size() - 1, text);
        weight += utf8Length(text);
    }

    private boolean isFull(int cost, List<String> columns) {
        int names = 0;
        int added = 0;
        if (!columns.equals(boundColumns)) {
            for (String column : columns) {
                if (!batch.fields().containsKey(column)) {
                    names += utf8Length(column);
                    added++;
                }
            }
        }
        return isFull(cost + names, added);
    }

    private boolean isFull(int cost, int addedColumns) {
        long slots = batch.size() + 1L;
        return slots > batchSize || weight + cost + slots * (columnCount + addedColumns) > Limits.BATCH_TEXT;
    }

    private void bind(long line, List<String> columns) {
        if (columns.equals(boundColumns)) {
            return;
        }
        boundColumns = columns;
        targets = new TextColumn[columns.size()];
        for (int column = 0; column < targets.length; column++) {
            String name = TerminalEscapes.inName(columns.get(column));
            if (report.admit(line, name)) {
                weight += batch.fields().containsKey(name) ? 0 : utf8Length(name);
                targets[column] = batch.field(name);
            }
        }
        columnCount = batch.fields().size();
    }

    /** Halves the longest texts until the record is within its limit. */
    private Details clipped(long line, Details whole) {
        if ((long) MOST_BYTES_A_CHAR * whole.length() <= Limits.RECORD_TEXT) {
            return whole;
        }
        Details details = whole;
        for (int longest = Limits.RECORD_TEXT; utf8Length(details) > Limits.RECORD_TEXT; longest /= 2) {
            int length = longest;
            details = new Details(
                    Ellipsis.shorten(whole.name(), length),
                    Ellipsis.shorten(whole.solution(), length),
                    whole.columns(),
                    whole.values().stream()
                            .map(value -> Ellipsis.shorten(value, length))
                            .toList());
        }
        if (!details.equals(whole)) {
            report.noteLoss(
                    line, "a record has more than " + (Limits.RECORD_TEXT >> 10) + " KB of text, which is cut short");
        }
        return details;
    }

    private static int utf8Length(Details details) {
        long length = (long) utf8Length(details.name()) + utf8Length(details.solution());
        for (int column = 0; column < details.values().size(); column++) {
            length += utf8Length(details.values().get(column));
        }
        return (int) Math.min(length, Integer.MAX_VALUE);
    }

    /** Counts a surrogate pair as six bytes, which is two too many. */
    private static int utf8Length(String text) {
        int length = text.length();
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            length += symbol < 0x80 ? 0 : symbol < 0x800 ? 1 : 2;
        }
        return length;
    }
}
