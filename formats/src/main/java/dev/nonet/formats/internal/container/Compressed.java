package dev.nonet.formats.internal.container;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdIOException;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.nonet.formats.internal.collect.Refusal;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.tukaani.xz.MemoryLimitException;
import org.tukaani.xz.XZInputStream;

/** One compressed stream, or several of one kind end to end. */
final class Compressed {
    /** Enough for {@code xz -9}. */
    private static final int XZ_DICTIONARY_MB = 64;

    /** The decoder's own limit: enough for {@code zstd -22} or {@code --long}. The window lies outside the heap. */
    private static final int ZSTD_WINDOW_MB = 128;

    /** Enough for {@code xz -6}, the default; layers that are deep inside others must not add up to the heap. */
    private static final int INNER_XZ_DICTIONARY_MB = 8;

    private static final int OUTER_LAYERS = 2;

    /** What the xz decoder needs beside its dictionary. */
    private static final int XZ_DECODER_MB = 2;

    enum Method {
        GZIP,
        XZ,
        BZIP2,
        ZSTD
    }

    private Compressed() {}

    static void read(Method method, Content content, Unpacker unpacker) throws IOException {
        String name = method.name().toLowerCase(Locale.ROOT);
        HeaderLimit packed = new HeaderLimit(content.stream(), name);
        InputStream buffered = new BufferedInputStream(packed, 1 << 16);
        try (InputStream library = unpacker.guard.unpacking(name, () -> open(method, buffered, unpacker.depth()))) {
            InputStream unpacked = unpacker.guard.unpacked(name, packed::renew, library);
            unpacker.readInner(unpacked);
            // The checksum stands at the very end.
            unpacked.transferTo(OutputStream.nullOutputStream());
        } catch (Refusal refusal) {
            throw explained(refusal, unpacker.depth());
        }
        unpacker.records.report().container(name);
    }

    private static int xzDictionaryMb(int depth) {
        return depth <= OUTER_LAYERS ? XZ_DICTIONARY_MB : INNER_XZ_DICTIONARY_MB;
    }

    /** Sound data that needs too much memory is not damaged. */
    private static Refusal explained(Refusal refusal, int depth) {
        Throwable cause = refusal.getCause();
        if (cause instanceof MemoryLimitException) {
            return pastLimit("the xz dictionary", xzDictionaryMb(depth), "xz -6");
        } else if (cause instanceof ZstdIOException zstd
                && zstd.getErrorCode() == Zstd.errFrameParameterWindowTooLarge()) {
            return pastLimit("the zstd window", ZSTD_WINDOW_MB, "zstd without --long");
        }
        return refusal;
    }

    private static Refusal pastLimit(String what, int megabytes, String command) {
        return new Refusal(what + " is larger than the limit of " + megabytes + " MB; unpack the file, or pack it with "
                + command);
    }

    private static InputStream open(Method method, InputStream in, int depth) throws IOException {
        return switch (method) {
            case GZIP ->
                GzipCompressorInputStream.builder()
                        .setInputStream(in)
                        .setDecompressConcatenated(true)
                        .get();
            case BZIP2 -> new BZip2CompressorInputStream(in, true);
            case XZ -> new XZInputStream(in, (xzDictionaryMb(depth) + XZ_DECODER_MB) << 10);
            case ZSTD -> new ZstdInputStreamNoFinalizer(in);
        };
    }
}
