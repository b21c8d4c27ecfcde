package dev.nonet.results.query;

import dev.nonet.formats.results.ResultColumns;
import dev.nonet.formats.results.ResultFormat;
import dev.nonet.results.store.ChunkFiles;
import dev.nonet.results.store.Database;
import dev.nonet.results.store.Store;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes any number of results in bounded memory. No query stays open while a slow reader is waited for. */
public final class Export {
    private static final int HITS_AT_ONCE = 32_768;
    private static final int CHUNKS_AT_ONCE = 4096;
    private static final int HIT_BYTES = Integer.BYTES + Long.BYTES;

    private final Store store;
    private final Filter filter;
    private final Order order;
    private final long limit;
    private final ResultColumns columns;

    public Export(Store store, Filter filter, Order order, long limit) {
        this.store = store;
        this.filter = filter;
        this.order = order;
        this.limit = limit;
        columns = filter.collection().columns();
    }

    public void write(ExportFormat format, OutputStream out) throws IOException {
        switch (format) {
            case CSV -> writeText(ResultFormat.CSV, out);
            case JSONL -> writeText(ResultFormat.JSON_LINES, out);
            case LINE -> writeText(ResultFormat.PUZZLE_LINES, out);
            case PARQUET -> writeParquet(out);
        }
    }

    private void writeText(ResultFormat format, OutputStream out) throws IOException {
        out.write(format.header(columns));
        if (filter.takesAll()
                && order.isInputOrder()
                && limit >= filter.collection().stored()) {
            writeWholeChunks(format, out);
        } else {
            writeHits(format, out);
        }
    }

    private void writeWholeChunks(ResultFormat format, OutputStream out) throws IOException {
        for (int first = 0; first < filter.collection().holdings().chunks().end(); first += CHUNKS_AT_ONCE) {
            List<ChunkFiles.Place> places = new ArrayList<>();
            store.database()
                    .query(
                            "SELECT " + Rows.PLACE_COLUMNS
                                    + " FROM chunks WHERE collection = ? AND number BETWEEN ? AND ? ORDER BY number",
                            List.of(filter.collection().key(), first, first + CHUNKS_AT_ONCE - 1),
                            row -> places.add(Rows.placeOf(row)));
            for (ChunkFiles.Place place : places) {
                out.write(format.render(columns, store.chunkFiles().read(place)));
            }
        }
        if (store.catalog().find(filter.collection().id()).isEmpty()) {
            throw new IOException("the collection was deleted while it was read");
        }
    }

    private void writeHits(ResultFormat format, OutputStream out) throws IOException {
        Path spool = Files.createTempFile(store.folder().temporary(), "hits", "");
        try {
            spoolHits(spool);
            try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(spool)))) {
                for (long left = Files.size(spool) / HIT_BYTES; left > 0; left -= HITS_AT_ONCE) {
                    List<Rows.Hit> hits = new ArrayList<>();
                    while (hits.size() < Math.min(left, HITS_AT_ONCE)) {
                        hits.add(new Rows.Hit(filter.collection().key(), in.readInt(), in.readLong()));
                    }
                    Rows.Renderer<byte[]> oneRow =
                            (hit, results, slot) -> format.render(columns, results, new int[] {slot});
                    for (byte[] row : new Rows(store).render(hits, oneRow)) {
                        out.write(row);
                    }
                }
            }
        } finally {
            Files.delete(spool);
        }
    }

    private void spoolHits(Path spool) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(spool)))) {
            store.database()
                    .query(
                            "SELECT chunk, idx FROM results WHERE " + filter.sql() + " ORDER BY " + order.sql()
                                    + (limit < filter.collection().stored() ? " LIMIT " + limit : ""),
                            filter.values(),
                            row -> {
                                out.writeInt(row.getInt(1));
                                out.writeLong(row.getLong(2));
                            });
        }
    }

    /** DuckDB writes Parquet only from a query to a file, so the rows pass through two temporary files. */
    private void writeParquet(OutputStream out) throws IOException {
        Path rows = Files.createTempFile(store.folder().temporary(), "rows", ".jsonl");
        Path parquet = Files.createTempFile(store.folder().temporary(), "rows", ".parquet");
        try (Connection scratch = Database.scratch(store.folder());
                Statement statement = scratch.createStatement()) {
            try (OutputStream text = new BufferedOutputStream(Files.newOutputStream(rows))) {
                writeText(ResultFormat.JSON_LINES, text);
            }
            String types = columns.columns().stream()
                    .map(column -> quoted(column.name()) + ": " + quoted(sqlType(column.type())))
                    .collect(Collectors.joining(", "));
            statement.execute("SET threads = 1");
            statement.execute("COPY (FROM read_json(" + quoted(rows.toString())
                    + ", format = 'newline_delimited', columns = {" + types + "})) TO " + quoted(parquet.toString())
                    + " (FORMAT parquet, ROW_GROUP_SIZE 65536)");
            Files.copy(parquet, out);
        } catch (SQLException e) {
            throw new IOException("cannot write Parquet: " + e.getMessage(), e);
        } finally {
            Files.delete(rows);
            Files.deleteIfExists(parquet);
        }
    }

    private static String sqlType(ResultColumns.Type type) {
        return switch (type) {
            case TEXT -> "VARCHAR";
            case INTEGER -> "BIGINT";
            case DECIMAL -> "DOUBLE";
            case BOOLEAN -> "BOOLEAN";
        };
    }

    private static String quoted(String text) {
        return "'" + text.replace("\0", "").replace("'", "''") + "'";
    }
}
