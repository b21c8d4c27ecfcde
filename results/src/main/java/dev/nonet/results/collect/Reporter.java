package dev.nonet.results.collect;

import dev.nonet.messaging.ChunkSet;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.Progress;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.results.monitor.Fleet;
import dev.nonet.results.store.Collection;
import dev.nonet.results.store.Store;
import java.util.Optional;
import org.apache.kafka.common.KafkaException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells ingest and the workers where drops stand. A report may be lost: the next manifest or chunk prompts another. */
public final class Reporter {
    private static final Logger LOG = LoggerFactory.getLogger(Reporter.class);

    private final Cluster cluster;
    private final Store store;
    private final Fleet fleet;

    public Reporter(Cluster cluster, Store store, Fleet fleet) {
        this.cluster = cluster;
        this.store = store;
        this.fleet = fleet;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    public void report(Iterable<Drop> drops) {
        int workerThreads = fleet.workerThreads();
        try {
            for (Drop drop : drops) {
                Optional<Collection> collection = store.catalog().find(drop.collection());
                ChunkSet stored =
                        collection.map(found -> found.holdings().chunks()).orElse(ChunkSet.EMPTY);
                cluster.send(new Progress(drop, stored, outcome(drop, collection), workerThreads));
            }
        } catch (KafkaException e) {
            LOG.warn("progress was not reported: {}", e.toString());
        }
    }

    private Progress.Outcome outcome(Drop drop, Optional<Collection> collection) {
        if (collection.isEmpty() || store.catalog().isEnded(drop)) {
            return Progress.Outcome.CANCELLED;
        }
        return collection.get().state().isOver() ? Progress.Outcome.FINISHED : Progress.Outcome.OPEN;
    }
}
