package dev.nonet.messaging;

import java.util.Locale;

/**
 * Something that went wrong, for whoever watches the errors topic.
 *
 * @param collection its id, or empty if that is not known
 * @param place a chunk, or a topic, partition and offset
 */
public record Failure(Kind kind, String collection, String place, String cause) implements Message {
    public enum Kind {
        /** Records that have no solution. They are among the chunk's results too: the pipeline is not at fault. */
        UNSOLVED,
        /** A message that could not be read. */
        UNDECODABLE,
        /** A chunk that left its topic with no result, and is asked for again. */
        LOST,
        /** A chunk whose records ended as {@code gave_up} because the work failed. */
        ABANDONED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Override
    public Topic topic() {
        return Topic.ERRORS;
    }

    @Override
    public String key() {
        return collection;
    }
}
