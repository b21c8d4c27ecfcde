package dev.nonet.messaging;

/**
 * What the store holds of a drop. Ingest paces itself by it, and workers learn of cancellations from it.
 *
 * @param workerThreads the threads of all live workers
 */
public record Progress(Drop drop, ChunkSet stored, Outcome outcome, int workerThreads) implements DropMessage {
    public enum Outcome {
        OPEN,
        /** Done or failed: nothing more is needed of ingest. */
        FINISHED,
        /** Cancelled or deleted: work on it is wasted. */
        CANCELLED
    }

    @Override
    public Topic topic() {
        return Topic.PROGRESS;
    }
}
