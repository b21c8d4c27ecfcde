package dev.nonet.results.collect;

import dev.nonet.messaging.Drop;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.Publisher;
import dev.nonet.messaging.Resend;
import dev.nonet.results.monitor.Monitor;
import dev.nonet.store.Collection;
import dev.nonet.store.JobFile;
import dev.nonet.store.Store;
import java.io.IOException;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Consumer;

/** Sends the tasks of each job that is making puzzles, and stores their answers. */
final class JobSender implements OwnDrops.Kind<JobDrop> {
    /** Each holds answers in memory. */
    private static final int MOST_AT_ONCE = 16;

    private final Publisher publisher;
    private final Store store;
    private final Monitor monitor;
    private final Consumer<Manifest> manifests;
    private final Clock clock;

    /** {@code manifests} hears how far each has been sent. */
    JobSender(Publisher publisher, Store store, Monitor monitor, Consumer<Manifest> manifests, Clock clock) {
        this.publisher = publisher;
        this.store = store;
        this.monitor = monitor;
        this.manifests = manifests;
        this.clock = clock;
    }

    @Override
    public int mostAtOnce() {
        return MOST_AT_ONCE;
    }

    @Override
    public Optional<Drop> dropOf(Collection collection) {
        return collection.jobDrop();
    }

    @Override
    public JobDrop start(Collection collection) throws IOException {
        JobFile file = store.open(collection.job().orElseThrow());
        try {
            return new JobDrop(collection, file, publisher, store, clock);
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    @Override
    public void carryOn(JobDrop running, Collection collection, Optional<Resend> request)
            throws IOException, InterruptedException {
        if (request.isPresent()) {
            running.serve(request.get());
        }
        running.storeAnswers(collection.job().orElseThrow()).forEach(chunk -> monitor.made(chunk.tally()));
        if (store.catalog().find(collection.id()).flatMap(Collection::jobDrop).isPresent()) {
            running.sendMore(monitor.fleet().workerThreads());
            manifests.accept(running.manifest());
        }
    }

    @Override
    public void fail(Drop drop, Collection collection, String reason) throws IOException {
        store.write(transaction -> transaction.jobs().fail(drop, reason));
    }
}
