package dev.nonet.results.http;

import com.google.common.base.Stopwatch;
import dev.nonet.analysis.Analyses;
import dev.nonet.formats.ReadOptions;
import dev.nonet.messaging.DropState;
import dev.nonet.messaging.Instructions;
import dev.nonet.results.api.CollectionView;
import dev.nonet.results.collect.Reporter;
import dev.nonet.results.collect.UploadRelay;
import dev.nonet.results.view.CollectionViews;
import dev.nonet.results.view.FieldViews;
import dev.nonet.store.Collection;
import dev.nonet.store.Edition;
import dev.nonet.store.Store;
import dev.nonet.store.select.BadSelectionException;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lists, shows, uploads, analyses, cancels, resumes and deletes collections. */
final class CollectionRoutes {
    static final String COLLECTIONS = "/api/v1/collections";

    private static final int LONGEST_WAIT_SECONDS = 600;
    private static final Duration WAIT_STEP = Duration.ofMillis(50);

    private record Listing(List<CollectionView> collections, Optional<String> next, long uploadLimit) {}

    private final Store store;
    private final CollectionViews views;
    private final UploadRelay uploads;
    private final Reporter reporter;
    private final long uploadLimit;

    CollectionRoutes(Store store, CollectionViews views, UploadRelay uploads, Reporter reporter, long uploadLimit) {
        this.store = store;
        this.views = views;
        this.uploads = uploads;
        this.reporter = reporter;
        this.uploadLimit = uploadLimit;
    }

    void addTo(RoutesConfig routes) {
        routes.get(COLLECTIONS, this::list);
        routes.post(COLLECTIONS, this::upload);
        routes.get(COLLECTIONS + "/{id}", this::show);
        routes.delete(COLLECTIONS + "/{id}", this::delete);
        routes.post(COLLECTIONS + "/{id}/cancel", this::cancel);
        routes.post(COLLECTIONS + "/{id}/resume", this::resume);
        routes.post(COLLECTIONS + "/{id}/analyses", this::analyse);
        routes.get("/api/v1/analyses", context -> context.json(Map.of("analyses", FieldViews.analyses())));
    }

    static Collection find(Store store, String id) {
        return store.catalog().find(id).orElseThrow(() -> notFound(id));
    }

    static Problem notFound(String id) {
        return new Problem(HttpStatus.NOT_FOUND, "there is no collection with the id '" + id + "'");
    }

    private Collection whole(Context context) {
        Parameters.refuseAny(context);
        return find(store, context.pathParam("id"));
    }

    private void show(Context context) throws IOException, InterruptedException {
        String wait = new Parameters(context, List.of("wait")).text("wait");
        Duration patience = Duration.ofSeconds(
                wait.isEmpty() ? 0 : BadSelectionException.parseNumber("wait", wait, 0, LONGEST_WAIT_SECONDS));
        Transfer.allowPauses(context, patience);
        Stopwatch waited = Stopwatch.createStarted();
        while (find(store, context.pathParam("id")).inWork().isPresent()
                && waited.elapsed().compareTo(patience) < 0) {
            Thread.sleep(WAIT_STEP.toMillis());
        }
        context.json(views.withStatistics(find(store, context.pathParam("id"))));
    }

    private void list(Context context) {
        Parameters parameters = new Parameters(context, List.of("match", "after", "limit"));
        String match = parameters.text("match");
        long after = parameters.number("after", Long.MAX_VALUE, Integer.MAX_VALUE);
        int limit = (int) parameters.number("limit", 100, ResultPage.MOST_ROWS);
        List<Collection> found = store.catalog().all().stream()
                .filter(collection -> collection.arrivals().place() < after)
                .filter(collection -> collection.id().startsWith(match)
                        || collection.arrivals().names().contains(match))
                .limit(limit + 1L)
                .toList();
        context.json(new Listing(
                found.stream().limit(limit).map(views::summary).toList(),
                found.size() > limit
                        ? Optional.of(
                                String.valueOf(found.get(limit - 1).arrivals().place()))
                        : Optional.empty(),
                uploadLimit));
    }

    private void upload(Context context) throws IOException {
        Parameters parameters = new Parameters(context, Parameters.names(ReadOptions.NAMES, "name", "with", "publish"));
        String name = parameters.collectionName("upload");
        if (context.isMultipartFormData()) {
            throw new Problem(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    "send the file itself as the body, as with curl --data-binary @FILE");
        }
        Instructions instructions =
                new Instructions(parameters.analyses(), parameters.readOptions(), parameters.flag("publish"));
        Path spool = Files.createTempFile(store.folder().temporary(), "upload", "");
        try {
            UploadBody.save(context, spool, uploadLimit);
            Collection collection = uploads.accept(spool, name, instructions);
            context.status(HttpStatus.ACCEPTED)
                    .header("Location", COLLECTIONS + "/" + collection.id())
                    .json(views.summary(collection));
        } finally {
            Files.deleteIfExists(spool);
        }
    }

    private void analyse(Context context) throws IOException {
        Analyses analyses = new Parameters(context, List.of("with")).analyses();
        Collection collection = find(store, context.pathParam("id"));
        if (analyses.isEmpty()) {
            throw Problem.badRequest(
                    "name the analyses in the parameter with: any of " + String.join(", ", Analyses.ALL.names()));
        } else if (collection.state().isOver() && collection.state() != DropState.DONE) {
            throw new Problem(
                    HttpStatus.CONFLICT, collection.name() + " is " + collection.state() + "; resume it first");
        }
        store.write(transaction -> transaction.analyse(collection.id(), analyses));
        context.status(HttpStatus.ACCEPTED).json(views.summary(find(store, collection.id())));
    }

    private void cancel(Context context) throws IOException {
        Collection collection = whole(context);
        stop(collection, transaction -> transaction.cancel(collection.id()));
        context.json(views.summary(find(store, collection.id())));
    }

    private void resume(Context context) throws IOException {
        Collection collection = whole(context);
        Edition stopped = collection.state() == DropState.DONE
                ? collection.draft().orElse(collection.shown())
                : collection.latestReading();
        if (collection.inWork().isEmpty() && !stopped.isDone()) {
            if (collection.shown().isDone() && stopped.origin() == Edition.Origin.STORE) {
                store.write(transaction -> transaction.analyse(collection.id(), stopped.analyses()));
            } else if (collection.job().isPresent()) {
                store.write(transaction -> transaction.jobs().resume(collection.id()));
            } else {
                uploads.dropAgain(collection);
            }
        }
        context.json(views.summary(find(store, collection.id())));
    }

    private void delete(Context context) throws IOException {
        Collection collection = whole(context);
        stop(collection, transaction -> transaction.delete(collection.id()));
        store.shrink();
        context.status(HttpStatus.NO_CONTENT);
    }

    /** Tells ingest and the workers at once, so that they waste no more work on it. */
    private void stop(Collection collection, Store.Work stopping) throws IOException {
        store.write(stopping);
        reporter.report(store.catalog().dropsOf(collection.id()));
        reporter.report(
                collection.analysisDrop().or(collection::jobDrop).stream().toList());
    }
}
