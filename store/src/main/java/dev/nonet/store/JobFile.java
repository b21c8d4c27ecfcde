package dev.nonet.store;

import com.google.common.collect.AbstractIterator;
import dev.nonet.analysis.job.Job;
import dev.nonet.formats.RecordBatch;
import dev.nonet.messaging.Chunking;
import dev.nonet.messaging.packed.DamageException;
import dev.nonet.messaging.packed.RecordSections;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * A job and its parents, as the file that its collection's id is a hash of. Each batch fits in a message.
 *
 * <pre>
 * length 4 | the job's options as JSON | then for each batch of parents: length 4 | the packed records
 * </pre>
 */
public final class JobFile implements Closeable {
    private final Path path;
    private final DataInputStream in;
    private long bytesLeft;

    JobFile(Path path, long bytes) throws IOException {
        this.path = path;
        if (!Files.exists(path) || Files.size(path) != bytes) {
            throw damage("it is missing or cut short");
        }
        in = new DataInputStream(new BufferedInputStream(Files.newInputStream(path)));
        bytesLeft = bytes;
    }

    /** To be called once. Its methods throw {@link UncheckedIOException}. */
    public Iterator<RecordBatch> parents() throws IOException {
        nextBlock();
        return new AbstractIterator<>() {
            @Override
            protected @Nullable RecordBatch computeNext() {
                try {
                    return bytesLeft == 0 ? endOfData() : RecordSections.unpack(ByteBuffer.wrap(nextBlock()));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private byte[] nextBlock() throws IOException {
        int length = in.readInt();
        bytesLeft -= Integer.BYTES + (long) length;
        if (length < 0 || bytesLeft < 0) {
            throw damage("a batch runs past its end");
        }
        return in.readNBytes(length);
    }

    private DamageException damage(String cause) {
        return new DamageException(
                path + " is damaged: " + cause + "; delete the collection, and submit its job again");
    }

    /** Writes one. It is on disk once this is closed. */
    public static final class Writer implements Closeable {
        private final FileOutputStream file;
        private final DataOutputStream out;

        public Writer(Path path, Job job) throws IOException {
            file = new FileOutputStream(path.toFile());
            out = new DataOutputStream(new BufferedOutputStream(file));
            addBlock(CatalogTables.JSON.writeValueAsBytes(job.options()));
        }

        public void add(RecordBatch parents) throws IOException {
            for (byte[] run : Chunking.packed(parents, RecordSections::pack, bytes -> bytes.length)) {
                addBlock(run);
            }
        }

        @Override
        public void close() throws IOException {
            try (out) {
                out.flush();
                file.getFD().sync();
            }
        }

        private void addBlock(byte[] block) throws IOException {
            out.writeInt(block.length);
            out.write(block);
        }
    }
}
