package dev.nonet.messaging.kafka;

import static dev.nonet.messaging.kafka.Futures.await;

import dev.nonet.messaging.GroupType;
import dev.nonet.messaging.Topic;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListShareGroupOffsetsSpec;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;

/** Asks the cluster how far the workers have come through a topic. Every call blocks on the broker. */
public final class GroupProgress {
    private final KafkaSettings settings;
    private final Admin admin;
    private final Topics topics;

    GroupProgress(KafkaSettings settings, Admin admin, Topics topics) {
        this.settings = settings;
        this.admin = admin;
        this.topics = topics;
    }

    public Map<TopicPartition, Long> endOffsets(Topic topic) {
        return offsets(topic, OffsetSpec.latest());
    }

    /** Whether no message before these offsets can reach a worker any more: each is finished, skipped or gone. */
    public boolean hasPassed(Topic topic, GroupType type, Map<TopicPartition, Long> marks) {
        Map<TopicPartition, Long> ends = endOffsets(topic);
        Map<TopicPartition, Long> passed = new HashMap<>(offsets(topic, OffsetSpec.earliest()));
        String group = settings.workerGroup(topic, type);
        if (type == GroupType.SHARE) {
            await(admin.listShareGroupOffsets(Map.of(group, new ListShareGroupOffsetsSpec()))
                            .partitionsToOffsetInfo(group))
                    .forEach((partition, state) -> {
                        // The stored start offset can trail the last acknowledgements, but the lag counts them.
                        if (state != null) {
                            boolean drained =
                                    state.lag().filter(lag -> lag <= 0).isPresent();
                            passed.merge(partition, drained ? Long.MAX_VALUE : state.startOffset(), Math::max);
                        }
                    });
        } else {
            await(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata())
                    .forEach((partition, committed) -> {
                        if (committed != null) {
                            passed.merge(partition, committed.offset(), Math::max);
                        }
                    });
        }
        // A log that now ends before its mark has lost its tail.
        return marks.entrySet().stream()
                .allMatch(mark -> passed.getOrDefault(mark.getKey(), 0L)
                        >= Math.min(mark.getValue(), ends.getOrDefault(mark.getKey(), 0L)));
    }

    private Map<TopicPartition, Long> offsets(Topic topic, OffsetSpec which) {
        Map<TopicPartition, OffsetSpec> request = new HashMap<>();
        topics.partitions(topic).forEach(partition -> request.put(partition, which));
        Map<TopicPartition, Long> offsets = new HashMap<>();
        await(admin.listOffsets(request).all()).forEach((partition, found) -> offsets.put(partition, found.offset()));
        return offsets;
    }
}
