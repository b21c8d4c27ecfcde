package dev.nonet.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.core.Puzzle;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.internal.table.CsvText;
import dev.nonet.formats.results.ResultColumns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The columns that {@link PuzzleFormat#CSV} writes, for a caller who knows them beforehand. Rows can then be rendered on any
 * thread and written as they come. A record with no classic puzzle is left out.
 */
public record RecordTable(boolean hasNames, boolean hasSolutions, List<ResultColumns.Column> ownColumns) {
    public RecordTable {
        ownColumns = List.copyOf(ownColumns);
    }

    public List<ResultColumns.Column> columns() {
        List<ResultColumns.Column> columns = new ArrayList<>();
        for (String name : leading("puzzle", "name", "solution")) {
            columns.add(new ResultColumns.Column(name, ResultColumns.Type.TEXT));
        }
        List<String> ownNames =
                ownColumns.stream().map(ResultColumns.Column::name).toList();
        for (ResultColumns.Column own : ownColumns) {
            columns.add(new ResultColumns.Column(PuzzleWriter.ownName(own.name(), ownNames, false), own.type()));
        }
        return columns;
    }

    public byte[] csvHeader() {
        return CsvText.row(columns().stream().map(ResultColumns.Column::name).toList())
                .getBytes(UTF_8);
    }

    public byte[] csvRows(RecordBatch records) {
        return rows(records, CsvText::row);
    }

    /** As {@link ParquetTable#renderedRows} takes them. */
    public byte[] parquetRows(RecordBatch records) {
        return rows(records, ParquetTable::render);
    }

    private byte[] rows(RecordBatch records, Function<List<String>, String> line) {
        StringBuilder rows = new StringBuilder();
        for (int slot = 0; slot < records.size(); slot++) {
            Puzzle puzzle = records.puzzles().get(slot).orElse(null);
            if (puzzle != null) {
                rows.append(line.apply(values(puzzle, records, slot)));
            }
        }
        return rows.toString().getBytes(UTF_8);
    }

    private List<String> values(Puzzle puzzle, RecordBatch records, int slot) {
        List<String> values = leading(
                puzzle.toString(),
                records.names().get(slot),
                records.suppliedSolutions().get(slot));
        for (ResultColumns.Column own : ownColumns) {
            var texts = records.fields().get(own.name());
            values.add(texts == null ? "" : texts.get(slot));
        }
        return values;
    }

    private List<String> leading(String puzzle, String name, String solution) {
        List<String> values = new ArrayList<>(List.of(puzzle));
        if (hasNames) {
            values.add(name);
        }
        if (hasSolutions) {
            values.add(solution);
        }
        return values;
    }
}
