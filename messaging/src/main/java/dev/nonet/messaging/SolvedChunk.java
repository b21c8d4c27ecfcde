package dev.nonet.messaging;

import dev.nonet.messaging.packed.PackedResults;

/**
 * A chunk with a result for every record.
 *
 * @param sentAt when the chunk was sent to the workers, in epoch milliseconds
 */
public record SolvedChunk(Drop drop, int number, long firstIndex, long sentAt, PackedResults results)
        implements DropMessage {
    public SolvedChunk {
        if (number < 0 || firstIndex < 1 || results.size() == 0) {
            throw new IllegalArgumentException("a chunk with no place in its collection");
        }
    }

    @Override
    public Topic topic() {
        return Topic.RESULTS;
    }

    @Override
    public int format() {
        return 2;
    }
}
