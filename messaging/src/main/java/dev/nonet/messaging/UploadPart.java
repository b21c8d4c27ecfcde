package dev.nonet.messaging;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.ByteBuffer;

/**
 * A part of an uploaded file. The parts of one file are sent in order.
 *
 * @param offset where {@code bytes} stand in the file
 * @param size of the whole file
 */
public record UploadPart(
        Drop drop, String name, @JsonUnwrapped Instructions instructions, long offset, long size, ByteBuffer bytes)
        implements DropMessage {
    @Override
    public Topic topic() {
        return Topic.UPLOADS;
    }

    /** An ingest of format 1 would read the file with its older reader. */
    @Override
    public int format() {
        return 2;
    }
}
