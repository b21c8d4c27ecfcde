package dev.nonet.cli.service;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.nonet.cli.common.HelpHeading;
import dev.nonet.cli.common.RequestException;
import dev.nonet.messaging.GroupType;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.KafkaSettings;
import dev.nonet.messaging.kafka.UnreachableException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Option;

/** How a service that runs alone reaches Kafka. */
@HelpHeading("More about Kafka")
final class KafkaOptions {
    private static final Logger LOG = LoggerFactory.getLogger(KafkaOptions.class);
    private static final Duration PAUSE_BETWEEN_ATTEMPTS = Duration.ofSeconds(1);

    enum Group {
        AUTO,
        SHARE,
        CLASSIC;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @HelpHeading(HelpHeading.FIRST)
    @Option(
            names = "--kafka",
            paramLabel = "HOST:PORT",
            description = "Brokers, with commas between. Default: those of --kafka-config, or 127.0.0.1:9092.")
    private @Nullable String servers;

    @Option(
            names = "--kafka-config",
            paramLabel = "FILE",
            description = "Properties for every Kafka client: TLS, SASL, anything.")
    private @Nullable Path properties;

    @Option(
            names = "--topic-prefix",
            paramLabel = "NAME",
            description = "Starts the name of each topic and group. Default: nonet.")
    private String prefix = KafkaSettings.DEFAULT_PREFIX;

    @Option(
            names = "--partitions",
            paramLabel = "N",
            description = "For new work topics. Default: 1 with share groups, 32 with classic ones; 8 for requests.")
    private @Nullable Integer partitions;

    @Option(
            names = "--replication",
            paramLabel = "N",
            description = "For new topics. Default: 3, or as many as there are brokers.")
    private @Nullable Integer replication;

    @Option(
            names = "--group-type",
            paramLabel = "TYPE",
            description = "How workers share chunks: share, classic, or auto (the default) to ask the broker.")
    private Group group = Group.AUTO;

    @Option(
            names = "--wait-for-kafka",
            description = "Wait for a broker for as long as it takes. Default: give up after 15 seconds.")
    private boolean waitsForBroker;

    Cluster connect() throws IOException {
        KafkaSettings settings = settings();
        for (boolean isFirst = true; ; isFirst = false) {
            try {
                return Cluster.connect(settings);
            } catch (UnreachableException e) {
                if (!waitsForBroker) {
                    throw e;
                } else if (isFirst) {
                    LOG.warn("{}; waiting for it", e.getMessage());
                }
                Uninterruptibles.sleepUninterruptibly(PAUSE_BETWEEN_ATTEMPTS);
            }
        }
    }

    private KafkaSettings settings() throws IOException {
        if (!prefix.matches("[\\w.-]{1,200}")) {
            throw new RequestException("--topic-prefix may hold only letters, digits, dots, dashes and underscores");
        }
        Map<String, String> client = PropertiesFile.read(properties);
        return new KafkaSettings(
                servers != null ? servers : client.getOrDefault("bootstrap.servers", "127.0.0.1:9092"),
                client,
                prefix,
                positive("--partitions", partitions),
                positive("--replication", replication),
                group == Group.AUTO ? Optional.empty() : Optional.of(GroupType.valueOf(group.name())));
    }

    /** What the services of one pipeline must agree on, for an operator to compare. */
    String describe(Cluster cluster) {
        return "using Kafka at " + cluster.servers() + " with the topic prefix " + prefix;
    }

    private static OptionalInt positive(String option, @Nullable Integer value) {
        if (value == null) {
            return OptionalInt.empty();
        }
        RequestException.requireBetween(1, Short.MAX_VALUE, option, value);
        return OptionalInt.of(value);
    }
}
