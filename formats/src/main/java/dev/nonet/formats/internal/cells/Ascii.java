package dev.nonet.formats.internal.cells;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Looks at text eight bytes at a time, for the checks that every line or row must pass. */
public final class Ascii {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    public static final long EACH_BYTE = 0x0101010101010101L;
    public static final long EACH_SIGN = 0x8080808080808080L;

    /** A shorter text is not worth copying. */
    private static final int SHORTEST_BY_WORDS = 16;

    private Ascii() {}

    /** The eight bytes from this place, with the first as the lowest. */
    public static long word(byte[] bytes, int at) {
        return (long) WORD.get(bytes, at);
    }

    /** {@link #isWithin} for the whole of ASCII, which takes no arithmetic. Every byte of a plain file passes here. */
    public static boolean isAscii(byte[] bytes, int offset, int count) {
        long signs = 0;
        int at = offset;
        for (; at + 4 * Long.BYTES <= offset + count; at += 4 * Long.BYTES) {
            signs |= (word(bytes, at) | word(bytes, at + Long.BYTES))
                    | (word(bytes, at + 2 * Long.BYTES) | word(bytes, at + 3 * Long.BYTES));
        }
        for (; at < offset + count; at++) {
            signs |= bytes[at];
        }
        return (signs & EACH_SIGN) == 0;
    }

    /** Whether every character lies in this range of ASCII, both ends included. */
    public static boolean isWithin(String text, char lowest, char highest) {
        if (text.length() < SHORTEST_BY_WORDS) {
            int signs = 0;
            for (int at = 0; at < text.length(); at++) {
                signs |= (text.charAt(at) - lowest) | (highest - text.charAt(at));
            }
            return signs >= 0;
        }
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        long signs = outside(bytes, bytes.length - Long.BYTES, lowest, highest);
        for (int at = 0; at < bytes.length - Long.BYTES; at += Long.BYTES) {
            signs |= outside(bytes, at, lowest, highest);
        }
        return (signs & EACH_SIGN) == 0;
    }

    /** Sets the sign of some byte if one of the eight is too low, too high or no ASCII. */
    private static long outside(byte[] bytes, int at, char lowest, char highest) {
        long word = word(bytes, at);
        return word | (word - lowest * EACH_BYTE) | (word + (Byte.MAX_VALUE - highest) * EACH_BYTE);
    }
}
