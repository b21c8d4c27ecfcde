package dev.nonet.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.nonet.formats.internal.container.DuckDb;
import dev.nonet.formats.results.ResultColumns;
import dev.nonet.formats.results.ResultColumns.Column;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.commons.io.file.PathUtils;

/**
 * Writes a table of any length as Parquet, in bounded memory. The rows wait on disk until {@link #writeTo}, and {@link
 * #close} deletes them. The same rows give the same bytes. For one thread at a time.
 */
public final class ParquetTable implements Closeable {
    private static final String MEMORY_LIMIT = "512MB";
    private static final String ROW_GROUPS = "ROW_GROUP_SIZE 65536, ROW_GROUP_SIZE_BYTES '32MB'";

    /** DuckDB bounds a row group's size only if it need not promise the order. Its one thread keeps that anyway. */
    private static final Map<String, String> UNORDERED = Map.of("preserve_insertion_order", "false");

    private final List<Column> columns;
    private final Path folder;
    private final Path spool;
    private final Path parquet;
    private final OutputStream rows;

    /** Keeps its rows in the system's folder for temporary files. */
    public ParquetTable(List<Column> columns) throws IOException {
        this(columns, PathUtils.getTempDirectory());
    }

    /** Keeps its rows in a folder of its own within {@code scratch}. */
    ParquetTable(List<Column> columns, Path scratch) throws IOException {
        this.columns = List.copyOf(columns);
        folder = Files.createTempDirectory(scratch, "nonet-parquet-").toAbsolutePath();
        spool = folder.resolve("rows.jsonl");
        parquet = folder.resolve("table.parquet");
        if (scratch.equals(PathUtils.getTempDirectory())) {
            // Nobody else clears up there after an interrupted command.
            List.of(folder, spool, parquet).forEach(path -> path.toFile().deleteOnExit());
        }
        rows = new BufferedOutputStream(Files.newOutputStream(spool), 1 << 16);
    }

    /** One value a column, as a CSV file shows it. An empty value, and those that a short row lacks, become nulls. */
    void add(List<String> values) throws IOException {
        rows.write(render(values).getBytes(UTF_8));
    }

    /** The row as {@link #renderedRows} takes it. */
    static String render(List<String> values) {
        StringBuilder row = new StringBuilder("{");
        for (int place = 0; place < values.size(); place++) {
            if (!values.get(place).isEmpty()) {
                row.append(row.length() > 1 ? ",\"" : "\"").append(key(place)).append("\":\"");
                JsonStringEncoder.getInstance().quoteAsString(values.get(place), row);
                row.append('"');
            }
        }
        return row.append("}\n").toString();
    }

    /**
     * Takes rows that other threads have rendered: JSON Lines whose keys are those of {@link ResultColumns#numbered}.
     * It is not to be closed.
     */
    public OutputStream renderedRows() {
        return rows;
    }

    /** Ends the table, and writes the whole file. The stream stays open. */
    public void writeTo(OutputStream out) throws IOException {
        rows.close();
        convert();
        Files.delete(spool);
        Files.copy(parquet, out);
    }

    /** Conversions take turns, because each has a database, and so a memory limit, of its own. */
    private void convert() throws IOException {
        synchronized (ParquetTable.class) {
            try (Connection database = DuckDb.connect("", MEMORY_LIMIT, UNORDERED);
                    Statement statement = database.createStatement()) {
                statement.execute("COPY (" + query() + ") TO " + DuckDb.literal(parquet.toString())
                        + " (FORMAT parquet, " + ROW_GROUPS + ")");
            } catch (SQLException e) {
                throw new IOException("cannot write Parquet: " + e.getMessage(), e);
            }
        }
    }

    @Override
    public void close() throws IOException {
        try {
            rows.close();
        } finally {
            if (Files.exists(folder)) {
                PathUtils.deleteDirectory(folder);
            }
        }
    }

    private String query() {
        StringJoiner names = new StringJoiner(", ");
        StringJoiner types = new StringJoiner(", ");
        for (int place = 0; place < columns.size(); place++) {
            String name = columns.get(place).name().replace("\0", "");
            names.add(key(place) + (name.isEmpty() ? "" : " AS \"" + name.replace("\"", "\"\"") + "\""));
            types.add(key(place) + ": "
                    + DuckDb.literal(sqlType(columns.get(place).type())));
        }
        // Unless told not to, DuckDB makes a column of every folder in the path that is named like key=value.
        return "SELECT " + names + " FROM read_json(" + DuckDb.literal(spool.toString())
                + ", format = 'newline_delimited', hive_partitioning = false, columns = {" + types + "})";
    }

    private static String key(int place) {
        return "c" + place;
    }

    private static String sqlType(ResultColumns.Type type) {
        return switch (type) {
            case TEXT -> "VARCHAR";
            case INTEGER -> "BIGINT";
            case DECIMAL -> "DOUBLE";
            case BOOLEAN -> "BOOLEAN";
        };
    }
}
