package dev.nonet.formats.internal.container;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import dev.nonet.formats.internal.cells.Ascii;
import dev.nonet.formats.internal.collect.ReportBuilder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A whole file's text as UTF-8: the one place where an encoding is chosen, by one call to ICU. The call waits for the
 * first byte that is not ASCII, since up to there the encodings agree. So a pipe needs no copy, however late its first
 * accent comes, and plain text passes through untouched.
 */
final class Utf8Stream extends BlockStream {
    private static final int SAMPLE_BYTES = 1 << 15;

    /** Below this, ICU says only that nothing speaks against an encoding. */
    private static final int LEAST_CONFIDENCE = 25;

    private final InputStream in;
    private final ReportBuilder report;
    private boolean started;
    private @Nullable InputStream decoded;

    Utf8Stream(InputStream in, ReportBuilder report) {
        this.in = in;
        this.report = report;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (decoded == null) {
            int count = in.readNBytes(target, offset, length);
            if (Ascii.isAscii(target, offset, count) && (started || !hasZero(target, offset, count))) {
                started = true;
                return count == 0 && length > 0 ? -1 : count;
            }
            byte[] sample = Arrays.copyOfRange(target, offset, offset + count + SAMPLE_BYTES);
            decoded = Decoder.decode(
                    Arrays.copyOf(sample, count + in.readNBytes(sample, count, SAMPLE_BYTES)), in, report);
        }
        return decoded.read(target, offset, length);
    }

    /** As UTF-16 has from its start, though every byte of it may be ASCII. */
    private static boolean hasZero(byte[] bytes, int offset, int count) {
        return new String(bytes, offset, count, StandardCharsets.ISO_8859_1).indexOf(0) >= 0;
    }

    /** A class of its own, so that the libraries load only for text that needs them. */
    private static final class Decoder {
        /** ICU's guesses among the legacy code pages need prose; it takes a lone "café" for Polish. */
        static InputStream decode(byte[] sample, InputStream rest, ReportBuilder report) throws IOException {
            Charset charset = Charset.forName(Arrays.stream(
                            new CharsetDetector().setText(sample).detectAll())
                    .filter(match -> match.getName().startsWith("UTF") && match.getConfidence() >= LEAST_CONFIDENCE)
                    .map(CharsetMatch::getName)
                    .findFirst()
                    .orElse("windows-1252"));
            report.encoding(charset.name());
            InputStream all = new SequenceInputStream(new ByteArrayInputStream(sample), rest);
            return charset.equals(UTF_8)
                    ? all
                    : ReaderInputStream.builder()
                            .setReader(new InputStreamReader(all, charset))
                            .setCharset(UTF_8)
                            .get();
        }
    }
}
