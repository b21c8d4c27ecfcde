package dev.nonet.results.http;

import dev.nonet.results.api.Coverage;
import dev.nonet.results.api.State;
import dev.nonet.store.Collection;
import dev.nonet.store.Edition;
import dev.nonet.store.Store;
import dev.nonet.store.chunks.StoredResults;
import dev.nonet.store.select.BadSelectionException;
import dev.nonet.store.select.Selected;
import dev.nonet.store.select.Selection;
import dev.nonet.store.select.Selector;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** The collections that one answer is drawn from, held open until it is given, and what it therefore covers. */
final class Sources implements Closeable {
    private static final int MOST_OPEN = 200;
    private static final int UNFINISHED_NAMED = 5;

    /** A collection as it was when its results were opened. */
    record Source(Collection collection, StoredResults results) {}

    private final Store store;
    private final Map<String, Source> open = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    Sources(Store store) {
        this.store = store;
    }

    Source open(String id) throws IOException {
        Source source = open.get(id);
        if (source == null) {
            if (open.size() == MOST_OPEN) {
                throw Problem.badRequest("one request may compare at most " + MOST_OPEN + " collections");
            }
            source = openLatest(store, id).orElseThrow(() -> CollectionRoutes.notFound(id));
            open.put(id, source);
        }
        return source;
    }

    Selected select(String id, Selection selection) throws IOException {
        Source own = open(id);
        Selected selected = Selector.select(
                own.results(), selection, this::other, store.folder().temporary());
        notes.addAll(selected.notes());
        notes.addAll(selection
                .analysesConsulted()
                .notesOnLowerBounds(own.collection().shown().tally()));
        return selected;
    }

    Coverage coverage() {
        Coverage unfinished =
                coverageOf(open.values().stream().map(Source::collection).toList());
        return new Coverage(
                unfinished.complete(),
                Stream.concat(unfinished.notes().stream(), notes.stream()).toList());
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(open.values().stream().map(Source::results).toArray(Closeable[]::new));
    }

    /** Empty if there is no such collection. The caller closes the results. */
    static Optional<Source> openLatest(Store store, String id) throws IOException {
        Collection collection = store.catalog().find(id).orElse(null);
        try {
            return collection == null ? Optional.empty() : Optional.of(new Source(collection, store.open(collection)));
        } catch (NoSuchFileException e) {
            if (store.catalog().find(id).equals(Optional.ofNullable(collection))) {
                throw new IOException(
                        e.getFile() + " is missing; put it back, or restart the service and resume the collection", e);
            }
            return openLatest(store, id);
        }
    }

    static Coverage coverageOf(List<Collection> collections) {
        List<Collection> unfinished = collections.stream()
                .filter(collection -> !collection.shown().isDone())
                .toList();
        List<String> notes = new ArrayList<>(unfinished.stream()
                .limit(UNFINISHED_NAMED)
                .map(Sources::describeUnfinished)
                .toList());
        if (unfinished.size() > UNFINISHED_NAMED) {
            notes.add((unfinished.size() - UNFINISHED_NAMED) + " more collections are not done either");
        }
        return new Coverage(unfinished.isEmpty(), notes);
    }

    private static String describeUnfinished(Collection collection) {
        Edition shown = collection.shown();
        return collection.name() + " is not done but " + State.of(collection.state())
                + ", so only its results so far are compared and shown: "
                + String.format(Locale.ROOT, "%,d", shown.tally().records())
                + shown.total()
                        .map(total -> String.format(Locale.ROOT, " of %,d", total))
                        .orElse("");
    }

    private StoredResults other(String parameter, String id) throws IOException {
        if (store.catalog().find(id).isEmpty()) {
            throw new BadSelectionException(parameter, id, "there is no collection with this id");
        }
        return open(id).results();
    }
}
