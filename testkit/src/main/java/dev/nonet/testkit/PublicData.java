package dev.nonet.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Public puzzle collections, which are kept outside the project in the folder that {@code -Dnonet.data} names. */
public final class PublicData {
    private PublicData() {}

    /** A file or folder of the public data. Skips the calling test where there is no such data. */
    public static Path path(String name) {
        Path folder = Path.of(System.getProperty("nonet.data", "public-data"));
        assumeTrue(Files.isDirectory(folder), () -> "no public data at " + folder + "; set -Dnonet.data");
        return folder.resolve(name).normalize();
    }
}
