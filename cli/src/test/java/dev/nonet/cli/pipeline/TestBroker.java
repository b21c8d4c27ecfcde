package dev.nonet.cli.pipeline;

import dev.nonet.cli.service.EmbeddedBroker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** One real broker for all the tests of a JVM, which keep apart by their topic prefixes. */
public final class TestBroker {
    private static String address;

    private TestBroker() {}

    public static synchronized String address() {
        if (address == null) {
            try {
                Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "broker");
                address = new EmbeddedBroker(folder, 0, Map.of()).address();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return address;
    }
}
