package dev.nonet.formats.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.formats.internal.cells.Ascii;
import dev.nonet.formats.internal.collect.Limits;
import dev.nonet.formats.internal.collect.Records;
import dev.nonet.formats.internal.collect.Refusal;
import dev.nonet.formats.internal.collect.ReportBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts UTF-8 into lines at LF, CRLF or a bare CR.
 *
 * <pre>
 * buffer  | lines that were read | start ... end: bytes not yet read | free |
 * </pre>
 */
public final class ByteLines implements LineSource {
    private static final int BUFFER = 1 << 16;

    private final InputStream in;
    private final ReportBuilder report;
    private byte[] buffer = new byte[BUFFER];
    private int start;
    private int end;
    private boolean drained;
    private long number;

    public ByteLines(InputStream in, ReportBuilder report) {
        this.in = in;
        this.report = report;
    }

    @Override
    public void addPlainPuzzles(Records records) {
        while (start + FastLines.REACH <= end) {
            int lineEnd = FastLines.add(number + 1, buffer, start, records);
            if (lineEnd < 0) {
                return;
            }
            number++;
            start = lineEnd + (buffer[lineEnd] == '\r' && buffer[lineEnd + 1] == '\n' ? 2 : 1);
        }
    }

    @Override
    public @Nullable Line read() throws IOException {
        long dropped = 0;
        int length = lengthOfLine(0);
        // One byte beyond the line end shows whether an LF follows a CR.
        while (start + length + 1 >= end && !drained) {
            if (length > Limits.LINE_LENGTH) {
                dropped += length;
                start += length;
                length = 0;
            }
            if (dropped > Limits.ENDLESS_LINE) {
                throw new Refusal(tooLong("line " + (number + 1)));
            }
            refill();
            length = lengthOfLine(length);
        }
        if (start == end && dropped == 0) {
            return null;
        }
        Line line = dropped + length > Limits.LINE_LENGTH
                ? new Line(number + 1, "", List.of(), true)
                : Line.of(number + 1, decode(length));
        number++;
        int stop = start + length;
        start = Math.min(end, stop + (stop + 1 < end && buffer[stop] == '\r' && buffer[stop + 1] == '\n' ? 2 : 1));
        return line;
    }

    static String tooLong(String line) {
        return line + " is longer than the limit of " + (Limits.LINE_LENGTH >> 20) + " MB";
    }

    private int lengthOfLine(int known) {
        byte[] bytes = buffer;
        int at = start + known;
        while (at + Long.BYTES <= end && !hasLineEnd(Ascii.word(bytes, at))) {
            at += Long.BYTES;
        }
        while (at < end && bytes[at] != '\n' && bytes[at] != '\r') {
            at++;
        }
        return at - start;
    }

    /** Whether any of eight bytes is an LF or a CR. */
    private static boolean hasLineEnd(long word) {
        long feeds = word ^ ('\n' * Ascii.EACH_BYTE);
        long returns = word ^ ('\r' * Ascii.EACH_BYTE);
        return ((((feeds - Ascii.EACH_BYTE) & ~feeds) | ((returns - Ascii.EACH_BYTE) & ~returns)) & Ascii.EACH_SIGN)
                != 0;
    }

    private void refill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        if (end > buffer.length / 2) {
            buffer = Arrays.copyOf(buffer, 2 * buffer.length);
        }
        end += in.readNBytes(buffer, end, buffer.length - end);
        drained = end < buffer.length;
    }

    private String decode(int length) {
        String text = new String(buffer, start, length, UTF_8);
        report.noteIfUndecodable(number + 1, text);
        // Files that were joined keep their byte-order marks.
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
