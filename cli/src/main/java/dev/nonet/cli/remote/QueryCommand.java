package dev.nonet.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.net.UrlEscapers;
import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.ExplainerRating;
import dev.nonet.analysis.Field;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.SelectionOptions;
import dev.nonet.cli.common.Table;
import dev.nonet.cli.common.Terminal;
import dev.nonet.core.logic.Rating;
import dev.nonet.store.select.Selection;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nonet query}. */
@Command(
        name = "query",
        header = "Show a page of a collection's results, or find a puzzle in every collection.",
        description = "A page has 20 results, or up to 10,000 with --limit; export writes any number. The exit status"
                + " is 1 if no collection holds the puzzle.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet query book.csv --status broken",
            "  nonet query book.csv --rating 7- --sort -rating --json",
            "  nonet query \"$(head -1 puzzles.txt)\""
        })
public final class QueryCommand implements Callable<Integer> {
    private static final String USUAL_LIMIT = "20";

    /** No name or id is so long a run of digits, so one of the wrong length is still taken for a puzzle. */
    private static final String PUZZLE = "[0-9.]{40,}|[0-9.A-P]{16,} [a-z].*";

    @Parameters(
            paramLabel = "COLLECTION|PUZZLE",
            description = RemoteCollection.HELP
                    + " Or a puzzle, as 81 characters, or its cells and rules as --format line has them.")
    private String subject = "";

    @Mixin
    private SelectionOptions filters;

    @Option(names = "--after", paramLabel = "CURSOR", description = "Go on from where the page before ended.")
    private String after = "";

    @Option(names = "--json", description = "Print {\"results\": [...], \"next\": ...}, with every column.")
    private boolean json;

    @Mixin
    private ServerOptions serverOptions;

    private final Terminal terminal;

    public QueryCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Connection server = serverOptions.connect();
        if (subject.matches(PUZZLE)) {
            return lookUp(server);
        }
        RemoteCollection collection = RemoteCollection.find(server, subject);
        show(server, collection.path() + "/results", RemoteSelection.parameters(filters, server, collection, terminal));
        return ExitStatus.OK;
    }

    private int lookUp(Connection server) throws IOException {
        if (!Set.of("limit").containsAll(filters.asGiven().keySet())) {
            throw new RequestException("filters and orders are for a collection, not for a puzzle");
        }
        try {
            show(
                    server,
                    "puzzles/" + UrlEscapers.urlPathSegmentEscaper().escape(subject),
                    RemoteSelection.joined(filters.asGiven()));
            return ExitStatus.OK;
        } catch (RefusedException e) {
            if (!e.isNotFound()) {
                throw e;
            }
            terminal.say(String.valueOf(e.getMessage()));
            return ExitStatus.INCOMPLETE;
        }
    }

    private void show(Connection server, String path, Map<String, String> parameters) throws IOException {
        parameters.putIfAbsent("limit", USUAL_LIMIT);
        parameters.put("after", after);
        JsonNode page = server.get(path, parameters);
        page.path("notes").forEach(note -> terminal.say(note.asText()));
        if (json) {
            Json.print(page, terminal);
            return;
        }
        List<JsonNode> results = page.path("results").valueStream().toList();
        terminal.out().write(table(results).getBytes(UTF_8));
        if (results.isEmpty()) {
            terminal.say("no result matches");
        } else if (results.stream().anyMatch(QueryCommand::isRated)) {
            terminal.say("ratings are ER on the " + Rating.SCALE + " scale; >= marks a lower bound");
        }
        if (page.hasNonNull("next")) {
            terminal.say("there are more; the next page is --after "
                    + page.path("next").asText());
        }
    }

    private String table(List<JsonNode> results) {
        if (filters.asGiven().containsKey("columns") && !results.isEmpty()) {
            Table<JsonNode> chosen = new Table<>(results);
            results.get(0)
                    .fieldNames()
                    .forEachRemaining(name -> chosen.text(name.toUpperCase(Locale.ROOT), column(name)));
            return chosen.toString();
        }
        Table<JsonNode> table = new Table<>(results)
                .name("COLLECTION", column("collection_name"))
                .number("INDEX", column("index"))
                .number("LINE", column("line"))
                .name("NAME", column("name"))
                .text("STATUS", column("status"))
                .number("CLUES", column("clues"))
                .number("GUESSES", column("guesses"))
                .number("RATING", QueryCommand::rating)
                .text("TECHNIQUE", row -> isRated(row) ? row.path("technique").asText() : "")
                .text("CHECK", column("solution_check"));
        fieldsAskedAbout().forEach(name -> table.text(name.toUpperCase(Locale.ROOT), column(name)));
        return table.text(
                        subject.matches(PUZZLE) ? "SOLUTION" : "PUZZLE",
                        column(subject.matches(PUZZLE) ? "solution" : "puzzle"))
                .text("DETAIL", column("detail"))
                .toString();
    }

    /** The findings that are filtered or sorted by. A rating has its columns anyway, and a grid is too wide. */
    private List<String> fieldsAskedAbout() {
        Selection selection = new Selection(filters.parameters(ExplainerRating.NAME));
        return selection.fieldsConsulted().stream()
                .filter(field -> Analyses.ALL.fields().contains(field) && field.kind() != Field.Kind.GRID)
                .map(Field::name)
                .filter(name -> !Analyses.filling(name).contains(ExplainerRating.NAME))
                .toList();
    }

    private static Function<JsonNode, String> column(String name) {
        return row -> row.path(name).asText("");
    }

    private static String rating(JsonNode row) {
        return isRated(row) ? (row.path("lower_bound").asBoolean() ? ">=" : "") + row.path("er") : "";
    }

    /** A file's own column may be called er too, but it holds text. */
    private static boolean isRated(JsonNode row) {
        return row.path("er").isNumber();
    }
}
