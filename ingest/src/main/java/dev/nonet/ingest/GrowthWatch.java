package dev.nonet.ingest;

import dev.nonet.ingest.inbox.FileStamp;
import dev.nonet.ingest.inbox.Inbox;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.kafka.Cluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A writer that pauses for long has its file taken, and then goes on writing to it in the archive. Such a file is put
 * back into the inbox, and the collection made of its first part is withdrawn.
 */
final class GrowthWatch {
    private static final Logger LOG = LoggerFactory.getLogger(GrowthWatch.class);
    private static final Duration WATCHED_FOR = Duration.ofHours(1);

    private record Watched(
            Path place, Path archived, Optional<Path> reason, long size, Manifest manifest, long since) {}

    private final Set<Watched> files = ConcurrentHashMap.newKeySet();
    private final Cluster cluster;
    private final Inbox inbox;
    private final Shipments shipments;

    GrowthWatch(Cluster cluster, Inbox inbox, Shipments shipments) {
        this.cluster = cluster;
        this.inbox = inbox;
        this.shipments = shipments;
    }

    void watch(Path place, Path archived, Optional<Path> reason, FileStamp stamp, Manifest manifest) {
        files.add(new Watched(place, archived, reason, stamp.size(), manifest, System.nanoTime()));
    }

    void check() throws IOException {
        for (Watched file : List.copyOf(files)) {
            try {
                if (Files.size(file.archived()) > file.size()) {
                    takeBack(file);
                    files.remove(file);
                } else if (System.nanoTime() - file.since() > WATCHED_FOR.toNanos()) {
                    files.remove(file);
                }
            } catch (NoSuchFileException takenByTheUser) {
                files.remove(file);
            }
        }
    }

    private void takeBack(Watched file) throws IOException {
        LOG.info(
                "{} grew after it was taken, and is read again", file.manifest().name());
        shipments.forget(file.manifest().drop());
        cluster.publish(file.manifest().in(Manifest.Phase.WITHDRAWN, "the file grew after it was taken"));
        inbox.putBack(file.archived(), file.place());
        if (file.reason().isPresent()) {
            Files.deleteIfExists(file.reason().get());
        }
    }
}
