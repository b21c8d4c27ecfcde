package dev.nonet.ingest;

import dev.nonet.messaging.Topic;
import dev.nonet.messaging.UndecodableException;
import dev.nonet.messaging.UploadPart;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.Consumers;
import dev.nonet.messaging.kafka.KafkaRecords;
import dev.nonet.messaging.service.Loop;
import java.io.IOException;
import java.util.Map;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** Takes from Kafka the parts of the files that the results service was sent over HTTP. */
final class UploadReceiver implements AutoCloseable {
    private final Cluster cluster;
    private final UploadAssembler assembler;
    private final Consumer<String, byte[]> consumer;
    private final Loop loop;

    UploadReceiver(Cluster cluster, UploadAssembler assembler) {
        this.cluster = cluster;
        this.assembler = assembler;
        consumer = cluster.consumers().newGroupMember(Topic.UPLOADS, 1);
        loop = Loop.start("uploads", this::receive);
    }

    String trouble() {
        return loop.trouble();
    }

    @Override
    public void close() {
        loop.close();
        consumer.close(CloseOptions.timeout(Consumers.LEAVING_TIME));
    }

    private void receive() throws IOException {
        for (ConsumerRecord<String, byte[]> record : consumer.poll(Loop.IDLE_POLL)) {
            TopicPartition partition = new TopicPartition(record.topic(), record.partition());
            boolean wasLast = false;
            try {
                wasLast = assembler.append(KafkaRecords.decode(record, UploadPart.class));
            } catch (UndecodableException e) {
                cluster.publish(KafkaRecords.undecodable(record, e));
            } catch (IOException e) {
                consumer.seek(partition, record.offset());
                throw e;
            }
            consumer.commitSync(Map.of(partition, new OffsetAndMetadata(record.offset() + 1)));
            if (wasLast) {
                cluster.topics().discardBefore(partition, record.offset() + 1);
            }
        }
    }
}
