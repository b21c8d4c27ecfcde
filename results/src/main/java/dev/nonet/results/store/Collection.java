package dev.nonet.results.store;

import dev.nonet.formats.results.Analysis;
import dev.nonet.formats.results.ResultBatch;
import dev.nonet.formats.results.ResultColumns;
import dev.nonet.messaging.ChunkSet;
import dev.nonet.messaging.Manifest;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that the store knows of a collection but its results. Immutable. Times are epoch milliseconds.
 *
 * @param key its number in the store's tables; a later collection has a greater one
 * @param errors the failures of the pipeline that concerned it
 */
public record Collection(int key, String id, Source source, Course course, Holdings holdings, long errors) {
    private static final int NAMES_KEPT = 20;

    /** {@code names} are those under which it was dropped; there are none while only chunks of it have arrived. */
    public record Source(List<String> names, Set<Analysis> analyses, Optional<Manifest.Contents> contents) {}

    /** {@code failure} is empty unless it failed, and {@code changedAt} is when it last moved on. */
    public record Course(
            int drops,
            long firstDropAt,
            long lastDropAt,
            boolean sent,
            boolean cancelled,
            String failure,
            long changedAt) {}

    /** {@code bytes} is the length of its file of solved chunks. */
    public record Holdings(ChunkSet chunks, long bytes, Tally tally) {}

    static Collection unnamed(int key, String id, long now) {
        return new Collection(
                key,
                id,
                new Source(List.of(), Set.of(), Optional.empty()),
                new Course(0, now, now, false, false, "", now),
                new Holdings(ChunkSet.EMPTY, 0, Tally.EMPTY),
                0);
    }

    public String name() {
        return source.names().isEmpty() ? id : source.names().get(0);
    }

    public Optional<Long> total() {
        return source.contents().map(contents -> contents.report().records());
    }

    public long stored() {
        return holdings.tally().records();
    }

    public State state() {
        if (course.sent() && total().filter(total -> total == stored()).isPresent()) {
            return State.DONE;
        } else if (course.cancelled()) {
            return State.CANCELLED;
        } else if (!course.failure().isEmpty()) {
            return State.FAILED;
        }
        return total().isPresent() ? State.SOLVING : State.READING;
    }

    public ResultColumns columns() {
        return new ResultColumns(
                source.analyses(),
                source.contents().map(Manifest.Contents::hasSuppliedSolutions).orElse(false),
                source.contents().map(contents -> contents.report().columns()).orElse(List.of()));
    }

    /** A new drop takes up a collection that had failed or was cancelled. */
    Collection droppedAgain(long at, long now) {
        Course next = new Course(
                course.drops() + 1,
                course.drops() == 0 ? at : course.firstDropAt(),
                at,
                state() == State.DONE,
                false,
                "",
                state() == State.DONE ? course.changedAt() : now);
        return new Collection(key, id, source, next, holdings, errors);
    }

    Collection describedAs(String name, Set<Analysis> analyses, Optional<Manifest.Contents> contents) {
        List<String> names = Stream.concat(source.names().stream(), Stream.of(name))
                .distinct()
                .limit(NAMES_KEPT)
                .toList();
        return new Collection(
                key, id, new Source(names, analyses, source.contents().or(() -> contents)), course, holdings, errors);
    }

    Collection sent(long now) {
        return course.sent() ? this : on(true, course.cancelled(), course.failure(), now);
    }

    Collection failed(String reason, long now) {
        return state().isOver() ? this : on(course.sent(), false, reason, now);
    }

    Collection cancelled(long now) {
        return state().isOver() ? this : on(course.sent(), true, "", now);
    }

    Collection holding(int chunk, int bytes, ResultBatch results, long now) {
        Holdings more = new Holdings(
                holdings.chunks().with(chunk),
                holdings.bytes() + bytes,
                holdings.tally().plus(results));
        return new Collection(key, id, source, course, more, errors)
                .on(course.sent(), course.cancelled(), course.failure(), now);
    }

    Collection withError() {
        return new Collection(key, id, source, course, holdings, errors + 1);
    }

    private Collection on(boolean sent, boolean cancelled, String failure, long now) {
        Course next =
                new Course(course.drops(), course.firstDropAt(), course.lastDropAt(), sent, cancelled, failure, now);
        return new Collection(key, id, source, next, holdings, errors);
    }
}
