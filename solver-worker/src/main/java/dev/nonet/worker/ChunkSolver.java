package dev.nonet.worker;

import com.google.common.cache.CacheBuilder;
import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.JudgePool;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.messaging.Chunk;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.Failure;
import dev.nonet.messaging.Message;
import dev.nonet.messaging.TaskAnswer;
import dev.nonet.messaging.TaskOrder;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.UndecodableException;
import dev.nonet.messaging.kafka.KafkaRecords;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Works on the chunks of one topic. Safe for use by several threads. */
final class ChunkSolver implements WorkLoop.Jobs<String> {
    private static final Logger LOG = LoggerFactory.getLogger(ChunkSolver.class);
    private static final int CANCELLATIONS_REMEMBERED = 10_000;
    private static final int UNSOLVED_LISTED = 20;

    private final Executor threads;
    private final boolean hasAnswersTopic;
    private final JudgePool judges = new JudgePool();
    private final Map<FutureTask<?>, Drop> inHand = new ConcurrentHashMap<>();
    private final Set<Drop> cancelled = Collections.newSetFromMap(CacheBuilder.newBuilder()
            .maximumSize(CANCELLATIONS_REMEMBERED)
            .<Drop, Boolean>build()
            .asMap());
    private final Counter puzzles;
    private final Counter published;
    private final Timer chunkTime;

    ChunkSolver(Topic topic, Executor threads, boolean hasAnswersTopic, MeterRegistry meters) {
        this.threads = threads;
        this.hasAnswersTopic = hasAnswersTopic;
        published = Counter.builder("nonet.worker.published")
                .description("Results of collections that this worker has put on the answers topic")
                .tag("topic", topic.toString())
                .register(meters);
        puzzles = Counter.builder("nonet.worker.puzzles")
                .description("Records that this worker has given a verdict")
                .tag("topic", topic.toString())
                .register(meters);
        chunkTime = Timer.builder("nonet.worker.chunk")
                .description("Time spent on a chunk")
                .tag("topic", topic.toString())
                .register(meters);
    }

    /** A job is cancelled if its chunk's collection is. */
    @Override
    public List<Future<WorkOutput>> start(List<ConsumerRecord<String, byte[]>> records) {
        return records.stream().map(this::submit).toList();
    }

    private Future<WorkOutput> submit(ConsumerRecord<String, byte[]> record) {
        if (KafkaRecords.isFiller(record)) {
            return CompletableFuture.completedFuture(WorkOutput.NONE);
        }
        try {
            Message message = KafkaRecords.decode(record, Message.class);
            if (message instanceof TaskOrder order) {
                return submit(order.drop(), () -> make(order));
            } else if (message instanceof Chunk chunk) {
                return submit(chunk.drop(), () -> solve(chunk));
            }
            throw new UndecodableException("the message is no work for a worker");
        } catch (UndecodableException e) {
            Failure failure = KafkaRecords.undecodable(record, e);
            LOG.warn("{}: {}", failure.place(), failure.cause());
            return CompletableFuture.completedFuture(WorkOutput.of(failure));
        }
    }

    private Future<WorkOutput> submit(Drop drop, Callable<WorkOutput> work) {
        FutureTask<WorkOutput> job = new FutureTask<>(work) {
            @Override
            protected void done() {
                inHand.remove(this);
            }
        };
        inHand.put(job, drop);
        if (cancelled.contains(drop)) {
            job.cancel(false);
        }
        threads.execute(job);
        return job;
    }

    void cancel(Drop drop) {
        cancelled.add(drop);
        inHand.forEach((job, itsDrop) -> {
            if (itsDrop.equals(drop)) {
                job.cancel(true);
            }
        });
    }

    int chunksInHand() {
        return inHand.size();
    }

    long puzzles() {
        return (long) puzzles.count();
    }

    long published() {
        return (long) published.count();
    }

    private WorkOutput solve(Chunk chunk) {
        long start = System.nanoTime();
        try {
            JudgedBatch results = judges.judge(chunk.firstIndex(), chunk.records(), chunk.analyses(), chunk.known());
            puzzles.increment(results.size());
            chunkTime.record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
            return output(chunk, results, Failure.Kind.UNSOLVED, describeUnsolved(results));
        } catch (CancellationException interrupted) {
            throw interrupted;
        } catch (RuntimeException | StackOverflowError e) {
            LOG.error("chunk {} of {} failed", chunk.number(), chunk.key(), e);
            String cause = "the work failed: " + e;
            JudgedBatch givenUp = JudgedBatch.givenUp(chunk.firstIndex(), chunk.records(), cause);
            return output(chunk, givenUp, Failure.Kind.ABANDONED, cause);
        } catch (OutOfMemoryError e) {
            // The audit has the chunk sent again, perhaps to another worker, and ends it if that does not help.
            LOG.error("chunk {} of {} is passed over: {}", chunk.number(), chunk.key(), e.toString());
            return WorkOutput.NONE;
        }
    }

    private WorkOutput make(TaskOrder order) {
        try {
            List<TaskAnswer> parts =
                    TaskAnswer.answering(order, records -> judges.judge(1, records, Analyses.NONE, Map.of()));
            puzzles.increment(parts.get(0).figures().puzzles());
            return new WorkOutput(List.of(), List.copyOf(parts));
        } catch (CancellationException interrupted) {
            throw interrupted;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // The audit has the task sent again, and fails the job if that does not help.
            LOG.error("task {} of {} is passed over", order.number(), order.key(), e);
            return WorkOutput.NONE;
        }
    }

    /** With a failure of this kind, unless its cause is empty. */
    private WorkOutput output(Chunk chunk, JudgedBatch results, Failure.Kind kind, String cause) {
        List<Answer> answers = chunk.publish() && hasAnswersTopic ? Answer.allOf(chunk, results) : List.of();
        published.increment(answers.size());
        Message solved = chunk.solvedAs(results);
        Failure failure = new Failure(kind, chunk.key(), "chunk " + chunk.number(), cause);
        return new WorkOutput(answers, cause.isEmpty() ? List.of(solved) : List.of(solved, failure));
    }

    private static String describeUnsolved(JudgedBatch results) {
        StringJoiner lines = new StringJoiner("\n");
        int count = 0;
        for (int slot = 0; slot < results.size(); slot++) {
            if (!results.status(slot).hasSolution() && ++count <= UNSOLVED_LISTED) {
                String detail = results.detail(slot);
                lines.add("line " + results.records().line(slot) + ": " + results.status(slot)
                        + (detail.isEmpty() ? "" : ": " + detail));
            }
        }
        if (count > UNSOLVED_LISTED) {
            lines.add("and " + (count - UNSOLVED_LISTED) + " more");
        }
        return lines.toString();
    }
}
