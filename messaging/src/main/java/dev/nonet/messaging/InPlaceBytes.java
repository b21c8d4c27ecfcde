package dev.nonet.messaging;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.dataformat.cbor.CBORParser;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Leaves a chunk's bytes where they stand in its message. Jackson would copy them twice. */
final class InPlaceBytes extends JsonDeserializer<ByteBuffer> {
    /** The attribute that holds the array which is being parsed. */
    static final String MESSAGE = "message";

    @Override
    public ByteBuffer deserialize(JsonParser in, DeserializationContext context) throws IOException {
        if (in instanceof CBORParser && context.getAttribute(MESSAGE) instanceof byte[] message) {
            int length = in.readBinaryValue(OutputStream.nullOutputStream());
            return ByteBuffer.wrap(message).slice((int) in.currentLocation().getByteOffset() - length, length);
        }
        return ByteBuffer.wrap(in.getBinaryValue());
    }
}
