package dev.nonet.messaging;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.google.common.collect.Maps;
import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.job.Job;
import dev.nonet.formats.ReadOptions;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.TextColumn;
import dev.nonet.messaging.packed.PackedResults;
import dev.nonet.messaging.packed.RecordSections;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.IntStream;

/** How the values of other modules stand in messages and documents. */
final class ValueMappings {
    private interface Reading<S, T> {
        T from(S stored) throws IOException;
    }

    private ValueMappings() {}

    static SimpleModule module() {
        SimpleModule module = new SimpleModule().addDeserializer(ByteBuffer.class, new InPlaceBytes());
        map(
                module,
                Analyses.class,
                String[].class,
                analyses -> analyses.names().toArray(String[]::new),
                names -> Analyses.of(List.of(names)));
        map(
                module,
                ReadOptions.class,
                Properties.class,
                options -> toProperties(options.asMap()),
                options -> ReadOptions.of(Maps.fromProperties(options)));
        map(
                module,
                Job.class,
                Properties.class,
                job -> toProperties(job.options()),
                options -> Job.of(Maps.fromProperties(options)));
        map(
                module,
                RecordBatch.class,
                ByteBuffer.class,
                records -> ByteBuffer.wrap(RecordSections.pack(records)),
                RecordSections::unpack);
        map(module, PackedResults.class, ByteBuffer.class, PackedResults::bytes, PackedResults::from);
        map(
                module,
                TextColumn.class,
                String[].class,
                ValueMappings::toArray,
                texts -> fill(new TextColumn(), List.of(texts)));
        return module;
    }

    static TextColumn fill(TextColumn column, List<String> texts) {
        for (int slot = 0; slot < texts.size(); slot++) {
            column.set(slot, texts.get(slot));
        }
        return column;
    }

    private static String[] toArray(TextColumn texts) {
        return IntStream.range(0, texts.extent()).mapToObj(texts::get).toArray(String[]::new);
    }

    private static Properties toProperties(Map<String, String> options) {
        Properties properties = new Properties();
        properties.putAll(options);
        return properties;
    }

    private static <T, S> void map(
            SimpleModule module, Class<T> type, Class<S> stored, Function<T, S> writing, Reading<S, T> reading) {
        module.addSerializer(type, new JsonSerializer<T>() {
            @Override
            public void serialize(T value, JsonGenerator out, SerializerProvider provider) throws IOException {
                provider.defaultSerializeValue(writing.apply(value), out);
            }
        });
        module.addDeserializer(type, new JsonDeserializer<T>() {
            @Override
            public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
                return reading.from(context.readValue(in, stored));
            }
        });
    }
}
