package dev.nonet.formats.internal.container;

import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.collect.Ellipsis;
import dev.nonet.formats.internal.collect.Records;
import dev.nonet.formats.internal.collect.Refusal;
import dev.nonet.formats.internal.table.ColumnTally;
import dev.nonet.formats.internal.table.TableLayout;
import dev.nonet.formats.internal.table.TableSample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.duckdb.DuckDBDriver;

/** A Parquet table, streamed through DuckDB with every column as text. A record's line is its row, from 1. */
final class Parquet {
    /** One for all files that are read at once, so that its memory limit holds for the process. */
    private static final String DATABASE = "memory:nonet-parquet";

    private static final String MEMORY_LIMIT = ParquetMemory.limit();

    private static final Map<String, String> STREAMING =
            Map.of("enable_external_file_cache", "false", DuckDBDriver.JDBC_STREAM_RESULTS, "true");

    private Parquet() {}

    static void read(Content content, Unpacker unpacker) throws IOException {
        // DuckDB takes a name with one of these signs for a pattern, so such a file is copied.
        Optional<Path> inPlace = content.file()
                .map(Path::toAbsolutePath)
                .filter(file -> file.toString().chars().noneMatch(symbol -> "*?[\\".indexOf(symbol) >= 0));
        Path file = inPlace.isPresent()
                ? inPlace.get()
                : content.spool(unpacker.guard).toAbsolutePath();
        String table = "read_parquet(" + DuckDb.literal(file.toString()) + ", hive_partitioning = false)";
        try (Connection database = DuckDb.connect(DATABASE, MEMORY_LIMIT, STREAMING);
                Statement statement = database.createStatement()) {
            if (inPlace.isPresent()) {
                unpacker.guard.countWholeFile(Files.size(file));
            }
            statement.execute("SET TimeZone = 'UTC'");
            try {
                ParquetColumns columns = new ParquetColumns(statement, table);
                try (ResultSet rows = statement.executeQuery(columns.query())) {
                    readRows(columns.names(), rows, unpacker);
                }
            } catch (SQLException fault) {
                throw explained(fault, file);
            }
        } catch (SQLException failure) {
            throw new IOException(
                    "DuckDB, which reads Parquet, could not be started: " + failure.getMessage(), failure);
        } finally {
            if (inPlace.isEmpty()) {
                Files.deleteIfExists(file);
            }
        }
    }

    /** The driver puts a line of its own before a fault that shows while the rows stream. */
    private static Refusal explained(SQLException fault, Path file) {
        String cause = String.valueOf(fault.getMessage())
                .replace(" '" + file + "'", "")
                .replace(" \"" + file + "\"", "")
                .replace(file.toString(), "")
                .lines()
                .filter(line -> !line.contains("pending query result"))
                .findFirst()
                .orElse("");
        if (cause.contains("Out of Memory")) {
            return new Refusal(
                    "the Parquet data needs more than the limit of " + MEMORY_LIMIT
                            + " of memory; write it in smaller row groups, or give the process more memory",
                    fault);
        }
        String detail = Ellipsis.shorten(cause.replaceFirst("^([A-Za-z ]*Error: )+", ""));
        boolean cut = detail.contains("magic bytes") || detail.contains("too small");
        return new Refusal(
                "the Parquet data " + (cut ? "is cut short (truncated)" : "cannot be read") + ": " + detail, fault);
    }

    private static void readRows(List<String> header, ResultSet rows, Unpacker unpacker)
            throws SQLException, IOException {
        List<List<String>> first = new ArrayList<>();
        while (first.size() < ColumnTally.ROWS && rows.next()) {
            first.add(cells(rows, header.size(), unpacker.guard));
        }
        Records records = unpacker.records;
        TableLayout layout = new TableSample(header, first)
                .layout(1, records)
                .orElseThrow(() -> new Refusal("no column of the Parquet table holds puzzles; it has "
                        + Ellipsis.shorten(String.join(", ", header))));
        records.report().form("Parquet");
        long line = 0;
        for (List<String> row : first) {
            add(++line, row, layout, records);
        }
        while (first.size() == ColumnTally.ROWS && rows.next()) {
            add(++line, cells(rows, header.size(), unpacker.guard), layout, records);
        }
    }

    private static List<String> cells(ResultSet rows, int width, ReadGuard guard) throws SQLException, IOException {
        List<String> cells = new ArrayList<>(width);
        for (int column = 1; column <= width; column++) {
            cells.add(Objects.requireNonNullElse(rows.getString(column), ""));
            guard.expand(cells.get(column - 1).length() + 1L);
        }
        return cells;
    }

    private static void add(long line, List<String> row, TableLayout layout, Records records) throws IOException {
        Parsed parsed = layout.puzzle(row);
        records.add(line, parsed.isNothing() ? layout.missing(row) : parsed, layout.details(line, row, parsed));
    }
}
