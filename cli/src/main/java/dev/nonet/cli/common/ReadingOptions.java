package dev.nonet.cli.common;

import dev.nonet.formats.ReadOptions;
import java.util.Map;
import picocli.CommandLine.Option;

/** What the user may say about a file, for every command that reads puzzles. */
@HelpHeading(HelpHeading.READING)
public final class ReadingOptions {
    /** Those that need no regions, cages or marks. */
    public static final String RULES =
            "diagonal, windoku, disjoint, percent, anti-knight, anti-king, non-consecutive, boxes=2x3";

    @Option(
            names = "--puzzle-column",
            paramLabel = "NAME",
            description = "The column or key that holds the puzzles, where a file leaves a doubt.")
    private String puzzleColumn = "";

    @Option(
            names = "--solution-column",
            paramLabel = "NAME",
            description = "The column or key that holds the solutions to check, where a file leaves a doubt.")
    private String solutionColumn = "";

    @Option(
            names = "--rules",
            paramLabel = "R",
            description = "Rules that a file does not state, joined by commas: " + RULES + ".")
    private String rules = "";

    public ReadOptions get() {
        try {
            return ReadOptions.of(
                    Map.of("puzzle_column", puzzleColumn, "solution_column", solutionColumn, "rules", rules));
        } catch (IllegalArgumentException wrong) {
            throw new RequestException(String.valueOf(wrong.getMessage()));
        }
    }
}
