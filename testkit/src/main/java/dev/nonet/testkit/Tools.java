package dev.nonet.testkit;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** Programs that some tests need and the build does not. Nothing is ever downloaded. */
public final class Tools {
    private Tools() {}

    /**
     * The program that {@code -Dnonet.NAME} gives, or else the first on the PATH under any of its names. Where there is
     * none the calling test is skipped, or fails if {@code -Dnonet.requireTools=true}.
     */
    public static Path find(String name, String... otherNames) {
        String setting = System.getProperty("nonet." + name, "");
        Stream<Path> candidates = setting.isEmpty()
                ? Stream.concat(Stream.of(name), Stream.of(otherNames)).flatMap(Tools::onPath)
                : Stream.of(Path.of(setting));
        Optional<Path> found = candidates
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
        String absent = "no " + name + (setting.isEmpty() ? " on the PATH" : " at " + setting)
                + "; install it, or name it with -Dnonet." + name + "=FILE";
        return found.orElseGet(() -> Boolean.getBoolean("nonet.requireTools") ? fail(absent) : abort(absent));
    }

    private static Stream<Path> onPath(String name) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, name).toAbsolutePath());
    }
}
