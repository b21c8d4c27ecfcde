package dev.nonet.cli.progress;

import dev.nonet.cli.common.Figures;
import dev.nonet.results.api.CollectionView;
import dev.nonet.results.api.State;
import java.util.Optional;

/** A collection's state and progress in words. */
public final class ProgressText {
    private ProgressText() {}

    /** {@code done}, {@code solving: 41% of 5,000} or {@code failed: the file is empty}. */
    public static String state(CollectionView collection) {
        if (collection.state() == State.DONE && collection.update().isPresent()) {
            return "done; "
                    + (collection.hasEnded() ? stoppedUpdate(collection.update().get()) : progress(collection));
        }
        return switch (collection.state()) {
            case READING -> progress(collection);
            case SOLVING -> "solving: " + progress(collection);
            case DONE, FAILED, CANCELLED ->
                collection.state()
                        + collection.reason().map(reason -> ": " + reason).orElse("");
        };
    }

    /** {@code 41% of 5,000, 120/s, 24 s left}. */
    public static String progress(CollectionView collection) {
        Optional<CollectionView.Update> update = updateInWork(collection);
        return update.map(next -> work(next) + ": ").orElse("")
                + percent(collection)
                        .map(percent -> percent
                                + update.map(CollectionView.Update::total)
                                        .orElse(collection.total())
                                        .map(total -> "% of " + Figures.count(total))
                                        .orElse("%, " + Figures.count(collection.stored()) + " made"))
                        .orElse("reading")
                + (collection.rate() > 0 ? ", " + Figures.count(collection.rate()) + "/s" : "")
                + collection
                        .secondsLeft()
                        .map(left -> ", " + Figures.duration(1000 * left) + " left")
                        .orElse("")
                + collection.waitingFor().map(cause -> "; " + cause).orElse("");
    }

    /** {@code adding rating was cancelled}. */
    static String stoppedUpdate(CollectionView.Update update) {
        return work(update)
                + (update.state() == State.CANCELLED
                        ? " was cancelled"
                        : " failed: " + update.reason().orElse(""));
    }

    private static String work(CollectionView.Update update) {
        return update.analyses().isEmpty() ? "reading it anew" : "adding " + String.join(", ", update.analyses());
    }

    /** Analyses that wait for the collection itself have no progress of their own yet. */
    private static Optional<CollectionView.Update> updateInWork(CollectionView collection) {
        return collection
                .update()
                .filter(update -> update.analyses().isEmpty()
                        || collection.state() == State.DONE
                        || (collection.job().isPresent() && collection.total().isPresent()));
    }

    static Optional<Long> percent(CollectionView collection) {
        Optional<CollectionView.Update> update = updateInWork(collection);
        long stored = update.map(CollectionView.Update::stored).orElse(collection.stored());
        return update.map(CollectionView.Update::total)
                .orElse(collection.total())
                .map(total -> 100 * stored / Math.max(1, total))
                .or(() -> collection.job().map(job -> (long) job.percent()));
    }
}
