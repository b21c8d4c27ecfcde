package dev.nonet.results.collect;

import com.google.common.collect.Iterators;
import dev.nonet.analysis.Task;
import dev.nonet.analysis.job.GenerateJob;
import dev.nonet.analysis.job.Job;
import dev.nonet.analysis.job.JobProgress;
import dev.nonet.analysis.job.TaskYield;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.messaging.ChunkSet;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.Progress;
import dev.nonet.messaging.Publisher;
import dev.nonet.messaging.Resend;
import dev.nonet.messaging.TaskAnswer;
import dev.nonet.messaging.TaskOrder;
import dev.nonet.messaging.Window;
import dev.nonet.messaging.kafka.Futures;
import dev.nonet.messaging.packed.PackedResults;
import dev.nonet.store.Collection;
import dev.nonet.store.JobFile;
import dev.nonet.store.JobState;
import dev.nonet.store.Store;
import java.io.Closeable;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Future;

/**
 * One run of a job: it sends the tasks, and stores their puzzles in the order of the tasks. Answers that come early
 * wait in memory, so after a restart the tasks that follow the stored ones are sent again. For one thread at a time,
 * but {@link #hear} and {@link #answered}.
 */
final class JobDrop implements Closeable {
    /** With {@link #MOST_BYTES_HELD}, how far the job runs ahead of a task that is slow or lost. */
    private static final int MOST_TASKS_AHEAD = 1024;

    private static final int MOST_BYTES_HELD = 32 << 20;

    /** A task that was sent, and the parts of its answer so far. */
    private record Pending(Task task, SortedMap<Integer, TaskAnswer> parts) {
        boolean isAnswered() {
            return !parts.isEmpty()
                    && parts.size() == parts.values().iterator().next().parts();
        }

        TaskYield figures() {
            return parts.values().iterator().next().figures();
        }

        List<PackedResults> results() {
            return parts.values().stream()
                    .flatMap(part -> part.results().stream())
                    .toList();
        }
    }

    private final Publisher publisher;
    private final Store store;
    private final Clock clock;
    private final Job job;
    private final JobFile file;
    private final Iterator<Task> tasks;
    private final Window window = new Window(System::nanoTime, TaskOrder.TOPIC);
    private final SortedMap<Integer, Pending> pending = new TreeMap<>();
    private ChunkSet answered;
    private Manifest manifest;

    /** Takes over the file. */
    JobDrop(Collection collection, JobFile file, Publisher publisher, Store store, Clock clock) throws IOException {
        this.publisher = publisher;
        this.store = store;
        this.clock = clock;
        this.file = file;
        JobState state = collection.job().orElseThrow();
        job = state.job();
        tasks = job.tasks(file.parents());
        int stored = Iterators.advance(tasks, state.progress().tasks());
        answered = ChunkSet.below(stored);
        manifest = Manifest.of(
                        collection.jobDrop().orElseThrow(),
                        collection.name(),
                        "",
                        collection.instructions(),
                        collection.shown().contents())
                .sentUpTo(stored);
    }

    /** For the audit, to which each task is a chunk. */
    Manifest manifest() {
        return manifest;
    }

    synchronized ChunkSet answered() {
        return answered;
    }

    synchronized void hear(TaskAnswer part) {
        Pending sent = pending.get(part.number());
        if (sent != null && !sent.isAnswered()) {
            sent.parts().put(part.part(), part);
            answered = sent.isAnswered() ? answered.with(part.number()) : answered;
        }
    }

    /** Sends as many more tasks as the window allows. */
    void sendMore(int workerThreads) throws InterruptedException {
        window.hear(new Progress(manifest.drop(), answered(), Progress.Outcome.OPEN, workerThreads));
        List<Future<?>> receipts = new ArrayList<>();
        int next = manifest.chunksSent();
        for (; hasRoomFor(next) && window.enter(next, Duration.ZERO); next++) {
            receipts.add(publisher.send(order(next)));
        }
        receipts.forEach(Futures::await);
        manifest = manifest.sentUpTo(next);
    }

    /** Stores the answers that follow this state without a gap, and returns the chunks that they made. */
    List<PackedResults> storeAnswers(JobState state) throws IOException {
        JobProgress progress = state.progress();
        List<PackedResults> chunks = new ArrayList<>();
        for (Pending sent : answersFrom(progress.tasks())) {
            if (!progress.hasEnded()) {
                JobProgress next = job.advance(progress, sent.task(), sent.figures());
                chunks.addAll(
                        job instanceof GenerateJob
                                ? numbered(sent.results(), progress.puzzles(), next.puzzles())
                                : sent.results());
                progress = next;
            }
        }
        JobProgress reached = isLast(progress.tasks()) ? progress.ended() : progress;
        if (!reached.equals(state.progress())) {
            store.write(transaction -> transaction.jobs().add(manifest.drop(), state, chunks, reached));
        }
        return chunks;
    }

    void serve(Resend request) throws IOException {
        if (!request.abandoned().isEmpty()) {
            String reason = "task " + request.abandoned().get(0) + " was not made: " + request.cause();
            store.write(transaction -> transaction.jobs().fail(manifest.drop(), reason));
        } else if (manifest.resendServed() != request.ticket()) {
            request.again().stream()
                    .filter(number -> !answered().contains(number))
                    .forEach(number -> publisher.publish(order(number)));
            manifest = manifest.having(request);
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    /** Takes the next task, unless a send that failed has. */
    private synchronized boolean hasRoomFor(int number) {
        if (!pending.containsKey(number)
                && pending.size() < MOST_TASKS_AHEAD
                && bytesHeld() < MOST_BYTES_HELD
                && tasks.hasNext()) {
            pending.put(number, new Pending(tasks.next(), new TreeMap<>()));
        }
        return pending.containsKey(number);
    }

    private long bytesHeld() {
        return pending.values().stream()
                .flatMap(sent -> sent.results().stream())
                .mapToLong(PackedResults::byteCount)
                .sum();
    }

    private synchronized TaskOrder order(int number) {
        return new TaskOrder(
                manifest.drop(),
                number,
                clock.millis(),
                job,
                Objects.requireNonNull(pending.get(number)).task());
    }

    /** Those before it are stored, and are let go. */
    private synchronized List<Pending> answersFrom(int first) {
        pending.headMap(first).clear();
        return pending.values().stream().takeWhile(Pending::isAnswered).toList();
    }

    private synchronized boolean isLast(int tasksDone) {
        return pending.tailMap(tasksDone).isEmpty() && !tasks.hasNext();
    }

    /** Generated puzzles that follow {@code before} others, up to the last that is kept, on their lines of the local output. */
    private static List<PackedResults> numbered(List<PackedResults> parts, long before, long last) throws IOException {
        List<PackedResults> kept = new ArrayList<>();
        long index = before + 1;
        for (PackedResults part : parts) {
            if (index <= last) {
                JudgedBatch results = part.reader(index).results(0, (int) Math.min(part.size(), last - index + 1));
                results.records().numberLinesFrom(index);
                kept.add(PackedResults.of(results));
                index += results.size();
            }
        }
        return kept;
    }
}
