package dev.nonet.cli.service;

import dev.nonet.cli.common.HelpHeading;
import dev.nonet.messaging.service.Metrics;
import dev.nonet.messaging.service.StatusEndpoint;
import java.io.IOException;
import picocli.CommandLine.Option;

/** Where ingest and workers serve {@code /health} and {@code /metrics}. */
@HelpHeading("Health and metrics")
final class StatusOptions {
    @Option(names = "--port", paramLabel = "N", description = "For /health and /metrics. Default: a free one.")
    private int port;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "To listen on. Default: 127.0.0.1.")
    private String host = Addresses.LOOPBACK;

    StatusEndpoint open(Metrics metrics) throws IOException {
        return new StatusEndpoint(Addresses.of(host, port), metrics);
    }

    String describe(StatusEndpoint endpoint) {
        return "health and metrics at " + Addresses.url(Addresses.of(host, port), endpoint.port());
    }
}
