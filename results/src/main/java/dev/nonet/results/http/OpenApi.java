package dev.nonet.results.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.Field;
import dev.nonet.store.select.Fields;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** The OpenAPI document: the written one, and in it all that follows from the analyses' fields. */
final class OpenApi {
    private static final List<String> SELECTING_PATHS = List.of(
            "/api/v1/collections/{id}/results", "/api/v1/collections/{id}/export", "/api/v1/collections/{id}/book");

    private OpenApi() {}

    static ObjectNode document() throws IOException {
        ObjectNode document;
        try (InputStream written = OpenApi.class.getResourceAsStream("openapi.json")) {
            document = (ObjectNode) new ObjectMapper().readTree(written);
        }
        Analyses.ALL
                .names()
                .forEach(document.withObject("/components/schemas/Analysis").putArray("enum")::add);
        ArrayNode orders =
                document.withObject("/components/parameters/sort/schema").putArray("enum");
        for (String name : Fields.names()) {
            orders.add(name).add("-" + name);
            describeFilter(
                    name,
                    Fields.named(name).orElseThrow(),
                    document.withObject("/components/parameters").putObject(name));
            for (String path : SELECTING_PATHS) {
                document.withObjectProperty("paths")
                        .withObjectProperty(path)
                        .withArray("/get/parameters")
                        .addObject()
                        .put("$ref", "#/components/parameters/" + name);
            }
        }
        for (Field field : Analyses.ALL.fields()) {
            ObjectNode column =
                    document.withObject("/components/schemas/Result/properties").putObject(field.name());
            column.put("description", describe(field))
                    .putArray("type")
                    .add(typeOf(field))
                    .add("null");
        }
        return document;
    }

    private static void describeFilter(String name, Field field, ObjectNode parameter) {
        parameter
                .put("name", name)
                .put("in", "query")
                .put("description", describe(field) + " " + Fields.howToFilter(field));
        ObjectNode schema = parameter.putObject("schema");
        if (field.choices().isEmpty()) {
            schema.put("type", "string");
        } else {
            parameter.put("explode", false);
            Fields.wordsOf(field)
                    .forEach(schema.put("type", "array")
                            .putObject("items")
                            .put("type", "string")
                            .putArray("enum")::add);
        }
    }

    private static String describe(Field field) {
        Analyses analysis = Analyses.filling(field.name());
        return field.description() + (analysis.isEmpty() ? "" : " Needs `" + analysis + "`.");
    }

    private static String typeOf(Field field) {
        return switch (field.column().type()) {
            case TEXT -> "string";
            case INTEGER -> "integer";
            case DECIMAL -> "number";
            case BOOLEAN -> "boolean";
        };
    }
}
