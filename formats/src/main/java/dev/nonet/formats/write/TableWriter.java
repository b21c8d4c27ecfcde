package dev.nonet.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.core.Puzzle;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.PuzzleRecord;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.internal.collect.TemporaryFile;
import dev.nonet.formats.results.ResultColumns;
import dev.nonet.formats.results.ResultColumns.Column;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table with a header. The last record may bring a new column, so the rows wait in a temporary file until the end. */
abstract class TableWriter extends PuzzleWriter {
    private static final String CLASSIC_SIZE = "9";

    private final Set<String> ownColumns = new LinkedHashSet<>();
    private @Nullable Spool spool;
    private long rows;
    private boolean hasNames;
    private boolean hasSolutions;
    private boolean hasVariants;

    /** Takes a row: one value for each column. */
    @FunctionalInterface
    interface ValueSink {
        void accept(List<String> values) throws IOException;
    }

    private record Spool(FileChannel file, DataOutputStream cells) {
        static Spool create() throws IOException {
            FileChannel file = TemporaryFile.open(".rows");
            return new Spool(
                    file, new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16)));
        }

        void add(List<String> row) throws IOException {
            cells.writeInt(row.size());
            for (String text : row) {
                byte[] cell = text.getBytes(UTF_8);
                cells.writeInt(cell.length);
                cells.write(cell);
            }
        }

        DataInputStream replay() throws IOException {
            cells.flush();
            return new DataInputStream(new BufferedInputStream(Channels.newInputStream(file.position(0)), 1 << 16));
        }

        static List<String> next(DataInputStream cells) throws IOException {
            List<String> row = new ArrayList<>();
            for (int left = cells.readInt(); left > 0; left--) {
                int length = cells.readInt();
                row.add(length == 0 ? "" : new String(cells.readNBytes(length), UTF_8));
            }
            return row;
        }
    }

    TableWriter(OutputStream out) {
        super(out);
    }

    @Override
    public void write(RecordBatch batch) throws IOException {
        ownColumns.addAll(batch.fields().keySet());
        super.write(batch);
    }

    @Override
    final void append(Puzzle puzzle, PuzzleRecord record) throws IOException {
        add(puzzle.toString(), CLASSIC_SIZE, "", record);
    }

    @Override
    final void append(VariantPuzzle puzzle, PuzzleRecord record) throws IOException {
        hasVariants = true;
        add(
                puzzle.cells(),
                String.valueOf(puzzle.rules().side()),
                puzzle.rules().toString(),
                record);
    }

    /** The columns, once all records are written. */
    final List<Column> columns() {
        List<Column> all = spooledColumns();
        return usedPlaces().stream().map(all::get).toList();
    }

    /** Gives each row, once. */
    final void replay(ValueSink sink) throws IOException {
        if (spool != null) {
            List<Integer> used = usedPlaces();
            try (DataInputStream cells = spool.replay()) {
                for (long row = 0; row < rows; row++) {
                    List<String> held = Spool.next(cells);
                    List<String> values = new ArrayList<>(used.size());
                    used.forEach(place -> values.add(place < held.size() ? held.get(place) : ""));
                    sink.accept(values);
                }
            }
        }
    }

    private void add(String cells, String size, String rules, PuzzleRecord record) throws IOException {
        if (spool == null) {
            spool = Spool.create();
        }
        ownColumns.addAll(record.fields().keySet());
        hasNames |= !record.name().isEmpty();
        hasSolutions |= !record.suppliedSolution().isEmpty();
        List<String> row = new ArrayList<>(List.of(cells, record.name(), record.suppliedSolution(), size, rules));
        ownColumns.forEach(column -> row.add(record.fields().getOrDefault(column, "")));
        spool.add(row);
        rows++;
    }

    private List<Column> spooledColumns() {
        List<Column> all = new ArrayList<>(List.of(
                text("puzzle"),
                text("name"),
                text("solution"),
                new Column("size", ResultColumns.Type.INTEGER),
                text("rules")));
        ownColumns.forEach(column -> all.add(text(ownName(column, ownColumns, hasVariants))));
        return all;
    }

    /** The places in a spooled row of the columns that the table has. */
    private List<Integer> usedPlaces() {
        boolean[] used = {true, hasNames, hasSolutions, hasVariants, hasVariants};
        return IntStream.range(0, used.length + ownColumns.size())
                .filter(place -> place >= used.length || used[place])
                .boxed()
                .toList();
    }

    private static Column text(String name) {
        return new Column(name, ResultColumns.Type.TEXT);
    }
}
