package dev.nonet.store;

import dev.nonet.analysis.Analyses;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.DropState;
import dev.nonet.messaging.Instructions;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/**
 * All that the store knows of a collection but its results. Immutable.
 *
 * <p>Queries see one edition. To read the file anew, or to add analyses, a second is made beside it, and takes its
 * place when it is whole. So two readings never mix, and no answer has an analysis for only some of its rows.
 *
 * @param number a collection that was made later has a greater one
 * @param wanted the analyses that it is to have, besides those of its instructions
 * @param errors the failures of the pipeline that concerned it
 * @param job what makes its puzzles, if no file holds them
 */
public record Collection(
        String id,
        int number,
        Instructions instructions,
        Arrivals arrivals,
        Edition shown,
        Optional<Edition> draft,
        Analyses wanted,
        List<Notice> notices,
        long errors,
        Optional<JobState> job) {

    static Collection unnamed(Drop drop, int key, long now) {
        return new Collection(
                drop.collection(),
                key,
                Instructions.PLAIN,
                Arrivals.NONE,
                Edition.ofFile(key, drop.reading(), now),
                Optional.empty(),
                Analyses.NONE,
                List.of(),
                0,
                Optional.empty());
    }

    public String name() {
        return arrivals.names().isEmpty() ? id : arrivals.names().get(0);
    }

    /** That of its file. The adding of analyses does not show here, and neither does a new reading that came to nothing. */
    public DropState state() {
        return latestReading().state();
    }

    /** The edition whose {@link #state} it has. A job is not done until it has the analyses that it was submitted with. */
    public Edition latestReading() {
        if (lacksAnalysesOfJob()) {
            return draft.orElse(shown);
        }
        return draft.filter(next ->
                        next.origin() == Edition.Origin.FILE && (!next.state().isOver() || !shown.isDone()))
                .orElse(shown);
    }

    /** When it was last dropped, or its shown results last moved on; in epoch milliseconds. */
    public long lastActiveAt() {
        return Math.max(shown.changedAt(), arrivals.lastAt());
    }

    /** The edition that waits for results, if one does. */
    public Optional<Edition> inWork() {
        return editions().stream().filter(edition -> !edition.state().isOver()).findFirst();
    }

    /** The edition that a drop's messages are for; empty if that is gone. */
    public Optional<Edition> editionOf(Drop drop) {
        return editions().stream()
                .filter(edition -> drop.reading() == Drop.FROM_STORE
                        ? edition.origin() != Edition.Origin.FILE && edition.startedAt() == drop.at()
                        : edition.reading() == drop.reading()
                                && (edition.origin() == Edition.Origin.FILE
                                        || (edition.isDone() && edition.key() == shown.key())))
                .findFirst();
    }

    /** The drop under which analyses are being added, if some are. */
    public Optional<Drop> analysisDrop() {
        return dropFrom(Edition.Origin.STORE);
    }

    /** The drop under which its job is making puzzles, if it is. */
    public Optional<Drop> jobDrop() {
        return dropFrom(Edition.Origin.JOB);
    }

    /** Those of all its files in the chunk folder. */
    List<Integer> keys() {
        return Stream.concat(editions().stream().map(Edition::key), job.stream().map(JobState::fileKey))
                .toList();
    }

    Collection with(JobState reached) {
        return new Collection(
                id, number, instructions, arrivals, shown, draft, wanted, notices, errors, Optional.of(reached));
    }

    /** The draft first. */
    List<Edition> editions() {
        return draft.map(next -> List.of(next, shown)).orElse(List.of(shown));
    }

    /** With this one in place of the edition that has its key. */
    Collection with(Edition edition) {
        return edition.key() == shown.key() ? with(edition, draft) : with(shown, Optional.of(edition));
    }

    /** The shown edition takes no more results. */
    Collection readAnew(Edition next, long now) {
        return with(shown.after(DropState.Event.CANCELLATION, now), Optional.of(next));
    }

    Collection with(Arrivals more) {
        return new Collection(id, number, instructions, more, shown, draft, wanted, notices, errors, job);
    }

    Collection describedAs(String name, Instructions asked) {
        return new Collection(id, number, asked, arrivals.named(name), shown, draft, wanted, notices, errors, job);
    }

    /** A draft that was cancelled or has failed is taken up if it is still of use, and else given up. */
    Collection wanting(Analyses more, long now) {
        Analyses all = wanted.and(more);
        Optional<Edition> kept = draft;
        if (shown.isDone() && inWork().isEmpty() && !shown.analyses().containsAll(all)) {
            kept = draft.filter(old -> old.origin() == Edition.Origin.STORE
                            && old.analyses().equals(all.and(shown.analyses())))
                    .map(old -> old.takenUp(Math.max(now, old.startedAt() + 1)));
        }
        return new Collection(id, number, instructions, arrivals, shown, kept, all, notices, errors, job);
    }

    Collection cancelled(long now) {
        Optional<Edition> stopped = draft.map(next -> next.after(DropState.Event.CANCELLATION, now));
        return new Collection(
                id,
                number,
                instructions,
                arrivals,
                shown.after(DropState.Event.CANCELLATION, now),
                stopped,
                shown.isDone() ? shown.analyses() : wanted,
                notices,
                errors,
                job);
    }

    Collection withNotices(List<Notice> owed) {
        return new Collection(id, number, instructions, arrivals, shown, draft, wanted, owed, errors, job);
    }

    Collection owing(Notice notice) {
        return withNotices(
                Stream.concat(notices.stream(), Stream.of(notice)).distinct().toList());
    }

    Collection withError() {
        return new Collection(id, number, instructions, arrivals, shown, draft, wanted, notices, errors + 1, job);
    }

    /** Shows a draft that is whole, or that replaces nothing; and begins one if analyses are still wanted. */
    Collection settled(IntSupplier newKey, long now) {
        Collection next = draft.filter(
                        edition -> edition.isDone() || shown.tally().records() == 0)
                .map(edition -> with(edition, Optional.empty()))
                .orElse(this);
        if (next.draft.isPresent()
                || !next.shown.isDone()
                || next.shown.analyses().containsAll(wanted)) {
            return next;
        }
        Edition analysed = next.shown.withAnalyses(
                newKey.getAsInt(), wanted.and(next.shown.analyses()), Math.max(now, next.shown.startedAt() + 1));
        Collection begun = next.lacksAnalysesOfJob()
                ? next
                : next.owing(new Notice(Notice.Channel.EVENTS, analysed.startedAt(), name(), ""));
        // With no records there is nothing to wait for.
        return begun.with(analysed.after(DropState.Event.ALL_SENT, now)).settled(newKey, now);
    }

    Collection withoutResults() {
        Collection bare = with(shown.withoutResults(), draft.map(Edition::withoutResults));
        return job.filter(state -> !state.progress().hasEnded())
                .map(state -> bare.with(state.atStart()))
                .orElse(bare);
    }

    private boolean lacksAnalysesOfJob() {
        return job.isPresent() && !shown.analyses().containsAll(instructions.analyses());
    }

    private Optional<Drop> dropFrom(Edition.Origin origin) {
        return inWork().filter(edition -> edition.origin() == origin)
                .map(edition -> new Drop(id, edition.startedAt(), Drop.FROM_STORE));
    }

    Collection with(Edition nowShown, Optional<Edition> nowDraft) {
        return new Collection(id, number, instructions, arrivals, nowShown, nowDraft, wanted, notices, errors, job);
    }
}
