package dev.nonet.messaging.packed;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.nonet.formats.TextColumn;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads what {@link SectionWriter} wrote, one section at a time, and checks each. */
final class Sections {
    private record Entry(int offset, int length, int checksum, CodeRange range) {}

    private final ByteRun run;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    Sections(ByteRun run, int start) throws IOException {
        this.run = run;
        ByteBuffer head = run.read(start, SectionWriter.HEAD_LENGTH);
        byte[] bytes = toArray(run.read(start + SectionWriter.HEAD_LENGTH, head.getInt()));
        if (bytes.length == 0 || SectionWriter.checksum(ByteBuffer.wrap(bytes)) != head.getInt()) {
            throw run.damage("its directory fails its checksum");
        }
        DataInputStream directory = new DataInputStream(new ByteArrayInputStream(bytes));
        for (int offset = start + SectionWriter.HEAD_LENGTH + bytes.length; directory.available() > 0; ) {
            String name = directory.readUTF();
            Entry entry = new Entry(
                    offset,
                    directory.readInt(),
                    directory.readInt(),
                    new CodeRange(directory.readLong(), directory.readLong()));
            entries.put(name, entry);
            offset += entry.length();
        }
    }

    boolean has(String name) {
        return entries.containsKey(name);
    }

    /** What follows the prefix in the names that have it, in the order of writing. */
    List<String> namesAfter(String prefix) {
        return entries.keySet().stream()
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()))
                .toList();
    }

    CodeRange range(String name) {
        Entry entry = entries.get(name);
        return entry == null ? CodeRange.EMPTY : entry.range();
    }

    byte[] bytes(String name) throws IOException {
        return toArray(view(name));
    }

    /** See {@link ByteRun#read}. */
    ByteBuffer view(String name) throws IOException {
        Entry entry = entries.get(name);
        if (entry == null) {
            throw run.damage("it has no section '" + name + "'");
        }
        ByteBuffer bytes = run.read(entry.offset(), entry.length());
        if (SectionWriter.checksum(bytes.slice()) != entry.checksum()) {
            throw run.damage("its section '" + name + "' fails its checksum");
        }
        return bytes;
    }

    /** Puts the texts of the slots from {@code from} up to {@code to} at the start of {@code target}. */
    TextColumn texts(String name, int from, int to, TextColumn target) throws IOException {
        if (has(name)) {
            try (JsonParser array = SectionWriter.CBOR.createParser(bytes(name))) {
                array.nextToken();
                for (int slot = 0; slot < to && array.nextToken() == JsonToken.VALUE_STRING; slot++) {
                    if (slot >= from) {
                        target.set(slot - from, array.getText());
                    }
                }
            }
        }
        return target;
    }

    /** The codes of the slots from {@code from} up to {@code to}, of {@code size} in all. */
    long[] codes(String name, int from, int to, int size) throws IOException {
        long[] codes = new long[to - from];
        if (!has(name)) {
            Arrays.fill(codes, CodeRange.ABSENT);
            return codes;
        }
        byte[] bytes = bytes(name);
        Arrays.fill(codes, ByteBuffer.wrap(bytes).getLong());
        for (int plane = Long.BYTES, shift = 0; plane < bytes.length; plane += size, shift += Byte.SIZE) {
            for (int slot = from; slot < to; slot++) {
                codes[slot - from] += (bytes[plane + slot] & 0xFFL) << shift;
            }
        }
        return codes;
    }

    void checkAll() throws IOException {
        for (String name : entries.keySet()) {
            view(name);
        }
    }

    /** Copies only a part of an array. What comes from a file is a whole one. */
    private static byte[] toArray(ByteBuffer view) {
        return view.array().length == view.limit()
                ? view.array()
                : Arrays.copyOfRange(view.array(), view.arrayOffset(), view.arrayOffset() + view.limit());
    }
}
