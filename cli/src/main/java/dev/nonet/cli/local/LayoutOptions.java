package dev.nonet.cli.local;

import dev.nonet.cli.common.HelpHeading;
import dev.nonet.print.book.BookOptions;
import dev.nonet.print.book.Length;
import dev.nonet.print.book.PageSize;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code nonet book} that say what the book is like. */
final class LayoutOptions {
    private static final String DETAILS = "Details";

    enum Solutions {
        BACK,
        NONE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Option(
            names = "--page",
            paramLabel = "SIZE",
            description = "a4, a5, letter, or a width and height such as 6x9in or 129x198mm. Default: a4.")
    private String page = "a4";

    @HelpHeading(DETAILS)
    @Option(
            names = "--inner-margin",
            paramLabel = "LENGTH",
            description = "The margin at the spine, such as 22mm or 0.875in. Default: 6 mm more than the outer one.")
    private @Nullable String innerMargin;

    @Option(
            names = "--per-page",
            paramLabel = "N",
            description = "Puzzles on a page. Default: as many as are easy to write in.")
    private @Nullable Integer perPage;

    @Option(names = "--title", paramLabel = "TEXT", description = "The book's title. Default: Sudoku.")
    private String title = "Sudoku";

    @HelpHeading(DETAILS)
    @Option(
            names = "--subtitle",
            paramLabel = "TEXT",
            description = "For the title page. Default: the number of puzzles.")
    private String subtitle = "";

    @HelpHeading(DETAILS)
    @Option(names = "--author", paramLabel = "TEXT", description = "For the title page.")
    private String author = "";

    @Option(
            names = "--chapters",
            paramLabel = "COLUMN",
            description = "A chapter for each value of a column, such as level, rules or one of the file's own.")
    private String chapters = "";

    @Option(
            names = "--sort",
            paramLabel = "KEY",
            description =
                    "The column that orders each chapter, as in --sort effort or --sort=-clues. Default: input order.")
    private String sort = "";

    @HelpHeading(DETAILS)
    @Option(
            names = "--label",
            paramLabel = "COLUMN",
            description = "The column to print above each puzzle, or none. Default: level.")
    private String label = "level";

    @HelpHeading(DETAILS)
    @Option(names = "--no-names", description = "Do not print the names that puzzles have in their file.")
    private boolean noNames;

    @Option(names = "--solutions", paramLabel = "CHOICE", description = "back or none. Default: back.")
    private Solutions solutions = Solutions.BACK;

    @HelpHeading(DETAILS)
    @Option(
            names = "--allow-unsound",
            description = "Print puzzles that are not unique, and leave unreadable records out.")
    private boolean allowUnsound;

    @HelpHeading(DETAILS)
    @Option(
            names = "--font",
            paramLabel = "FILE",
            description =
                    "A TrueType font for characters that the built-in ones lack, such as Chinese. May be repeated.")
    private List<Path> fonts = List.of();

    BookOptions get() {
        BookOptions options = BookOptions.DEFAULT
                .withPage(PageSize.parse(page))
                .withTitle(title)
                .withSubtitle(subtitle)
                .withAuthor(author)
                .withChapters(chapters)
                .withSort(sort)
                .withLabel(label.equals("none") ? "" : label)
                .withNames(!noNames)
                .withSolutions(solutions == Solutions.BACK)
                .withUnsound(allowUnsound)
                .withFonts(fonts);
        options = innerMargin == null ? options : options.withInnerMargin(Length.parse(innerMargin));
        return perPage == null ? options : options.withPerPage(perPage);
    }
}
