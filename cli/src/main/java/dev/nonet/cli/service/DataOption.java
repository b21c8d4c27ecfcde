package dev.nonet.cli.service;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The data folder. The broker and the store have a part each, so {@code up} and the separate services can share one. */
final class DataOption {
    @Option(names = "--data", paramLabel = "DIR", description = "Where everything is kept. Default: ./nonet-data.")
    private Path folder = Path.of("nonet-data");

    Path folder() {
        return folder;
    }

    Path logOf(String command) {
        return folder.resolve("logs").resolve(command + ".log");
    }
}
