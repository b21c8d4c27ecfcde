package dev.nonet.ingest;

import static dev.nonet.testkit.Samples.A;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.nonet.messaging.Chunk;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.Progress;
import dev.nonet.messaging.Topic;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class IntakeQueuesTest {
    private static final int SENT_AT_ONCE = 8;

    @Test
    void filesThatWaitTheirTurnAreAnnouncedAndHoldUpNoShortOrCancelledOne(@TempDir Path folder) throws Exception {
        IngestParts parts = new IngestParts(folder);
        CountDownLatch brokerIsFree = new CountDownLatch(1);
        parts.onSend = message -> {
            if (message.topic() == Topic.PUZZLES) {
                Uninterruptibles.awaitUninterruptibly(brokerIsFree);
            }
        };
        try (IntakeQueues queues = new IntakeQueues(parts.intake)) {
            for (int file = 0; file < SENT_AT_ONCE + 2; file++) {
                queues.add(parts.drop(file + ".txt", (A + "\n").repeat(300 + file)));
            }
            until(() ->
                    queues.unannounced().isEmpty() && parts.sent(Chunk.class).size() == SENT_AT_ONCE);
            Set<Drop> waiting = new HashSet<>();
            parts.sent(Manifest.class).forEach(manifest -> waiting.add(manifest.drop()));
            parts.sent(Chunk.class).forEach(chunk -> waiting.remove(chunk.drop()));
            assertThat(waiting).hasSize(2);

            Drop cancelled = List.copyOf(waiting).get(0);
            parts.end(cancelled, Progress.Outcome.CANCELLED);
            queues.skipTurn(cancelled);
            queues.add(parts.drop("short.txt", A + "\n"));
            until(() -> parts.file("done/short.txt").toFile().exists()
                    && parts.file("failed").toFile().exists());

            brokerIsFree.countDown();
            until(queues::isEmpty);
            assertThat(parts.sent(Chunk.class))
                    .extracting(Chunk::drop)
                    .hasSize(SENT_AT_ONCE + 2)
                    .doesNotContain(cancelled);
        }
    }

    private static void until(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(5);
        }
    }
}
