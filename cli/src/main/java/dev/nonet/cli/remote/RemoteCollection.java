package dev.nonet.cli.remote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nonet.analysis.ExplainerRating;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.RequestException;
import dev.nonet.results.api.CollectionView;
import dev.nonet.results.api.JobView;
import dev.nonet.results.api.State;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A collection on the server: what the commands read of it, and the document as it came, for {@code --json}. */
record RemoteCollection(CollectionView view, JsonNode document) {
    static final String HELP = "A collection's name, or its id or the first four or more digits of it.";

    /** Any shorter, and a mistyped name could pick a collection by chance. */
    private static final int SHORTEST_PREFIX = 4;

    private static final int SHORT_ID = 8;
    private static final int MOST_LISTED = 10;

    static RemoteCollection of(JsonNode document) throws IOException {
        return new RemoteCollection(Json.as(CollectionView.class, document), document);
    }

    /** Newest first: those with the name or id prefix, or all if it is empty. */
    static List<RemoteCollection> list(Connection server, String match, int limit) throws IOException {
        List<RemoteCollection> found = new ArrayList<>();
        String after = "";
        do {
            String wanted = String.valueOf(Math.min(Connection.MOST_ON_A_PAGE, limit - found.size()));
            JsonNode page = server.get("collections", Map.of("match", match, "after", after, "limit", wanted));
            for (JsonNode document : page.path("collections")) {
                found.add(of(document));
            }
            after = page.path("next").asText("");
        } while (!after.isEmpty() && found.size() < limit);
        return found;
    }

    /** The one collection that is meant. A name is preferred to an id that happens to start with it. */
    static RemoteCollection find(Connection server, String nameOrId) throws IOException {
        List<RemoteCollection> matches = nameOrId.isEmpty() ? List.of() : list(server, nameOrId, Integer.MAX_VALUE);
        List<RemoteCollection> named =
                matches.stream().filter(match -> match.isNamed(nameOrId)).toList();
        List<RemoteCollection> meant = named.isEmpty() && nameOrId.length() >= SHORTEST_PREFIX ? matches : named;
        if (meant.isEmpty()) {
            throw new RequestException(
                    "no collection has the name or id '" + nameOrId + "'; 'nonet status' lists them");
        } else if (meant.size() > 1) {
            throw new RequestException("'" + nameOrId + "' fits " + meant.size() + " collections; give one of the ids "
                    + meant.stream()
                            .limit(MOST_LISTED)
                            .map(RemoteCollection::distinguished)
                            .collect(Collectors.joining(", ")));
        }
        return meant.get(0);
    }

    /** Whether its name alone would not find it. */
    boolean hasNamesake(Connection server, String name) throws IOException {
        return list(server, name, MOST_LISTED).stream()
                .anyMatch(other -> other.isNamed(name) && !other.view.id().equals(view.id()));
    }

    /** As it is now, with its statistics. */
    RemoteCollection reload(Connection server) throws IOException {
        return of(server.get(path(), Map.of()));
    }

    String path() {
        return "collections/" + view.id();
    }

    String shortId() {
        return view.id().substring(0, SHORT_ID);
    }

    /** {@code book.csv (3fa81c02)}. */
    String label() {
        return view.name() + " (" + shortId() + ")";
    }

    boolean isRated() {
        return view.analyses().contains(ExplainerRating.NAME);
    }

    int exitStatus(boolean strict) {
        boolean isWhole = view.state() == State.DONE
                && view.job().map(JobView::complete).orElse(true)
                && view.update()
                        .filter(update -> update.state() != State.CANCELLED)
                        .isEmpty();
        return !isWhole || (strict && view.wrongSolutions() > 0)
                ? ExitStatus.INCOMPLETE
                : ExitStatus.of(view.counts(), strict);
    }

    String analyses() {
        return String.join(",", view.analyses());
    }

    private boolean isNamed(String name) {
        return view.name().equals(name) || view.otherNames().contains(name);
    }

    private String distinguished() {
        return view.id() + " (added " + view.droppedAt() + (analyses().isEmpty() ? "" : ", with " + analyses()) + ")";
    }
}
