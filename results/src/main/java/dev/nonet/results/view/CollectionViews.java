package dev.nonet.results.view;

import com.google.common.collect.Lists;
import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.ExplainerRating;
import dev.nonet.analysis.Tally;
import dev.nonet.analysis.UnstatedRules;
import dev.nonet.analysis.VerdictFields;
import dev.nonet.core.logic.Rating;
import dev.nonet.formats.results.SolutionCheck;
import dev.nonet.messaging.DropState;
import dev.nonet.messaging.Manifest;
import dev.nonet.results.api.CollectionView;
import dev.nonet.results.api.State;
import dev.nonet.results.monitor.Monitor;
import dev.nonet.store.Arrivals;
import dev.nonet.store.Collection;
import dev.nonet.store.Edition;
import dev.nonet.store.Store;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Collections as the API shows them. */
public final class CollectionViews {
    private static final long STILL_MILLIS = 3000;

    private final Store store;
    private final Monitor monitor;
    private final PipelineViews pipeline;
    private final Clock clock;

    public CollectionViews(Store store, Monitor monitor, PipelineViews pipeline, Clock clock) {
        this.store = store;
        this.monitor = monitor;
        this.pipeline = pipeline;
        this.clock = clock;
    }

    /** The collections that are unfinished, or were dropped or moved on at or after a time; oldest first. */
    public List<CollectionView> activeSince(Instant time) {
        return Lists.reverse(store.catalog().all()).stream()
                .filter(collection ->
                        collection.inWork().isPresent() || collection.lastActiveAt() >= time.toEpochMilli())
                .map(this::summary)
                .toList();
    }

    public CollectionView summary(Collection collection) {
        return view(collection, Optional.empty());
    }

    public CollectionView withStatistics(Collection collection) throws IOException {
        Edition shown = collection.shown();
        Tally tally = shown.tally();
        return view(
                collection,
                Optional.of(new CollectionView.Statistics(
                        shown.shape().columns().names(),
                        FieldViews.bars(VerdictFields.CLUES, tally),
                        FieldViews.bars(VerdictFields.GUESSES, tally),
                        FieldViews.bars(ExplainerRating.ER, tally),
                        Optional.of(Rating.SCALE)
                                .filter(scale -> shown.analyses().contains(ExplainerRating.NAME)),
                        FieldViews.counts(ExplainerRating.LEVEL, tally),
                        FieldViews.counts(ExplainerRating.TECHNIQUE, tally),
                        FieldViews.counts(VerdictFields.SOLUTION_CHECK, tally),
                        collection.errors() == 0 ? List.of() : pipeline.latestFailures(collection.id()),
                        VerdictFields.with(shown.analyses()).stream()
                                .map(field -> FieldViews.of(field, tally))
                                .toList(),
                        shown.shape().columns().ownNames())));
    }

    private CollectionView view(Collection collection, Optional<CollectionView.Statistics> statistics) {
        Edition shown = collection.shown();
        Edition reading = collection.latestReading();
        Arrivals arrivals = collection.arrivals();
        return new CollectionView(
                collection.id(),
                collection.name(),
                State.of(reading.state()),
                shown.total(),
                shown.tally().records(),
                PipelineViews.counts(List.of(collection)),
                shown.analyses().names(),
                PipelineViews.time(arrivals.firstAt()),
                PipelineViews.time(arrivals.lastAt()),
                Optional.of(PipelineViews.time(reading.changedAt()))
                        .filter(at -> reading.state().isOver()),
                arrivals.count(),
                arrivals.count() > 1,
                arrivals.names().stream().skip(1).toList(),
                Math.round(collection.inWork().map(monitor::rateOf).orElse(0.0)),
                secondsLeft(collection),
                collection.errors(),
                reasonOf(reading),
                collection
                        .inWork()
                        .filter(edition -> clock.millis() - edition.changedAt() > STILL_MILLIS)
                        .flatMap(this::obstacleOf),
                shown.contents().map(Manifest.Contents::report),
                collection.instructions().options().asMap(),
                shown.tally().count(VerdictFields.SOLUTION_CHECK, SolutionCheck.WRONG),
                Stream.concat(collection.job().flatMap(JobViews::note).stream(), notesOn(shown).stream())
                        .toList(),
                updateOf(collection),
                collection.job().map(job -> JobViews.of(job, pipeline.workerThreads())),
                statistics);
    }

    private Optional<Long> secondsLeft(Collection collection) {
        return collection.jobDrop().isPresent()
                ? JobViews.secondsLeft(collection.job().orElseThrow(), collection.shown())
                : monitor.secondsLeft(collection.inWork().stream().toList());
    }

    private Optional<String> obstacleOf(Edition edition) {
        return pipeline.obstacle(edition.state() != DropState.READING, edition.origin() == Edition.Origin.FILE);
    }

    private static Optional<CollectionView.Update> updateOf(Collection collection) {
        Edition shown = collection.shown();
        Analyses waiting = collection.wanted().without(shown.analyses());
        return collection
                .draft()
                .map(draft -> new CollectionView.Update(
                        draft.origin() == Edition.Origin.STORE
                                ? draft.analyses().without(shown.analyses()).names()
                                : List.of(),
                        State.of(draft.state()),
                        draft.tally().records(),
                        draft.total(),
                        reasonOf(draft)))
                .or(() -> waiting.isEmpty() || shown.state().isOver()
                        ? Optional.empty()
                        : Optional.of(new CollectionView.Update(
                                waiting.names(), State.READING, 0, shown.total(), Optional.empty())));
    }

    private static List<String> notesOn(Edition edition) {
        return Stream.of(
                        edition.analyses()
                                .noteOnVariants()
                                .filter(note -> edition.shape().hasVariants()),
                        UnstatedRules.note(edition.tally().counts().getOrDefault(Tally.OBEYED_RULES, Map.of())))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<String> reasonOf(Edition edition) {
        return Optional.of(edition.failure()).filter(reason -> edition.state() == DropState.FAILED);
    }
}
