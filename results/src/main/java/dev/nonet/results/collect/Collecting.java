package dev.nonet.results.collect;

import dev.nonet.messaging.ChunkSet;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.GroupType;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.Message;
import dev.nonet.messaging.Resend;
import dev.nonet.messaging.TaskAnswer;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.GroupProgress;
import dev.nonet.messaging.service.Loop;
import dev.nonet.messaging.service.Resources;
import dev.nonet.results.monitor.Fleet;
import dev.nonet.results.monitor.Monitor;
import dev.nonet.store.Edition;
import dev.nonet.store.Store;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.apache.kafka.common.TopicPartition;

/** All that fills the store and sees each collection to its end, wired together. */
public final class Collecting implements AutoCloseable {
    private static final Duration CHECK_INTERVAL = Duration.ofSeconds(1);

    private final Resources parts = new Resources();
    private final List<Audit> audits = new CopyOnWriteArrayList<>();
    private final UploadRelay uploads;
    private final Reporter reporter;
    private final Collector collector;

    public Collecting(Cluster cluster, Store store, Monitor monitor, Clock clock) throws IOException {
        Fleet fleet = monitor.fleet();
        try {
            uploads = parts.add(new UploadRelay(cluster, store, fleet, clock));
            reporter = new Reporter(cluster, store, fleet);
            Reminder reminder = new Reminder(store::catalog, uploads::holds, cluster::publish, clock);
            OwnDrops<JobDrop> jobs = parts.add(
                    new OwnDrops<>("jobs", store, new JobSender(cluster, store, monitor, this::audit, clock)));
            Consumer<TaskAnswer> answers = part -> jobs.find(part.drop()).ifPresent(job -> job.hear(part));
            collector = parts.add(new Collector(cluster, store, monitor, reporter, answers, manifest -> {
                audit(manifest);
                reminder.hear(manifest);
                uploads.release(manifest.drop());
            }));
            OwnDrops<AnalysisDrop> analyses = parts.add(
                    new OwnDrops<>("analyses", store, new AnalysisSender(cluster, store, fleet, this::audit, clock)));
            Consumer<Message> publisher = message -> {
                if (message instanceof Resend request && request.drop().reading() == Drop.FROM_STORE) {
                    analyses.hear(request);
                    jobs.hear(request);
                } else {
                    cluster.publish(message);
                }
            };
            Audit.Offsets offsets = new BrokerOffsets(cluster.groupProgress(), fleet, collector);
            for (Topic topic :
                    Arrays.stream(Topic.values()).filter(Topic::isWork).toList()) {
                audits.add(new Audit(
                        topic,
                        offsets,
                        drop -> jobs.find(drop).map(JobDrop::answered).or(() -> chunksOfOpen(store, drop)),
                        publisher,
                        clock));
            }
            parts.add(Loop.every(CHECK_INTERVAL, "audit", () -> audits.forEach(Audit::step)));
            parts.add(Loop.every(CHECK_INTERVAL, "reminder", () -> {
                if (fleet.hasIngest()) {
                    reminder.step();
                }
            }));
        } catch (IOException | RuntimeException e) {
            parts.close();
            throw e;
        }
    }

    public UploadRelay uploads() {
        return uploads;
    }

    public Reporter reporter() {
        return reporter;
    }

    public String trouble() {
        return collector.trouble();
    }

    @Override
    public void close() {
        parts.close();
    }

    private void audit(Manifest manifest) {
        audits.forEach(audit -> audit.hear(manifest));
    }

    private static Optional<ChunkSet> chunksOfOpen(Store store, Drop drop) {
        return store.catalog()
                .editionOf(drop)
                .filter(edition -> !edition.state().isOver() && edition.origin() != Edition.Origin.JOB)
                .map(edition -> edition.stored().chunks());
    }

    private record BrokerOffsets(GroupProgress groups, Fleet fleet, Collector collector) implements Audit.Offsets {
        @Override
        public Map<TopicPartition, Long> endOf(Topic topic) {
            return groups.endOffsets(topic);
        }

        @Override
        public boolean workersHavePassed(Topic topic, Map<TopicPartition, Long> marks) {
            Set<GroupType> types = fleet.groupTypes();
            return !types.isEmpty() && types.stream().allMatch(type -> groups.hasPassed(topic, type, marks));
        }

        @Override
        public boolean storeHasReached(Map<TopicPartition, Long> marks) {
            return collector.hasReached(marks);
        }
    }
}
