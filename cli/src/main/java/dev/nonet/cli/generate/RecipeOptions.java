package dev.nonet.cli.generate;

import dev.nonet.cli.common.HelpHeading;
import dev.nonet.cli.common.ReadingOptions;
import dev.nonet.core.generate.Symmetry;
import dev.nonet.core.logic.Level;
import dev.nonet.core.logic.Rating;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what kind of puzzle to make. */
final class RecipeOptions {
    private static final String DETAILS = "More about the puzzles";

    @Option(
            names = "--size",
            paramLabel = "N",
            description = "The side, from 4 to 16: 6, or 6x6. Default: ${DEFAULT-VALUE}.")
    private String size = "9";

    @Option(
            names = "--rules",
            paramLabel = "R",
            description = "Further rules, joined by commas: " + ReadingOptions.RULES + ", jigsaw, killer.")
    private String rules = "";

    @Option(
            names = {"--difficulty", "--level"},
            paramLabel = "LEVEL",
            description =
                    "One of ${COMPLETION-CANDIDATES}. Other sizes and rules are easy, if singles alone solve them,"
                            + " or hard.")
    private @Nullable Level level;

    @HelpHeading(DETAILS)
    @Option(
            names = "--rating",
            paramLabel = "RANGE",
            description = "ER on the " + Rating.SCALE + " scale: 4.2, 4.2-6.6, 8- or -3.")
    private @Nullable String rating;

    @HelpHeading(DETAILS)
    @Option(
            names = "--clues",
            paramLabel = "RANGE",
            description =
                    "The number of givens: 26, 24-30, 30- or -25. A classic puzzle has 17 to 81; below 21 is rare.")
    private @Nullable String clues;

    @HelpHeading(DETAILS)
    @Option(names = "--holes", paramLabel = "RANGE", description = "The same for the empty cells.")
    private @Nullable String holes;

    @HelpHeading(DETAILS)
    @Option(
            names = "--symmetry",
            paramLabel = "SYMMETRY",
            description = "Of the pattern of givens: ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private Symmetry symmetry = Symmetry.NONE;

    @HelpHeading(DETAILS)
    @Option(names = "--minimal", description = "No given can be removed without losing uniqueness.")
    private boolean minimal;

    @HelpHeading(DETAILS)
    @Option(
            names = "--unbiased",
            description = "Make every solved grid equally likely. Slower, and a seed then gives other puzzles.")
    private boolean unbiased;

    /** By their names in a job. */
    Map<String, String> asMap() {
        return Map.of(
                "size",
                size.replaceFirst("(?i)^(\\d+)[x×]\\1$", "$1"),
                "rules",
                rules,
                "difficulty",
                Objects.toString(level, ""),
                "rating",
                Objects.toString(rating, ""),
                "clues",
                Objects.toString(clues, ""),
                "holes",
                Objects.toString(holes, ""),
                "symmetry",
                symmetry.toString(),
                "minimal",
                String.valueOf(minimal),
                "unbiased",
                String.valueOf(unbiased));
    }
}
