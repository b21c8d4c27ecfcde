package dev.nonet.formats.internal.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.collect.Ellipsis;
import dev.nonet.formats.internal.collect.Limits;
import dev.nonet.formats.internal.collect.Records;
import dev.nonet.formats.internal.collect.Refusal;
import dev.nonet.formats.internal.document.Node.Shape;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;

/** JSON as people write it: comments, single quotes, bare keys and trailing commas are allowed. */
public final class JsonReader {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Limits.LINE_LENGTH)
                    .build())
            .build();

    /** A longer line might not be held whole, and is not looked at before its turn. */
    private static final int LONGEST_LINE_AHEAD = 1 << 16;

    private final Document document;

    /** For the lines of one text, which share what is learnt about their keys. */
    public JsonReader(Records records, UnaryOperator<Parsed> titled) {
        document = new Document(records, false, titled);
    }

    public static void read(InputStream in, Records records) throws IOException {
        records.report().form("JSON");
        try (JsonParser parser = JSON.createParser(new DocumentText(in))) {
            try {
                new JsonReader(records, UnaryOperator.identity())
                        .walk(parser, () -> parser.currentTokenLocation().getLineNr(), RecordGroup::addRoot);
            } catch (JsonProcessingException fault) {
                throw new Refusal("line " + parser.currentLocation().getLineNr() + ": " + explain(fault), fault);
            }
        }
    }

    /** One line of JSON Lines, which gives at least one record. */
    public void readLine(String text, long line) throws IOException {
        Records records = document.records;
        try (JsonParser parser = JSON.createParser(text)) {
            if (!walk(parser, () -> line, RecordGroup::addRoot)) {
                String under = records.options()
                        .puzzleColumn()
                        .map(key -> " under '" + key + "'")
                        .orElse("");
                records.add(line, Parsed.foreign("no puzzle" + under + " in this line of JSON"), Details.NONE);
            }
        } catch (JsonProcessingException fault) {
            records.add(line, Parsed.damaged(explain(fault)), Details.NONE);
        }
    }

    /** Learns from a line that is still to come. */
    public void lookAhead(String text) throws IOException {
        if (text.length() > LONGEST_LINE_AHEAD) {
            return;
        }
        try (JsonParser parser = JSON.createParser(text)) {
            walk(parser, () -> 1, (top, root) -> {
                top.lookAhead(root, true);
                return false;
            });
        } catch (JsonProcessingException | Refusal later) {
            // It is reported when the line is read.
        }
    }

    private boolean walk(JsonParser parser, LongSupplier line, Tree.Roots roots) throws IOException {
        try (Tree tree = new Tree(document, roots)) {
            String key = "";
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                switch (token) {
                    case FIELD_NAME -> {}
                    case START_OBJECT -> tree.open(key, line.getAsLong(), Shape.OBJECT);
                    case START_ARRAY -> tree.open(key, line.getAsLong(), Shape.LIST);
                    case END_OBJECT, END_ARRAY -> tree.end("");
                    case VALUE_NULL -> tree.add(Node.of(key, line.getAsLong(), Shape.ABSENT, List.of()));
                    default -> tree.add(Node.text(key, line.getAsLong(), parser.getText()));
                }
                key = token == JsonToken.FIELD_NAME ? parser.currentName() : "";
            }
            return tree.heldPuzzles();
        }
    }

    private static String explain(JsonProcessingException fault) {
        String message = String.valueOf(fault.getOriginalMessage());
        if (fault instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
            return "the JSON is cut short";
        } else if (fault instanceof StreamConstraintsException) {
            return "a JSON value is longer than the limit (1 MB for a string, 1000 digits for a number)";
        }
        int detail = message.indexOf(" (for ");
        return "not valid JSON: " + Ellipsis.shorten(detail < 0 ? message : message.substring(0, detail));
    }
}
