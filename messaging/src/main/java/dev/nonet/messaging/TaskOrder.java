package dev.nonet.messaging;

import dev.nonet.analysis.Task;
import dev.nonet.analysis.job.Job;

/**
 * One task of a job, on its way to a worker.
 *
 * @param number its place among the job's tasks, from 0
 * @param sentAt epoch milliseconds
 */
public record TaskOrder(Drop drop, int number, long sentAt, Job job, Task task) implements DropMessage {
    /** That of slow work, so that a job holds up no plain solving. */
    public static final Topic TOPIC = Topic.ANALYSES;

    @Override
    public Topic topic() {
        return TOPIC;
    }

    @Override
    public int format() {
        return 2;
    }
}
