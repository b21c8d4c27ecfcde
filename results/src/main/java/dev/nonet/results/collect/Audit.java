package dev.nonet.results.collect;

import dev.nonet.messaging.ChunkSet;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.Failure;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.Message;
import dev.nonet.messaging.Resend;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.kafka.GroupProgress;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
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

    /** What the broker knows of a topic; see {@link GroupProgress}. */
    public interface Offsets {
        Map<TopicPartition, Long> endOf(Topic topic);

        /** False while there is no worker to ask about. */
        boolean workersHavePassed(Topic topic, Map<TopicPartition, Long> marks);

        /** Whether every message of the results topic before these offsets is in the store. */
        boolean storeHasReached(Map<TopicPartition, Long> marks);
    }

    private final Topic topic;
    private final Offsets offsets;
    private final Function<Drop, Optional<ChunkSet>> stored;
    private final Consumer<Message> publisher;
    private final Clock clock;
    private final Map<Drop, Manifest> open = new ConcurrentHashMap<>();
    private final Map<Drop, Resend> requests = new HashMap<>();
    private final Map<Drop, Map<Integer, Integer>> losses = new HashMap<>();
    private Map<TopicPartition, Long> workEnd = Map.of();
    private List<Manifest> unanswered = List.of();
    private Map<TopicPartition, Long> resultsEnd = Map.of();

    /** {@code stored} gives the chunks of a drop that waits for more, and nothing for one that is over. */
    public Audit(
            Topic topic,
            Offsets offsets,
            Function<Drop, Optional<ChunkSet>> stored,
            Consumer<Message> publisher,
            Clock clock) {
        this.topic = topic;
        this.offsets = offsets;
        this.stored = stored;
        this.publisher = publisher;
        this.clock = clock;
    }

    /** May be called from any thread. */
    public void hear(Manifest manifest) {
        if (manifest.contents().filter(contents -> contents.topic() == topic).isPresent()) {
            open.put(manifest.drop(), manifest);
        }
    }

    /** Goes as far through the three steps as it can. For one thread, to be called again and again. */
    public void step() {
        forgetSettled();
        requests.values().forEach(publisher);

        if (unanswered.stream().allMatch(manifest -> missing(manifest).isEmpty())) {
            markEndOfWork();
            return;
        }
        if (resultsEnd.isEmpty()) {
            if (!offsets.workersHavePassed(topic, workEnd)) {
                return;
            }
            resultsEnd = offsets.endOf(Topic.RESULTS);
        }
        if (hasShrunk()) {
            unanswered = List.of();
        } else if (offsets.storeHasReached(resultsEnd)) {
            List<Manifest> lost = unanswered;
            unanswered = List.of();
            lost.forEach(this::askAgain);
        }
    }

    private void markEndOfWork() {
        unanswered = List.of();
        resultsEnd = Map.of();
        List<Manifest> incomplete = open.values().stream()
                .filter(manifest -> !requests.containsKey(manifest.drop())
                        && !missing(manifest).isEmpty())
                .toList();
        if (!incomplete.isEmpty()) {
            workEnd = offsets.endOf(topic);
        }
        unanswered = incomplete;
    }

    /** A results topic that lost its tail, or was made anew, may never reach the mark: the proof starts over. */
    private boolean hasShrunk() {
        Map<TopicPartition, Long> now = offsets.endOf(Topic.RESULTS);
        return resultsEnd.entrySet().stream().anyMatch(mark -> now.getOrDefault(mark.getKey(), 0L) < mark.getValue());
    }

    private void forgetSettled() {
        open.keySet().removeIf(drop -> stored.apply(drop).isEmpty());
        losses.keySet().retainAll(open.keySet());
        requests.values().removeIf(request -> {
            Manifest latest = open.get(request.drop());
            return latest == null || latest.resendServed() == request.ticket();
        });
    }

    private List<Integer> missing(Manifest manifest) {
        return stored.apply(manifest.drop())
                .map(chunks -> chunks.missingBelow(manifest.chunksSent(), MOST_CHUNKS_AT_ONCE))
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
        publisher.accept(request);
        publisher.accept(new Failure(
                Failure.Kind.LOST,
                manifest.key(),
                lost.size() == 1 ? "chunk " + lost.get(0) : lost.size() + " chunks from chunk " + lost.get(0),
                "no result came back from the workers; it is sent again"));
    }
}
