package dev.nonet.messaging;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.messaging.packed.PackedResults;
import dev.nonet.messaging.packed.RecordSections;
import java.io.IOException;
import java.util.List;

/** Brings messages of format 1 up to format 2, as trees. What format 2 has too is left as it is. */
public final class Format1 {
    /** The revision of the only reader that wrote format 1. */
    public static final int READING = 1;

    private static final int MOST_BY_EXPRESS = 256;

    private Format1() {}

    /** For a manifest that is kept outside Kafka. */
    public static void upgradeManifest(ObjectNode manifest) {
        upgradeDrop(manifest);
        upgradeInstructions(manifest);
        manifest.putIfAbsent("folder", manifest.textNode(""));
        upgradeContents(manifest);
    }

    /** Gives the {@code contents} of this node, if it has any, what follows from them and from its {@code analyses}. */
    public static void upgradeContents(JsonNode owner) {
        if (owner.path("contents") instanceof ObjectNode contents && !contents.has("topic")) {
            contents.put("hasVariants", false);
            contents.put(
                    "topic",
                    topicOf(owner, contents.path("report").path("records").asLong())
                            .toString());
        }
    }

    static void upgrade(ObjectNode message, ObjectMapper mapper) throws IOException {
        upgradeDrop(message);
        switch (message.path("type").asText()) {
            case "manifest" -> upgradeManifest(message);
            case "upload" -> upgradeInstructions(message);
            case "heartbeat" -> upgradeHeartbeat(message);
            case "chunk" -> {
                RecordBatch records = mapper.treeToValue(message.path("records"), Format1Batches.Unsolved.class)
                        .unpack();
                Topic topic = topicOf(message, message.path("number").asInt() == 0 ? records.size() : Long.MAX_VALUE);
                message.put("records", RecordSections.pack(records)).put("topic", topic.toString());
                message.put("publish", false).putObject("known");
            }
            case "solved" -> {
                JudgedBatch results = mapper.treeToValue(message.path("results"), Format1Batches.Solved.class)
                        .unpack();
                message.put("firstIndex", results.firstIndex())
                        .put("results", PackedResults.of(results).bytes().array());
            }
            default -> {}
        }
    }

    private static void upgradeHeartbeat(ObjectNode message) {
        message.putIfAbsent("filesWaiting", message.numberNode(0));
        message.putIfAbsent("namesWaiting", message.arrayNode());
        if (message.path("worker") instanceof ObjectNode worker) {
            List.of("requests", "badRequests", "published")
                    .forEach(count -> worker.putIfAbsent(count, worker.numberNode(0)));
        }
    }

    private static void upgradeDrop(ObjectNode message) {
        if (message.path("drop") instanceof ObjectNode drop) {
            drop.putIfAbsent("reading", drop.numberNode(READING));
        }
    }

    private static void upgradeInstructions(ObjectNode message) {
        message.putIfAbsent("options", message.objectNode());
        message.putIfAbsent("publish", message.booleanNode(false));
    }

    private static Topic topicOf(JsonNode owner, long records) {
        return !owner.path("analyses").isEmpty()
                ? Topic.ANALYSES
                : records <= MOST_BY_EXPRESS ? Topic.EXPRESS : Topic.PUZZLES;
    }
}
