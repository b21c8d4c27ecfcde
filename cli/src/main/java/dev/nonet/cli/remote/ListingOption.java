package dev.nonet.cli.remote;

import dev.nonet.cli.common.Terminal;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** {@code --json}, for every command that starts or changes collections. */
final class ListingOption {
    @Option(names = "--json", description = "Print {\"collections\": [...]}, as the API lists them.")
    private boolean json;

    boolean isAsked() {
        return json;
    }

    /** Prints nothing unless it is asked for. */
    void print(List<RemoteCollection> collections, Terminal terminal) throws IOException {
        if (json) {
            Json.print(
                    Map.of(
                            "collections",
                            collections.stream().map(RemoteCollection::document).toList()),
                    terminal);
        }
    }
}
