package dev.nonet.cli.common;

import dev.nonet.formats.results.ResultColumns;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --columns}, for a command that writes a table of results and takes no selection. */
public final class ColumnsOption {
    static final String HELP = "Only these columns of a table, in this order.";

    @Option(names = "--columns", paramLabel = "A,B", description = HELP)
    private String names = "";

    /** As the user wrote them; empty for all. */
    public String text() {
        return names;
    }

    public ResultColumns of(ResultColumns all) {
        try {
            return names.isBlank() ? all : all.only(List.of(names.strip().split("\\s*,\\s*", -1)));
        } catch (IllegalArgumentException e) {
            throw new RequestException("--columns: " + e.getMessage());
        }
    }
}
