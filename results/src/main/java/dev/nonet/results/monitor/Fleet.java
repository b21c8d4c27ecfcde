package dev.nonet.results.monitor;

import dev.nonet.messaging.GroupType;
import dev.nonet.messaging.Heartbeat;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The workers and ingests, as their heartbeats show them. Safe for use by several threads. */
public final class Fleet {
    private static final long ALIVE_MILLIS = Duration.ofSeconds(10).toMillis();
    private static final long LISTED_MILLIS = Duration.ofMinutes(10).toMillis();
    private static final String CAUSES_OF_SILENCE = "killed, frozen, or cut off from Kafka";
    private static final String SAME_PIPELINE = "with the same --kafka and --topic-prefix as results";

    /** {@code rate} is in puzzles a second, and {@code seenAt} in epoch milliseconds. */
    public record Member(Heartbeat last, long seenAt, double rate) {
        public boolean isAlive(long now) {
            return now - seenAt <= ALIVE_MILLIS;
        }
    }

    private final Clock clock;
    private final Map<String, Member> members = new TreeMap<>();
    private final SmoothedTotal ingested = new SmoothedTotal();
    private final SmoothedTotal solved = new SmoothedTotal();
    // Whether the latest heartbeat of each kind promised another. If none came, its sender did not stop in good order.
    private boolean workerExpected;
    private boolean ingestExpected;

    public Fleet(Clock clock) {
        this.clock = clock;
    }

    public synchronized void hear(Heartbeat beat) {
        long now = clock.millis();
        Member before = members.get(beat.id());
        long more =
                before == null ? 0 : Math.max(0, beat.puzzles() - before.last().puzzles());
        (beat.worker().isPresent() ? solved : ingested).add(more, now);
        if (beat.worker().isPresent()) {
            workerExpected = !beat.leaving();
        } else {
            ingestExpected = !beat.leaving();
        }
        if (beat.leaving()) {
            members.remove(beat.id());
        } else {
            // Chunks end at uneven times, so each second's rate is averaged with the ones before it.
            double rate =
                    before == null ? 0 : (before.rate() + 1000.0 * more / Math.max(1000, now - before.seenAt())) / 2;
            members.put(beat.id(), new Member(beat, now, rate));
        }
    }

    /** One that fell silent stays listed for ten minutes. */
    public synchronized List<Member> members() {
        members.values().removeIf(member -> clock.millis() - member.seenAt() > LISTED_MILLIS);
        return List.copyOf(members.values());
    }

    public int workers() {
        return (int) liveWorkers().count();
    }

    public int workerThreads() {
        return liveWorkers().mapToInt(Heartbeat.Worker::threads).sum();
    }

    public Set<GroupType> groupTypes() {
        return liveWorkers().map(Heartbeat.Worker::group).collect(Collectors.toSet());
    }

    /** Those that ingest has seen, and has not yet announced. */
    public int filesWaiting() {
        return live().mapToInt(Heartbeat::filesWaiting).sum();
    }

    /** The names of the first few of those. */
    public List<String> namesWaiting() {
        return live().flatMap(beat -> beat.namesWaiting().stream())
                .limit(Heartbeat.NAMES_WAITING)
                .toList();
    }

    public boolean hasIngest() {
        return live().anyMatch(beat -> beat.worker().isEmpty());
    }

    /** Why work cannot move: a service that is missing, or else the first trouble that a live one reports. */
    public synchronized Optional<String> obstacle(boolean needsWorkers) {
        if (needsWorkers && workers() == 0) {
            return Optional.of(
                    workerExpected
                            ? "the workers have fallen silent: " + CAUSES_OF_SILENCE
                            : "no worker is running; start nonet worker " + SAME_PIPELINE);
        } else if (!hasIngest()) {
            return Optional.of(
                    ingestExpected
                            ? "ingest has fallen silent: " + CAUSES_OF_SILENCE
                            : "ingest is not running; start nonet ingest " + SAME_PIPELINE);
        }
        return live().filter(beat -> !beat.trouble().isEmpty())
                .map(beat ->
                        (beat.worker().isPresent() ? "worker " : "ingest ") + beat.id() + " reports: " + beat.trouble())
                .findFirst();
    }

    synchronized long ingested() {
        return ingested.totalAt(clock.millis());
    }

    synchronized long solved() {
        return solved.totalAt(clock.millis());
    }

    private Stream<Heartbeat> live() {
        return members().stream()
                .filter(member -> member.isAlive(clock.millis()))
                .map(Member::last);
    }

    private Stream<Heartbeat.Worker> liveWorkers() {
        return live().flatMap(beat -> beat.worker().stream());
    }
}
