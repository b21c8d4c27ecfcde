package dev.nonet.messaging;

import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.results.Analysis;
import dev.nonet.formats.results.ResultBatch;
import java.util.Set;

/**
 * A run of a collection's records, on its way to a worker.
 *
 * @param number its place among the collection's chunks, from 0
 * @param firstIndex the place of its first record in the collection, from 1
 * @param sentAt epoch milliseconds
 */
public record Chunk(Drop drop, int number, long firstIndex, Set<Analysis> analyses, long sentAt, RecordBatch records)
        implements Message {

    /** The most records in a chunk. Part of the format: a collection must always be cut into the same chunks. */
    public static int size(Set<Analysis> analyses) {
        if (analyses.contains(Analysis.RATING)) {
            return 32;
        }
        return analyses.isEmpty() ? 4096 : 1024;
    }

    public static Topic topicFor(Set<Analysis> analyses) {
        return analyses.isEmpty() ? Topic.PUZZLES : Topic.ANALYSES;
    }

    public Chunk leavingAt(long epochMillis) {
        return new Chunk(drop, number, firstIndex, analyses, epochMillis, records);
    }

    public SolvedChunk solvedAs(ResultBatch results) {
        return new SolvedChunk(drop, number, sentAt, results);
    }

    public SolvedChunk givenUp(String cause) {
        return solvedAs(ResultBatch.givenUp(firstIndex, records, cause));
    }

    @Override
    public Topic topic() {
        return topicFor(analyses);
    }

    @Override
    public String key() {
        return drop.collection();
    }
}
