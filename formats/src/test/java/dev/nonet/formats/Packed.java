package dev.nonet.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** Makes archives and compressed files. */
public final class Packed {
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Entry(String name, byte[] bytes) {
        public Entry(String name, String text) {
            this(name, text.getBytes(UTF_8));
        }
    }

    @FunctionalInterface
    public interface Writing {
        void to(OutputStream out) throws IOException;
    }

    private Packed() {}

    /** By the method gz, xz, bzip2 or zstd. */
    public static byte[] compressed(String method, Writing content) {
        return bytes(out -> {
            try (OutputStream packer = new CompressorStreamFactory().createCompressorOutputStream(method, out)) {
                content.to(packer);
            }
        });
    }

    public static byte[] compressed(String method, byte[] content) {
        return compressed(method, out -> out.write(content));
    }

    public static byte[] zip(List<Entry> entries) {
        return bytes(out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                for (Entry entry : entries) {
                    zip.putNextEntry(new ZipEntry(entry.name()));
                    zip.write(entry.bytes());
                }
            }
        });
    }

    public static byte[] tar(List<Entry> entries) {
        return bytes(out -> {
            try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out, "UTF-8")) {
                for (Entry entry : entries) {
                    TarArchiveEntry header = new TarArchiveEntry(entry.name());
                    header.setSize(entry.bytes().length);
                    tar.putArchiveEntry(header);
                    tar.write(entry.bytes());
                    tar.closeArchiveEntry();
                }
            }
        });
    }

    public static byte[] bytes(Writing writing) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            writing.to(out);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return out.toByteArray();
    }
}
