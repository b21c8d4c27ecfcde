package dev.nonet.messaging;

import dev.nonet.formats.results.ResultBatch;

/**
 * A chunk with a result for every record.
 *
 * @param sentAt when ingest sent the chunk, in epoch milliseconds
 */
public record SolvedChunk(Drop drop, int number, long sentAt, ResultBatch results) implements Message {
    public SolvedChunk {
        if (number < 0 || results.firstIndex() < 1 || results.size() == 0) {
            throw new IllegalArgumentException("a chunk with no place in its collection");
        }
    }

    @Override
    public Topic topic() {
        return Topic.RESULTS;
    }

    @Override
    public String key() {
        return drop.collection();
    }
}
