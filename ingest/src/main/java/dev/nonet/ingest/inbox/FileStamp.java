package dev.nonet.ingest.inbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.TimeUnit;

/** What changes when a file is written to, and stays when it is moved. */
public record FileStamp(long size, long modifiedMicros) {
    public static FileStamp of(BasicFileAttributes attributes) {
        return new FileStamp(attributes.size(), attributes.lastModifiedTime().to(TimeUnit.MICROSECONDS));
    }

    public static FileStamp of(Path file) throws IOException {
        return of(Files.readAttributes(file, BasicFileAttributes.class));
    }

    /** False if the file has changed or is gone. */
    public boolean matches(Path file) throws IOException {
        try {
            return equals(of(file));
        } catch (NoSuchFileException gone) {
            return false;
        }
    }
}
