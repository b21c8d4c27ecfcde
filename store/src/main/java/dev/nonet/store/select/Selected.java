package dev.nonet.store.select;

import com.google.common.collect.Lists;
import dev.nonet.analysis.Field;
import dev.nonet.analysis.OrderedOutput;
import dev.nonet.formats.TextColumn;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.formats.results.ResultColumns;
import dev.nonet.formats.write.ResultOutput;
import dev.nonet.messaging.packed.ChunkReader;
import dev.nonet.messaging.packed.PuzzleHash;
import dev.nonet.store.chunks.StoredResults;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows that a selection has left, ready to be counted, paged or written. For one thread at a time. */
public final class Selected {
    /** {@code reason} says why a row that came this far and is not {@code kept} was dropped. */
    public record Step(String reason, Rows kept) {}

    /** Takes one row. */
    public interface RowVisitor {
        /** Says whether more are wanted. */
        boolean visit(JudgedBatch results, int slot) throws IOException;
    }

    private static final Field REASON = Field.text("reason", "Why the row was dropped.");
    private static final int CHUNKS_AHEAD = 4;

    private final StoredResults results;
    private final ResultColumns columns;
    private final Order order;
    private final List<Step> steps;
    private final Optional<Split> split;
    private final List<String> notes;
    private final Path scratch;

    Selected(
            StoredResults results,
            ResultColumns columns,
            Order order,
            List<Step> steps,
            Optional<Split> split,
            List<String> notes,
            Path scratch) {
        this.results = results;
        this.columns = columns;
        this.order = order;
        this.steps = List.copyOf(steps);
        this.split = split;
        this.notes = List.copyOf(notes);
        this.scratch = scratch;
    }

    /** Every row, in input order. */
    public static Selected all(StoredResults results, Path scratch) {
        return new Selected(
                results, results.shape().columns(), Order.INPUT, List.of(), Optional.empty(), List.of(), scratch);
    }

    /** The rows that hold this puzzle, in input order. */
    public static Selected holding(StoredResults results, PuzzleHash puzzle, Path scratch) {
        Step step = new Step("another puzzle", chunk -> chunk.find(puzzle));
        return new Selected(
                results, results.shape().columns(), Order.INPUT, List.of(step), Optional.empty(), List.of(), scratch);
    }

    public ResultColumns columns() {
        return columns;
    }

    public List<Step> steps() {
        return steps;
    }

    /** What the user should know, a sentence each. */
    public List<String> notes() {
        return notes;
    }

    public long count() throws IOException {
        return rows().countIn(results);
    }

    /** Those in one part of the split. */
    public Selected part(String name) {
        Step step = new Step("in another part", rows().and(split.orElseThrow().part(name)));
        return new Selected(
                results,
                columns,
                order,
                Stream.concat(steps.stream(), Stream.of(step)).toList(),
                split,
                notes,
                scratch);
    }

    /** Visits up to {@code limit} rows after a cursor, in order. Returns the cursor of the last, if more follow it. */
    public Optional<String> page(String after, int limit, RowVisitor visitor) throws IOException {
        List<Order.Key> keys = FirstRows.find(results, rows(), order, order.keyAt(after), limit + 1);
        int visited = 0;
        for (boolean more = true; more && visited < Math.min(limit, keys.size()); visited++) {
            JudgedBatch batch = results.around(keys.get(visited).index());
            int slot = (int) (keys.get(visited).index() - batch.firstIndex());
            more = visitor.visit(labelled(batch, new int[] {slot}), slot);
        }
        return visited < keys.size() ? Optional.of(order.cursorAt(keys.get(visited - 1))) : Optional.empty();
    }

    /** Any number of rows, in bounded memory. */
    public void write(ExportFormat format, OutputStream out) throws IOException {
        try (ResultOutput output = format.open(columns, scratch, out)) {
            if (order.equals(Order.INPUT)) {
                for (ChunkReader chunk : results.chunks()) {
                    output.rows().write(render(chunk, rows().slotsIn(chunk), output));
                }
            } else {
                RowSorter.sort(
                        results,
                        chunk -> renderEach(chunk, output),
                        order,
                        scratch,
                        row -> output.rows().write(row.bytes()));
            }
            output.finish();
        }
    }

    /** The same bytes. Rows in input order are rendered on so many threads. */
    public void write(ExportFormat format, OutputStream out, int threads) throws IOException {
        if (!order.equals(Order.INPUT)) {
            write(format, out);
            return;
        }
        try (ResultOutput output = format.open(columns, scratch, out);
                OrderedOutput ordered = new OrderedOutput(output.rows(), threads, CHUNKS_AHEAD)) {
            for (ChunkReader chunk : results.chunks()) {
                BitSet slots = rows().slotsIn(chunk);
                ordered.submit(() -> render(chunk, slots, output));
            }
            ordered.finish();
            output.finish();
        }
    }

    /** The other rows, in input order, each with the column {@code reason}. */
    public void writeDropped(ExportFormat format, OutputStream out) throws IOException {
        try (ResultOutput output = format.open(results.shape().columns(REASON), scratch, out)) {
            for (ChunkReader chunk : results.chunks()) {
                Slice slice =
                        Slice.of(chunk, Rows.ALL.without(rows()).slotsIn(chunk)).orElse(null);
                if (slice != null) {
                    output.rows()
                            .write(output.render(
                                    slice.results().with(REASON.name(), reasons(chunk, slice)), slice.slots()));
                }
            }
            output.finish();
        }
    }

    private TextColumn reasons(ChunkReader chunk, Slice slice) throws IOException {
        TextColumn reasons = new TextColumn();
        for (Step step : Lists.reverse(steps)) {
            BitSet kept = step.kept().slotsIn(chunk);
            IntStream.of(slice.slots())
                    .filter(slot -> !kept.get(slice.from() + slot))
                    .forEach(slot -> reasons.set(slot, step.reason()));
        }
        return reasons;
    }

    private byte[] render(ChunkReader chunk, BitSet slots, ResultOutput output) throws IOException {
        return Slice.of(chunk, slots)
                .map(slice -> output.render(labelled(slice.results(), slice.slots()), slice.slots()))
                .orElse(new byte[0]);
    }

    private List<RowSorter.Row> renderEach(ChunkReader chunk, ResultOutput output) throws IOException {
        Slice slice = Slice.of(chunk, rows().slotsIn(chunk)).orElse(null);
        if (slice == null) {
            return List.of();
        }
        JudgedBatch batch = labelled(slice.results(), slice.slots());
        IntFunction<Order.Key> keys = order.keysIn(chunk);
        return IntStream.of(slice.slots())
                .mapToObj(slot ->
                        new RowSorter.Row(keys.apply(slice.from() + slot), output.render(batch, new int[] {slot})))
                .toList();
    }

    private JudgedBatch labelled(JudgedBatch batch, int[] slots) {
        return split.map(parts -> parts.label(batch, slots)).orElse(batch);
    }

    private Rows rows() {
        return steps.isEmpty() ? Rows.ALL : steps.get(steps.size() - 1).kept();
    }

    /** The least run of a chunk that has some slots, which starts at slot {@code from}; and their places in it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Slice(int from, JudgedBatch results, int[] slots) {
        static Optional<Slice> of(ChunkReader chunk, BitSet slots) throws IOException {
            int from = slots.nextSetBit(0);
            return from < 0
                    ? Optional.empty()
                    : Optional.of(new Slice(
                            from,
                            chunk.results(from, slots.length()),
                            slots.stream().map(slot -> slot - from).toArray()));
        }
    }
}
