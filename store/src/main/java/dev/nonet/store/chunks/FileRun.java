package dev.nonet.store.chunks;

import dev.nonet.messaging.packed.ByteRun;
import dev.nonet.messaging.packed.DamageException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** The bytes of an open chunk file from one place on. */
record FileRun(Path file, FileChannel channel, long start, int length) implements ByteRun {
    @Override
    public ByteBuffer read(int offset, int count) throws IOException {
        if (count < 0 || count > length - offset) {
            throw damage("a part runs past its end");
        }
        ByteBuffer bytes = ByteBuffer.allocate(count);
        while (bytes.hasRemaining()) {
            if (channel.read(bytes, start + offset + bytes.position()) < 0) {
                throw damage("the file is cut short");
            }
        }
        return bytes.flip();
    }

    @Override
    public DamageException damage(String cause) {
        return new DamageException(file + " is damaged in the chunk at byte " + start + ": " + cause
                + "; restore a backup, or delete the collection and add its file again");
    }
}
