package dev.nonet.formats.internal.container;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import org.duckdb.DuckDBDriver;

/** DuckDB as the reader and writer of Parquet. It fetches no extension, spills nothing to disk, and uses one thread. */
public final class DuckDb {
    private DuckDb() {}

    /** A database with an empty name is shared with no other connection. */
    public static Connection connect(String database, String memoryLimit, Map<String, String> more)
            throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("memory_limit", memoryLimit);
        settings.setProperty("temp_directory", "");
        settings.setProperty("threads", "1");
        settings.putAll(more);
        return new DuckDBDriver().connect("jdbc:duckdb:" + database, settings);
    }

    public static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
