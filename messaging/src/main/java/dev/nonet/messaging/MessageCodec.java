package dev.nonet.messaging;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;

/**
 * Messages as bytes: {@code {"format": 2, "message": {"type": ...}}}, in CBOR for those that carry grids or files and
 * in JSON for the rest, so that an operator can read them with Kafka's own tools. Unknown fields are ignored.
 */
public final class MessageCodec {
    /** The newest that this release reads. Each message carries the lowest that can read it. */
    public static final int FORMAT = 2;

    private static final ObjectMapper JSON = strict(new ObjectMapper());
    private static final ObjectMapper CBOR = strict(new CBORMapper());

    private record Envelope(int format, Message message) {}

    private MessageCodec() {}

    /** A mapper for documents made of the same records as messages. */
    public static ObjectMapper newJsonMapper() {
        return strict(new ObjectMapper());
    }

    public static byte[] encode(Message message) {
        boolean binary = message instanceof Chunk
                || message instanceof SolvedChunk
                || message instanceof UploadPart
                || message instanceof TaskOrder
                || message instanceof TaskAnswer;
        try {
            return (binary ? CBOR : JSON).writeValueAsBytes(new Envelope(message.format(), message));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The message may keep the array, which must not change afterwards. */
    public static Message decode(byte[] bytes) throws UndecodableException {
        ObjectMapper mapper = bytes.length > 0 && bytes[0] == '{' ? JSON : CBOR;
        int format = formatOf(bytes, mapper);
        if (format > FORMAT) {
            throw new UndecodableException(
                    "the message has format " + format + " and this Nonet reads up to " + FORMAT + "; upgrade it");
        }
        try {
            if (format == FORMAT) {
                return mapper.readerFor(Envelope.class)
                        .withAttribute(InPlaceBytes.MESSAGE, bytes)
                        .<Envelope>readValue(bytes)
                        .message();
            }
            ObjectNode message = mapper.readTree(bytes).withObjectProperty("message");
            Format1.upgrade(message, mapper);
            return mapper.treeToValue(message, Message.class);
        } catch (IOException | RuntimeException e) {
            String cause = e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.toString();
            throw new UndecodableException("the message is damaged: " + cause);
        }
    }

    private static int formatOf(byte[] bytes, ObjectMapper mapper) throws UndecodableException {
        int format;
        try (JsonParser parser = mapper.createParser(bytes)) {
            boolean framed = parser.nextToken() == JsonToken.START_OBJECT && "format".equals(parser.nextFieldName());
            format = framed ? parser.nextIntValue(0) : 0;
        } catch (IOException | RuntimeException e) {
            format = 0;
        }
        if (format < 1) {
            throw new UndecodableException("these " + bytes.length + " bytes are not a Nonet message");
        }
        return format;
    }

    private static ObjectMapper strict(ObjectMapper mapper) {
        mapper.configOverride(Optional.class).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.SET));
        return mapper.registerModule(new Jdk8Module())
                .registerModule(ValueMappings.module())
                .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
                .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
                .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    }
}
