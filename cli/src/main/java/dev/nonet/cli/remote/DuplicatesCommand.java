package dev.nonet.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.SelectionOptions;
import dev.nonet.cli.common.Table;
import dev.nonet.cli.common.Terminal;
import dev.nonet.results.api.DuplicatesView;
import dev.nonet.store.select.Sameness;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nonet duplicates}. */
@Command(
        name = "duplicates",
        header = "List the puzzles that a collection holds more than once, or shares with another.",
        description = "Copies in disguise count too where the collections were submitted with canonical. To get the"
                + " copies, or all the rest, as a file, see export's --duplicates, --repeats, --in and --not-in.",
        footerHeading = "%nExamples:%n",
        footer = {"  nonet duplicates book.csv", "  nonet duplicates test.txt train.txt --json"})
public final class DuplicatesCommand implements Callable<Integer> {

    private record Line(int group, long copies, DuplicatesView.Copy copy) {}

    @Parameters(index = "0", paramLabel = "COLLECTION", description = RemoteCollection.HELP)
    private String nameOrId = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "OTHER", description = "A collection to compare it with.")
    private @Nullable String otherNameOrId;

    @Option(
            names = "--by",
            paramLabel = "WHAT",
            completionCandidates = Comparisons.class,
            description = SelectionOptions.BY_HELP)
    private String by = "";

    @Option(names = "--limit", paramLabel = "N", description = "List this many puzzles at most. Default: 1000.")
    private int limit = Connection.MOST_ON_A_PAGE;

    @Option(names = "--json", description = "Print the totals and the groups of copies as JSON.")
    private boolean json;

    @Mixin
    private ServerOptions serverOptions;

    private final Terminal terminal;

    public DuplicatesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        RequestException.requireAtLeast(1, "--limit", limit);
        Connection server = serverOptions.connect();
        RemoteCollection one = RemoteCollection.find(server, nameOrId);
        RemoteCollection other = otherNameOrId == null ? one : RemoteCollection.find(server, otherNameOrId);
        JsonNode document = fetch(server, one, other);
        DuplicatesView listing = Json.as(DuplicatesView.class, document);
        if (json) {
            Json.print(document, terminal);
        } else {
            terminal.out().write(table(listing.groups()).getBytes(UTF_8));
        }
        terminal.say(conclusion(listing, one, other));
        listing.coverage().notes().forEach(terminal::say);
        return ExitStatus.OK;
    }

    /** As many pages as the limit asks for, joined into one. */
    private JsonNode fetch(Connection server, RemoteCollection one, RemoteCollection other) throws IOException {
        List<JsonNode> groups = new ArrayList<>();
        ObjectNode page;
        String after = "";
        do {
            String wanted = String.valueOf(Math.min(Connection.MOST_ON_A_PAGE, limit - groups.size()));
            page = (ObjectNode) server.get(
                    one.path() + "/duplicates",
                    Map.of("other", other.view().id(), "by", by, "after", after, "limit", wanted));
            page.path("groups").forEach(groups::add);
            after = page.path("next").asText("");
        } while (!after.isEmpty() && groups.size() < limit);
        page.putArray("groups").addAll(groups);
        return page;
    }

    private static String table(List<DuplicatesView.Group> groups) {
        List<Line> lines = new ArrayList<>();
        for (int place = 0; place < groups.size(); place++) {
            for (DuplicatesView.Copy copy : groups.get(place).copies()) {
                lines.add(new Line(place + 1, groups.get(place).count(), copy));
            }
        }
        return new Table<>(lines)
                .number("GROUP", line -> String.valueOf(line.group()))
                .number("COPIES", line -> String.valueOf(line.copies()))
                .name("FILE", line -> line.copy().collectionName())
                .number("LINE", line -> String.valueOf(line.copy().line()))
                .name("NAME", line -> line.copy().name().orElse(""))
                .text("PUZZLE", line -> line.copy().puzzle())
                .toString();
    }

    private String conclusion(DuplicatesView listing, RemoteCollection one, RemoteCollection other) {
        String puzzles = Figures.count(listing.puzzles(), "puzzle");
        return one.view().name()
                + (one.view().id().equals(other.view().id())
                        ? " holds " + puzzles + " more than once"
                        : " shares " + puzzles + " with " + other.view().name())
                + (listing.by().equals(Sameness.SOLUTION.toString())
                        ? ", counting puzzles of one solution grid"
                        : listing.by().equals(Sameness.CANONICAL.toString())
                                ? ", counting copies in disguise"
                                : ", counting exact copies only"
                                        + (by.isEmpty() ? " (submit --with canonical to see through disguises)" : ""))
                + (listing.coverage().complete() ? "" : ", so far")
                + (listing.next().isPresent() ? "; --limit lists more than these " + Figures.count(limit) : "");
    }

    static final class Comparisons implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Sameness.values()).map(Sameness::toString).iterator();
        }
    }
}
