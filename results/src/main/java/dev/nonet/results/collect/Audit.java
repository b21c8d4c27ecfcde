package dev.nonet.results.collect;

import dev.nonet.messaging.Chunk;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.Failure;
import dev.nonet.messaging.GroupType;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.Resend;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.GroupProgress;
import dev.nonet.results.monitor.Fleet;
import dev.nonet.results.store.Store;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.apache.kafka.common.TopicPartition;

/**
 * Finds the chunks of one topic that were lost, by proof and not by time-outs, so that slow work is never taken for
 * lost work:
 *
 * <ol>
 *   <li>a manifest says that the broker acknowledged a chunk, so it lies before the topic's end as it is now;
 *   <li>the workers pass that end, so any result for the chunk lies before the results topic's end as it is then;
 *   <li>the store passes that end too. If it still lacks the chunk, no result will ever come.
 * </ol>
 */
public final class Audit {
    private static final int MOST_RESENDS = 3;
    private static final int MOST_CHUNKS_AT_ONCE = 256;
    private static final String CAUSE = "its chunk was sent " + (MOST_RESENDS + 1) + " times and no worker answered";

    private final Topic topic;
    private final Cluster cluster;
    private final GroupProgress offsets;
    private final Store store;
    private final Fleet fleet;
    private final Clock clock;
    private final Map<Drop, Manifest> open = new ConcurrentHashMap<>();
    private final Map<Drop, Resend> requests = new HashMap<>();
    private final Map<Drop, Map<Integer, Integer>> losses = new HashMap<>();
    private final Map<Topic, Map<TopicPartition, Long>> workEnds = new HashMap<>();
    private List<Manifest> suspects = List.of();
    private Map<TopicPartition, Long> resultsEnd = Map.of();

    public Audit(Topic topic, Cluster cluster, Store store, Fleet fleet, Clock clock) {
        this.topic = topic;
        this.cluster = cluster;
        this.store = store;
        this.fleet = fleet;
        this.clock = clock;
        offsets = cluster.groupProgress();
    }

    /** May be called from any thread. */
    public void hear(Manifest manifest) {
        if (Chunk.topicFor(manifest.analyses()) == topic) {
            open.put(manifest.drop(), manifest);
        }
    }

    /** Goes as far through the three steps as it can. For one thread, to be called again and again. */
    public void step(Predicate<Map<TopicPartition, Long>> storeHasReached) {
        forgetSettled();
        requests.values().forEach(cluster::publish);
        Set<GroupType> groups = fleet.groupTypes();
        if (groups.isEmpty()) {
            return;
        }
        if (suspects.stream().allMatch(manifest -> missing(manifest).isEmpty())) {
            markEndOfWork();
            return;
        }
        if (resultsEnd.isEmpty()) {
            if (!workEnds.entrySet().stream().allMatch(end -> hasPassed(groups, end.getKey(), end.getValue()))) {
                return;
            }
            resultsEnd = offsets.endOffsets(Topic.RESULTS);
        }
        if (hasShrunk()) {
            suspects = List.of();
        } else if (storeHasReached.test(resultsEnd)) {
            List<Manifest> convicted = suspects;
            suspects = List.of();
            convicted.forEach(this::askAgain);
        }
    }

    private void markEndOfWork() {
        suspects = List.of();
        resultsEnd = Map.of();
        List<Manifest> incomplete = open.values().stream()
                .filter(manifest -> !requests.containsKey(manifest.drop())
                        && !missing(manifest).isEmpty())
                .toList();
        if (!incomplete.isEmpty()) {
            workEnds.put(topic, offsets.endOffsets(topic));
            if (topic == Topic.PUZZLES) {
                workEnds.put(Topic.EXPRESS, offsets.endOffsets(Topic.EXPRESS));
            }
        }
        suspects = incomplete;
    }

    private boolean hasPassed(Set<GroupType> groups, Topic work, Map<TopicPartition, Long> end) {
        return groups.stream().allMatch(group -> offsets.hasPassed(work, group, end));
    }

    /** A results topic that lost its tail, or was made anew, may never reach the mark: the proof starts over. */
    private boolean hasShrunk() {
        Map<TopicPartition, Long> now = offsets.endOffsets(Topic.RESULTS);
        return resultsEnd.entrySet().stream().anyMatch(mark -> now.getOrDefault(mark.getKey(), 0L) < mark.getValue());
    }

    private void forgetSettled() {
        open.keySet()
                .removeIf(drop -> store.catalog().isEnded(drop)
                        || store.catalog()
                                .find(drop.collection())
                                .map(found -> found.state().isOver())
                                .orElse(true));
        losses.keySet().retainAll(open.keySet());
        requests.values().removeIf(request -> {
            Manifest latest = open.get(request.drop());
            return latest == null || latest.resendServed() == request.ticket();
        });
    }

    private List<Integer> missing(Manifest manifest) {
        return store.catalog()
                .find(manifest.key())
                .filter(collection -> open.containsKey(manifest.drop()))
                .map(collection ->
                        collection.holdings().chunks().missingBelow(manifest.chunksSent(), MOST_CHUNKS_AT_ONCE))
                .orElse(List.of());
    }

    private void askAgain(Manifest manifest) {
        List<Integer> lost = missing(manifest);
        if (lost.isEmpty()) {
            return;
        }
        Map<Integer, Integer> timesLost = losses.computeIfAbsent(manifest.drop(), drop -> new HashMap<>());
        List<Integer> again = new ArrayList<>();
        List<Integer> abandoned = new ArrayList<>();
        lost.forEach(chunk -> (timesLost.merge(chunk, 1, Integer::sum) > MOST_RESENDS ? abandoned : again).add(chunk));
        Resend request = new Resend(manifest.drop(), clock.millis(), again, abandoned, CAUSE);
        requests.put(manifest.drop(), request);
        cluster.publish(request);
        cluster.publish(new Failure(
                Failure.Kind.LOST,
                manifest.key(),
                lost.size() == 1 ? "chunk " + lost.get(0) : lost.size() + " chunks from chunk " + lost.get(0),
                "no result came back from the workers; ingest is asked to send it again"));
    }
}
