package dev.nonet.messaging.service;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Keeps a second process out of a folder. The system lifts the lock however this process ends. */
public final class FolderLock implements AutoCloseable {
    private final FileChannel channel;

    /** Creates the folder if it must. {@code description} names it for the user: {@code the inbox /srv/inbox}. */
    public FolderLock(Path folder, String description) throws IOException {
        try {
            Files.createDirectories(folder);
        } catch (FileAlreadyExistsException e) {
            throw new IOException("cannot use " + description + ": " + e.getFile() + " is not a folder", e);
        }
        channel = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!tryLock()) {
            channel.close();
            throw new IOException(description + " is in use by another Nonet");
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
