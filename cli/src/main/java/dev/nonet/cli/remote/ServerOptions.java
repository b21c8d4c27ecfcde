package dev.nonet.cli.remote;

import dev.nonet.cli.common.FromEnvironment;
import dev.nonet.cli.common.HelpHeading;
import dev.nonet.cli.common.RequestException;
import java.net.URI;
import java.net.URISyntaxException;
import picocli.CommandLine.Option;

/** Which server to ask. */
@HelpHeading("Server")
final class ServerOptions implements FromEnvironment {
    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "Of the dashboard. Default: NONET_URL, or else http://127.0.0.1:8080.")
    private String url = "http://127.0.0.1:8080";

    @Option(
            names = "--token",
            paramLabel = "SECRET",
            description = "If the server has one. Better set as NONET_TOKEN, which ps does not list.")
    private String token = "";

    Connection connect() {
        if (!token.strip().matches("[ -~]*")) {
            throw new RequestException("the token may hold only printable ASCII characters");
        }
        return new Connection(address(), token.strip());
    }

    private String address() {
        String address = (url.contains("://") ? url : "http://" + url).replaceFirst("/+$", "");
        RequestException wrong =
                new RequestException("--url must be an address such as http://127.0.0.1:8080, not '" + url + "'");
        try {
            URI parts = new URI(address);
            if (parts.getHost() == null || parts.getPort() > 0xFFFF || !address.matches("(?i)https?://[^?#@]+")) {
                throw wrong;
            }
            return address;
        } catch (URISyntaxException e) {
            throw wrong;
        }
    }
}
