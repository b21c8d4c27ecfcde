package dev.nonet.messaging.packed;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.cbor.CBORFactory;
import com.fasterxml.jackson.dataformat.cbor.CBORGenerator;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import com.google.common.primitives.Longs;
import dev.nonet.formats.TextColumn;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * Joins named runs of bytes, for {@link Sections}. Stored data is in this form, so it must always stay readable.
 *
 * <pre>
 * whole      the directory's length in 4 bytes and its CRC-32C in 4; the directory; the sections, end to end
 * directory  for each section: its name; its length and its CRC-32C, in 4 bytes each; its CodeRange, in 16
 * texts      a CBOR array, which ends with the last text that is not empty
 * codes      the least code in 8 bytes; then, a byte plane at a time, what each code has above it.
 *            Codes that are all equal take no planes, and codes within 255 of each other take one.
 * </pre>
 */
final class SectionWriter {
    static final CBORFactory CBOR = CBORFactory.builder()
            .enable(CBORGenerator.Feature.LENIENT_UTF_ENCODING)
            .build();
    static final int HEAD_LENGTH = 2 * Integer.BYTES;

    private final ByteArrayDataOutput directory = ByteStreams.newDataOutput();
    private final List<byte[]> sections = new ArrayList<>();

    void addBytes(String name, byte[] bytes) {
        add(name, bytes, CodeRange.EMPTY);
    }

    /** An unused column takes no section. */
    void addTexts(String name, TextColumn texts) {
        if (texts.extent() == 0) {
            return;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator array = CBOR.createGenerator(bytes)) {
            array.writeStartArray();
            for (int slot = 0; slot < texts.extent(); slot++) {
                array.writeString(texts.get(slot));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        addBytes(name, bytes.toByteArray());
    }

    /** A column whose codes are all absent takes no section. */
    void addCodes(String name, long[] codes) {
        CodeRange range = CodeRange.of(codes);
        if (range.isEmpty()) {
            return;
        }
        long base = Longs.min(codes);
        int planes = (Long.SIZE - Long.numberOfLeadingZeros(range.most() - base) + Byte.SIZE - 1) / Byte.SIZE;
        byte[] bytes = new byte[Long.BYTES + planes * codes.length];
        ByteBuffer.wrap(bytes).putLong(base);
        for (int plane = 0, at = Long.BYTES; plane < planes; plane++) {
            for (long code : codes) {
                bytes[at++] = (byte) ((code - base) >> (Byte.SIZE * plane));
            }
        }
        add(name, bytes, range);
    }

    /** The whole, after {@code prefix}. */
    byte[] toBytes(byte[] prefix) {
        byte[] entries = directory.toByteArray();
        int length = sections.stream().mapToInt(section -> section.length).sum();
        ByteBuffer whole = ByteBuffer.allocate(prefix.length + HEAD_LENGTH + entries.length + length);
        whole.put(prefix)
                .putInt(entries.length)
                .putInt(checksum(ByteBuffer.wrap(entries)))
                .put(entries);
        sections.forEach(whole::put);
        return whole.array();
    }

    static int checksum(ByteBuffer bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes);
        return (int) checksum.getValue();
    }

    private void add(String name, byte[] bytes, CodeRange range) {
        directory.writeUTF(name);
        directory.writeInt(bytes.length);
        directory.writeInt(checksum(ByteBuffer.wrap(bytes)));
        directory.writeLong(range.least());
        directory.writeLong(range.most());
        sections.add(bytes);
    }
}
