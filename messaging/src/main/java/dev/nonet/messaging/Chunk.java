package dev.nonet.messaging;

import dev.nonet.analysis.Analyses;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.TextColumn;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.messaging.packed.PackedResults;
import java.util.Map;

/**
 * A run of a collection's records, on its way to a worker.
 *
 * @param number its place among the collection's chunks, from 0
 * @param firstIndex the place of its first record in the collection, from 1
 * @param publish see {@link Instructions#publish}
 * @param sentAt epoch milliseconds
 * @param known findings that the records have from earlier analyses, by column; they come back with the new ones
 */
public record Chunk(
        Drop drop,
        Topic topic,
        int number,
        long firstIndex,
        Analyses analyses,
        boolean publish,
        long sentAt,
        RecordBatch records,
        Map<String, TextColumn> known)
        implements DropMessage {
    public Chunk {
        if (number < 0 || firstIndex < 1 || records.size() == 0 || !topic.isWork()) {
            throw new IllegalArgumentException("a chunk with no place in its collection");
        }
    }

    public Chunk leavingAt(long epochMillis) {
        return new Chunk(drop, topic, number, firstIndex, analyses, publish, epochMillis, records, known);
    }

    public SolvedChunk solvedAs(JudgedBatch results) {
        return new SolvedChunk(drop, number, firstIndex, sentAt, PackedResults.of(results));
    }

    public SolvedChunk givenUp(String cause) {
        return solvedAs(JudgedBatch.givenUp(firstIndex, records, cause));
    }

    /** A worker of format 1 would leave the reading out of its answer. */
    @Override
    public int format() {
        return 2;
    }
}
