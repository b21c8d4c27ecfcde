package dev.nonet.messaging;

import java.util.List;
import java.util.Optional;

/**
 * A service's sign of life, sent every second, or every few while an {@code up} is idle.
 *
 * @param id differs between any two runs of any two services
 * @param puzzles the records it has handled since it started
 * @param filesWaiting those that ingest has seen and has not yet announced
 * @param namesWaiting the names of the first {@link #NAMES_WAITING} of those
 * @param worker absent for ingest
 * @param trouble what is keeping it from its work; otherwise empty
 * @param leaving whether this is its last
 */
public record Heartbeat(
        String id,
        long puzzles,
        int filesWaiting,
        List<String> namesWaiting,
        Optional<Worker> worker,
        String trouble,
        boolean leaving)
        implements Message {
    public static final int NAMES_WAITING = 10;

    /**
     * The counts run from the worker's start.
     *
     * @param requests those of the requests topic that it has answered
     * @param badRequests those of them that held no puzzle, or asked for what there is not
     * @param published the results of collections that it has put on the answers topic
     */
    public record Worker(
            int threads,
            String kernel,
            GroupType group,
            int chunksInHand,
            long requests,
            long badRequests,
            long published) {
        /** One that has published no answer. */
        public Worker(int threads, String kernel, GroupType group, int chunksInHand) {
            this(threads, kernel, group, chunksInHand, 0, 0, 0);
        }
    }

    @Override
    public Topic topic() {
        return Topic.HEARTBEATS;
    }

    @Override
    public String key() {
        return id;
    }
}
