package dev.nonet.analysis.job;

import dev.nonet.analysis.Task;
import dev.nonet.formats.RecordBatch;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A request for new puzzles, which this machine's threads or the workers carry out alike. Immutable. Two are equal if
 * their options are.
 */
public sealed interface Job permits GenerateJob, DeriveJob {
    /** The option that names one of {@link #KINDS}. */
    String KIND = "kind";

    List<String> KINDS = List.of(GenerateJob.NAME, "shuffles", "minimal", "expanded", "neighbours");

    /** A task's new records, and their figures. */
    record Made(RecordBatch records, TaskYield figures) {}

    /**
     * Options that the kind does not have are passed over.
     *
     * @throws IllegalArgumentException with the reason, if the job is wrong or is impossible on its face
     */
    static Job of(Map<String, String> options) {
        return GenerateJob.NAME.equals(options.get(KIND)) ? GenerateJob.of(options) : DeriveJob.of(options);
    }

    /** The options of one of {@link #KINDS}. Throws for another. */
    static List<String> optionsOf(String kind) {
        return switch (kind) {
            case GenerateJob.NAME -> GenerateJob.OPTIONS;
            case "shuffles" -> List.of("copies", "seed");
            case "minimal" -> List.of("all", "seed");
            case "expanded" -> List.of();
            case "neighbours" -> List.of("remove", "add");
            default ->
                throw new IllegalArgumentException(
                        "the kind of a job is one of " + String.join(", ", KINDS) + ", not '" + kind + "'");
        };
    }

    /** A seed for a user who gave none, short enough to type. */
    static long randomSeed() {
        return ThreadLocalRandom.current().nextLong(1_000_000_000_000L);
    }

    /** What {@link #of} makes this job from, in a fixed order. */
    Map<String, String> options();

    /** Always the same for the same batches of parents, and made as they are asked for. They may be endless. */
    Iterator<Task> tasks(Iterator<RecordBatch> parents);

    /** The same on every machine. */
    Made run(Task task);

    /** With the next task added. Of its puzzles, the first {@code puzzles() - before.puzzles()} are kept. */
    JobProgress advance(JobProgress before, Task task, TaskYield made);

    /** How many puzzles it is to make, if that can be known ahead. */
    Optional<Long> expectedPuzzles(long parents);
}
