package dev.nonet.messaging;

import dev.nonet.formats.results.Analysis;
import java.nio.ByteBuffer;
import java.util.Set;

/**
 * A piece of an uploaded file. The pieces of one file are sent in order.
 *
 * @param offset where {@code bytes} stand in the file
 * @param size of the whole file
 */
public record UploadPart(Drop drop, String name, Set<Analysis> analyses, long offset, long size, ByteBuffer bytes)
        implements Message {
    @Override
    public Topic topic() {
        return Topic.UPLOADS;
    }

    @Override
    public String key() {
        return drop.collection();
    }
}
