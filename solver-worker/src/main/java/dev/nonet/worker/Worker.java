package dev.nonet.worker;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.nonet.core.search.Solver;
import dev.nonet.messaging.GroupType;
import dev.nonet.messaging.Heartbeat;
import dev.nonet.messaging.Progress;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.Listener;
import dev.nonet.messaging.service.Daemons;
import dev.nonet.messaging.service.HeartbeatSender;
import dev.nonet.messaging.service.Loop;
import dev.nonet.messaging.service.Service;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The solver-worker service. Each kind of work has threads of its own, so that none waits for another. */
public final class Worker implements Service {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

    /** A broker limits the members of a group, so a large worker takes several chunks in each of a few loops. */
    private static final int MOST_LOOPS = 4;

    /** A poll and its acknowledgement cost more than an easy chunk takes to solve, so several share them. */
    private static final int PLAIN_CHUNKS_AT_ONCE = 4;

    private static final int EXPRESS_CHUNKS_AT_ONCE = 16;
    private static final Duration GRACE = Duration.ofSeconds(5);

    private record Running(Loop thread, WorkLoop<?> work) {
        void close() {
            thread.stopAfterStep();
            thread.close(work.hasWork() ? GRACE : Duration.ZERO);
            work.handBack();
        }
    }

    private final Cluster cluster;
    private final MeterRegistry meters;
    private final GroupType groupType;
    private final int threads;
    private final List<ExecutorService> pools = new ArrayList<>();
    private final List<ChunkSolver> chunkSolvers = new ArrayList<>();
    private final List<RequestSolver> requestSolvers = new ArrayList<>();
    private final List<Running> loops = new ArrayList<>();
    private final Listener cancellations;
    private final HeartbeatSender heartbeats;

    public Worker(Cluster cluster, int threads, MeterRegistry meters) {
        this.cluster = cluster;
        this.meters = meters;
        this.threads = threads;
        groupType = cluster.topics().groupType();
        Solver.warmUp();
        Solver.fallbackReason().ifPresent(reason -> LOG.warn("using the scalar kernel: {}", reason));
        if (groupType == GroupType.CLASSIC
                && cluster.topics().partitions(Topic.PUZZLES).size() == 1) {
            LOG.warn(
                    "{} has one partition, so only one worker of a classic group gets work; add partitions",
                    cluster.nameOf(Topic.PUZZLES));
        }
        // One chunk more than threads keeps them busy while a loop talks to the broker. A slow chunk must not wait
        // like that, and in a classic group the extra loop would only take partitions from other workers.
        solveChunks(Topic.PUZZLES, threads, groupType == GroupType.SHARE ? threads + 1 : threads, PLAIN_CHUNKS_AT_ONCE);
        solveChunks(Topic.ANALYSES, threads, threads, 1);
        solveChunks(Topic.EXPRESS, 1, 1, EXPRESS_CHUNKS_AT_ONCE);
        if (cluster.topics().has(Topic.EXPRESS_ANALYSES)) {
            solveChunks(Topic.EXPRESS_ANALYSES, 1, 1, 1);
        }
        if (cluster.topics().has(Topic.REQUESTS) && cluster.topics().has(Topic.ANSWERS)) {
            List.of(RequestSolver.Kind.values()).forEach(this::answerRequests);
        }
        cancellations = new Listener(cluster, Topic.PROGRESS, message -> {
            if (message instanceof Progress progress && progress.outcome() == Progress.Outcome.CANCELLED) {
                chunkSolvers.forEach(solver -> solver.cancel(progress.drop()));
            }
        });
        heartbeats = new HeartbeatSender(cluster, cluster.servers(), cluster.idleBeatInterval(), this::heartbeat);
    }

    @Override
    public String trouble() {
        return heartbeats.troubleOr(troubleAtWork());
    }

    /** Finishes the work in hand if that takes a few seconds, and otherwise hands it back. */
    @Override
    public void close() {
        ExecutorService closers = Executors.newCachedThreadPool(Daemons.named("closing"));
        loops.forEach(loop -> closers.execute(loop::close));
        closers.shutdown();
        Uninterruptibles.awaitTerminationUninterruptibly(closers);
        pools.forEach(ExecutorService::shutdownNow);
        cancellations.close();
        heartbeats.close();
    }

    /** Holds at least {@code chunks} of the topic at a time, and each loop at least {@code leastEach}. */
    private void solveChunks(Topic topic, int threadCount, int chunks, int leastEach) {
        int loopCount = Math.min(chunks, MOST_LOOPS);
        int chunksEach = Math.max(leastEach, (chunks + loopCount - 1) / loopCount);
        ChunkSolver solver = new ChunkSolver(
                topic, newPool(topic + " solver", threadCount), cluster.topics().has(Topic.ANSWERS), meters);
        chunkSolvers.add(solver);
        for (int loop = 1; loop <= loopCount; loop++) {
            startLoop(topic + " loop " + loop, () -> joinGroup(topic, chunksEach), solver);
        }
    }

    private WorkSource<String> joinGroup(Topic topic, int chunksAtOnce) {
        if (groupType == GroupType.CLASSIC) {
            return new ClassicSource<>(cluster.consumers().newGroupMember(topic, chunksAtOnce));
        }
        cluster.topics().prepareShareGroup(topic);
        return new ShareSource(cluster.consumers().newShareMember(topic, chunksAtOnce));
    }

    /** Always in a classic group: a share group drops a record after a few deliveries, and no audit follows requests. */
    private void answerRequests(RequestSolver.Kind kind) {
        RequestSolver solver = new RequestSolver(kind, newPool(kind + " requests solver", threads), meters);
        requestSolvers.add(solver);
        startLoop(
                kind + " requests",
                () -> new ClassicSource<>(cluster.consumers().newRequestMember(kind.toString(), kind.takenAtOnce)),
                solver);
    }

    private <K> void startLoop(String name, Supplier<WorkSource<K>> sources, WorkLoop.Jobs<K> jobs) {
        PendingSends sends =
                new PendingSends(cluster, answer -> cluster.sendAnswer(answer.key(), answer.headers(), answer.json()));
        WorkLoop<K> work = new WorkLoop<>(sources, jobs, sends, System::nanoTime);
        loops.add(new Running(Loop.start(name, work::step), work));
    }

    private ExecutorService newPool(String name, int threadCount) {
        ExecutorService pool = Executors.newFixedThreadPool(threadCount, Daemons.named(name));
        pools.add(pool);
        return pool;
    }

    private Heartbeat heartbeat(String id, boolean leaving) {
        Heartbeat.Worker worker = new Heartbeat.Worker(
                threads,
                Solver.kernelName(),
                groupType,
                chunkSolvers.stream().mapToInt(ChunkSolver::chunksInHand).sum(),
                requestSolvers.stream().mapToLong(RequestSolver::requests).sum(),
                requestSolvers.stream().mapToLong(RequestSolver::badRequests).sum(),
                chunkSolvers.stream().mapToLong(ChunkSolver::published).sum());
        long puzzles = chunkSolvers.stream().mapToLong(ChunkSolver::puzzles).sum();
        return new Heartbeat(id, puzzles, 0, List.of(), Optional.of(worker), troubleAtWork(), leaving);
    }

    private String troubleAtWork() {
        return loops.stream()
                .map(loop -> loop.thread().trouble())
                .filter(trouble -> !trouble.isEmpty())
                .findFirst()
                .orElse("");
    }
}
