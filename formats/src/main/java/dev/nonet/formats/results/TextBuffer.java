package dev.nonet.formats.results;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** UTF-8 text that grows. Unlike {@link java.io.ByteArrayOutputStream} it takes no lock for each write. */
final class TextBuffer extends OutputStream {
    private byte[] bytes;
    private int length;

    TextBuffer(int expectedLength) {
        bytes = new byte[expectedLength];
    }

    /** Adds {@code count} bytes for the caller to fill in {@link #array}, and returns where they start. */
    int extend(int count) {
        if (length + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, length + count));
        }
        length += count;
        return length - count;
    }

    byte[] array() {
        return bytes;
    }

    @Override
    public void write(int symbol) {
        int at = extend(1);
        bytes[at] = (byte) symbol;
    }

    @Override
    public void write(byte[] text, int offset, int count) {
        int at = extend(count);
        System.arraycopy(text, offset, bytes, at, count);
    }

    void add(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        write(encoded, 0, encoded.length);
    }

    void addNatural(long number) {
        int digits = 1;
        for (long rest = number; rest >= 10; rest /= 10) {
            digits++;
        }
        int at = extend(digits);
        for (long rest = number; digits > 0; rest /= 10) {
            bytes[at + --digits] = (byte) ('0' + rest % 10);
        }
    }

    byte[] toBytes() {
        return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
    }
}
