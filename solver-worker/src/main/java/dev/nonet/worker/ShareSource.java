package dev.nonet.worker;

import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.consumer.AcknowledgeType;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ShareConsumer;

/** Chunks from a share group, in which the broker locks each record for the member that took it. */
final class ShareSource implements ChunkSource {
    private static final int POLLS_FOR_RENEWAL = 6;

    private final ShareConsumer<String, byte[]> consumer;
    private final List<ConsumerRecord<String, byte[]>> held = new ArrayList<>();

    ShareSource(ShareConsumer<String, byte[]> consumer) {
        this.consumer = consumer;
    }

    @Override
    public List<ConsumerRecord<String, byte[]>> take() {
        consumer.poll(POLL_TIME).forEach(held::add);
        return List.copyOf(held);
    }

    /** A renewed record comes back from a later poll, and only then can it be acknowledged again. */
    @Override
    public void keep() {
        List<ConsumerRecord<String, byte[]>> renewed = List.copyOf(held);
        acknowledgeHeld(AcknowledgeType.RENEW);
        for (int poll = 0; poll < POLLS_FOR_RENEWAL && held.isEmpty() && !renewed.isEmpty(); poll++) {
            for (ConsumerRecord<String, byte[]> record : consumer.poll(POLL_TIME)) {
                if (renewed.stream().anyMatch(own -> isSame(own, record))) {
                    held.add(record);
                } else {
                    // The lock had run out, so the poll fetched new work, which must not wait for this member.
                    consumer.acknowledge(record, AcknowledgeType.RELEASE);
                    consumer.commitAsync();
                    poll = POLLS_FOR_RENEWAL;
                }
            }
        }
    }

    /** The acknowledgements travel with the next poll, or with the closing. */
    @Override
    public void finish() {
        acknowledgeHeld(AcknowledgeType.ACCEPT);
    }

    @Override
    public void close() {
        consumer.close(CLOSE_TIME);
    }

    private void acknowledgeHeld(AcknowledgeType type) {
        held.forEach(record -> consumer.acknowledge(record, type));
        held.clear();
    }

    private static boolean isSame(ConsumerRecord<?, ?> one, ConsumerRecord<?, ?> other) {
        return one.partition() == other.partition() && one.offset() == other.offset();
    }
}
