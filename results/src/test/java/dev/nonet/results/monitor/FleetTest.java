package dev.nonet.results.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.messaging.GroupType;
import dev.nonet.messaging.Heartbeat;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FleetTest {
    private static final Optional<Heartbeat.Worker> WORKER =
            Optional.of(new Heartbeat.Worker(1, "scalar", GroupType.SHARE, 0));
    private static final String NO_WORKER =
            "no worker is running; start nonet worker with the same --kafka and --topic-prefix as results";
    private static final String NO_INGEST =
            "ingest is not running; start nonet ingest with the same --kafka and --topic-prefix as results";

    private long second;
    private final InstantSource time = () -> Instant.ofEpochSecond(second);
    private final Fleet fleet = new Fleet(time.withZone(ZoneOffset.UTC));

    @Test
    void aServiceThatWasNeverHeardMayBeInAnotherPipeline() {
        assertThat(fleet.obstacle(true)).hasValue(NO_WORKER);
        assertThat(fleet.obstacle(false)).hasValue(NO_INGEST);
    }

    @Test
    void frozenServicesAreNotTakenForOnesThatWereNeverStarted() {
        beat("first", false);
        assertThat(fleet.obstacle(true)).isEmpty();

        second += 11;
        assertThat(fleet.obstacle(true))
                .hasValue("the workers have fallen silent: killed, frozen, or cut off from Kafka");
        assertThat(fleet.obstacle(false)).hasValue("ingest has fallen silent: killed, frozen, or cut off from Kafka");

        beat("first", false);
        assertThat(fleet.obstacle(true)).isEmpty();
    }

    @Test
    void servicesThatWereStoppedAreNotSilentThoughTheOnesBeforeThemWereKilled() {
        beat("killed", false);
        second += 11;
        beat("stopped", false);
        beat("stopped", true);

        assertThat(fleet.obstacle(true)).hasValue(NO_WORKER);
        assertThat(fleet.obstacle(false)).hasValue(NO_INGEST);
    }

    @Test
    void reportedTroubleNamesTheKindOfService() {
        beat("first", false);
        fleet.hear(new Heartbeat("pid7", 0, 0, List.of(), Optional.empty(), "the disk is full", false));

        assertThat(fleet.obstacle(true)).hasValue("ingest pid7 reports: the disk is full");
    }

    private void beat(String run, boolean leaving) {
        fleet.hear(new Heartbeat(run + "-worker", 0, 0, List.of(), WORKER, "", leaving));
        fleet.hear(new Heartbeat(run + "-ingest", 0, 0, List.of(), Optional.empty(), "", leaving));
    }
}
