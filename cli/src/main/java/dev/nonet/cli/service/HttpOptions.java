package dev.nonet.cli.service;

import dev.nonet.cli.common.HelpHeading;
import dev.nonet.cli.common.RequestException;
import dev.nonet.messaging.service.Ports;
import dev.nonet.results.http.HttpSettings;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** Where the dashboard and the API listen, and whom they answer. */
final class HttpOptions {
    private static final String ACCESS = "Access";

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "For the dashboard and the API; 0 for a free one. Default: 8080.")
    private int port = 8080;

    @HelpHeading(ACCESS)
    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "To listen on. Default: 127.0.0.1. Any but loopback needs a token.")
    private String host = Addresses.LOOPBACK;

    @HelpHeading(ACCESS)
    @Option(
            names = "--token",
            paramLabel = "SECRET",
            description =
                    "What API clients and the sign-in must show. Better set as NONET_TOKEN, which ps does not list.")
    private String token = "";

    @HelpHeading(ACCESS)
    @Option(
            names = "--read-token",
            paramLabel = "SECRET",
            description = "A second token, with which nothing can be changed. Better set as NONET_READ_TOKEN.")
    private String readToken = "";

    @HelpHeading(ACCESS)
    @Option(names = "--no-auth", description = "Listen beyond loopback with no token.")
    private boolean noAuth;

    @HelpHeading(ACCESS)
    @Option(
            names = "--allow-host",
            paramLabel = "NAME",
            split = ",",
            description = "A host name by which the server may be reached, besides addresses and localhost.")
    private List<String> hostNames = new ArrayList<>();

    @HelpHeading(ACCESS)
    @Option(names = "--upload-limit", paramLabel = "BYTES", description = "The largest upload. Default: 1 GiB.")
    private long uploadLimit = HttpSettings.DEFAULT_UPLOAD_LIMIT;

    /** Also checks that the port is free, so that the user hears of it before anything slow is started. */
    HttpSettings settings() throws IOException {
        InetSocketAddress address = Addresses.of(host, port);
        if (!address.getAddress().isLoopbackAddress() && token.isBlank() && !noAuth) {
            throw new RequestException(
                    "listening on " + host + " needs a token: set NONET_TOKEN, or pass --no-auth to let anyone in");
        } else if (!readToken.isBlank() && (token.isBlank() || token.strip().equals(readToken.strip()))) {
            throw new RequestException("--read-token needs a --token, and must differ from it");
        }
        RequestException.requireAtLeast(1, "--upload-limit", uploadLimit);
        Ports.requireFree(address);
        return new HttpSettings(
                address,
                Optional.of(token.strip()).filter(secret -> !secret.isEmpty()),
                Optional.of(readToken.strip()).filter(secret -> !secret.isEmpty()),
                hostNames.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(Collectors.toSet()),
                uploadLimit);
    }
}
