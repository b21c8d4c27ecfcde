package dev.nonet.store;

import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.TableShape;
import dev.nonet.analysis.Tally;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.DropState;
import dev.nonet.messaging.Manifest;
import dev.nonet.store.chunks.ChunkFile;
import java.util.Optional;

/**
 * One set of results of a collection: one reading of its file, with one set of analyses. It is one chunk file. Immutable.
 *
 * @param key the name of its file
 * @param reading see {@link Drop#reading}; one made from the store has that of the edition that it is made from
 * @param failure why it failed; otherwise empty
 * @param startedAt when it was begun or last taken up again, in epoch milliseconds
 * @param changedAt when it last moved on
 */
public record Edition(
        int key,
        Origin origin,
        int reading,
        Analyses analyses,
        Optional<Manifest.Contents> contents,
        DropState state,
        String failure,
        ChunkFile.Inventory stored,
        long startedAt,
        long changedAt) {

    /** Who sends its chunks. */
    public enum Origin {
        /** Ingest, from the file. */
        FILE,
        /** The results service, from another edition, to add analyses. */
        STORE,
        /** The results service, as the tasks of a job. */
        JOB
    }

    static Edition ofFile(int key, int reading, long now) {
        return new Edition(
                key,
                Origin.FILE,
                reading,
                Analyses.NONE,
                Optional.empty(),
                DropState.READING,
                "",
                ChunkFile.Inventory.EMPTY,
                now,
                now);
    }

    /** Its columns are known from the start, and its total only when it is {@link #madeInFull}. */
    static Edition ofJob(int key, Optional<Manifest.Contents> contents, long now) {
        return new Edition(
                key,
                Origin.JOB,
                Drop.FROM_STORE,
                Analyses.NONE,
                contents,
                DropState.SENDING,
                "",
                ChunkFile.Inventory.EMPTY,
                now,
                now);
    }

    /** The job has ended, so the records that it has are all. */
    Edition madeInFull(int chunks, long now) {
        Optional<Manifest.Contents> counted = contents.map(known -> known.counting(tally().records(), chunks));
        return new Edition(key, origin, reading, analyses, counted, DropState.DONE, "", stored, startedAt, now);
    }

    /** An empty one for the same records. They are all at hand, so it only waits for its results. */
    Edition withAnalyses(int newKey, Analyses wanted, long now) {
        return new Edition(
                newKey,
                Origin.STORE,
                reading,
                wanted,
                contents,
                DropState.SENT,
                "",
                ChunkFile.Inventory.EMPTY,
                now,
                now);
    }

    public Optional<Long> total() {
        return contents.filter(known -> origin != Origin.JOB || isDone())
                .map(known -> known.report().records());
    }

    public Tally tally() {
        return stored.tally();
    }

    public boolean isDone() {
        return state == DropState.DONE;
    }

    public TableShape shape() {
        return contents.map(known -> new TableShape(
                        analyses,
                        known.hasSuppliedSolutions(),
                        known.hasVariants(),
                        known.report().columns()))
                .orElse(TableShape.of(analyses));
    }

    Edition after(DropState.Event event, long now) {
        return in(state.after(event), failure, now);
    }

    Edition failed(String reason, long now) {
        return in(state.after(DropState.Event.FAILURE), reason, now);
    }

    /** After a failure or a cancellation, it keeps its results and asks for the rest. */
    Edition takenUp(long now) {
        Edition again = new Edition(
                key, origin, reading, analyses, contents, state.after(DropState.Event.NEW_DROP), "", stored, now, now);
        return isDone()
                ? this
                : origin == Origin.STORE
                        ? again.after(DropState.Event.ALL_SENT, now)
                        : again.describedAs(analyses, contents, now);
    }

    Edition describedAs(Analyses asked, Optional<Manifest.Contents> surveyed, long now) {
        Edition described = new Edition(
                key,
                origin,
                reading,
                analyses.and(asked),
                contents.or(() -> surveyed),
                state,
                failure,
                stored,
                startedAt,
                changedAt);
        return described.contents.isPresent() ? described.after(DropState.Event.SURVEYED, now) : described;
    }

    Edition holding(ChunkFile.Inventory inventory, long now) {
        return new Edition(key, origin, reading, analyses, contents, state, failure, inventory, startedAt, now)
                .in(state, failure, now);
    }

    /** With only those results that its file still has. Whatever its state was, it has failed. */
    Edition damaged(ChunkFile.Inventory left, String reason, long now) {
        return new Edition(key, origin, reading, analyses, contents, DropState.FAILED, reason, left, startedAt, now);
    }

    /** All that does not change from chunk to chunk. */
    Edition withoutResults() {
        return new Edition(
                key,
                origin,
                reading,
                analyses,
                contents,
                state,
                failure,
                ChunkFile.Inventory.EMPTY,
                startedAt,
                state.isOver() ? changedAt : startedAt);
    }

    private Edition in(DropState reached, String reason, long now) {
        boolean allStored = total().filter(total -> total == tally().records()).isPresent();
        DropState next = allStored ? reached.after(DropState.Event.ALL_STORED) : reached;
        return next == state
                ? this
                : new Edition(key, origin, reading, analyses, contents, next, reason, stored, startedAt, now);
    }
}
