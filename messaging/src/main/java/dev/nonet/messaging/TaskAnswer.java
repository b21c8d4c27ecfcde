package dev.nonet.messaging;

import dev.nonet.analysis.job.Job;
import dev.nonet.analysis.job.TaskYield;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.messaging.packed.PackedResults;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A part of the answer to a {@link TaskOrder}. The puzzles have their verdicts, but no indices yet: those are known only
 * when all the tasks before them are in.
 *
 * @param part from 0, of {@code parts}
 * @param figures those of the whole task
 * @param results absent in the one part of a task that made nothing
 */
public record TaskAnswer(
        Drop drop, int number, int part, int parts, long sentAt, TaskYield figures, Optional<PackedResults> results)
        implements DropMessage {
    public TaskAnswer {
        if (number < 0 || part < 0 || part >= parts) {
            throw new IllegalArgumentException("a task with no place in its job");
        }
    }

    /** All the parts, each of which fits in a message. They are the same wherever they are made. */
    public static List<TaskAnswer> answering(TaskOrder order, Function<RecordBatch, JudgedBatch> judge) {
        Job.Made made = order.job().run(order.task());
        List<PackedResults> packed = Chunking.packed(
                made.records(), records -> PackedResults.of(judge.apply(records)), PackedResults::byteCount);
        int parts = Math.max(1, packed.size());
        return IntStream.range(0, parts)
                .mapToObj(part -> new TaskAnswer(
                        order.drop(),
                        order.number(),
                        part,
                        parts,
                        order.sentAt(),
                        made.figures(),
                        packed.isEmpty() ? Optional.empty() : Optional.of(packed.get(part))))
                .toList();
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
