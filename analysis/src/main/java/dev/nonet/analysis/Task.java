package dev.nonet.analysis;

import dev.nonet.formats.RecordBatch;

/**
 * A fraction of a second's work of making puzzles: a run of attempts, a run of whole parents, or some pieces of one parent.
 *
 * @param parents none for {@code generate}
 * @param firstIndex the place of the first parent among all, from 1
 * @param first with {@code end}, which is left out: the attempts, or the pieces of each parent as far as it has them
 * @param seconds a guess at the time that it takes, where there is one
 */
public record Task(RecordBatch parents, long firstIndex, long first, long end, double seconds) {}
