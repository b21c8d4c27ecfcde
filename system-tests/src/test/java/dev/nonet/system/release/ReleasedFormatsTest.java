package dev.nonet.system.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import com.google.common.collect.Streams;
import dev.nonet.cli.Invocation;
import dev.nonet.cli.service.EmbeddedBroker;
import dev.nonet.messaging.Message;
import dev.nonet.messaging.MessageCodec;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.kafka.KafkaSettings;
import dev.nonet.system.pipeline.Api;
import dev.nonet.system.pipeline.Pipeline;
import dev.nonet.testkit.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass(name = "format {0}")
@MethodSource("formats")
class ReleasedFormatsTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<String> FINISHED = List.of("book.csv", "list.txt", "marks.txt");

    @Parameter
    int format;

    @TempDir
    Path folder;

    Fixture fixture;
    Map<String, String> answers;

    static IntStream formats() {
        return IntStream.rangeClosed(1, MessageCodec.FORMAT);
    }

    @BeforeEach
    void unpack() throws IOException {
        fixture = Fixture.unpack(format, folder.resolve("fixture"));
        answers = JSON.readValue(fixture.answers().toFile(), new TypeReference<>() {});
    }

    @Test
    void itsFoldersGiveTheSameAnswersAndTheirUnfinishedWorkIsFinished() throws IOException {
        try (EmbeddedBroker broker = new EmbeddedBroker(fixture.data(), 0, Map.of());
                Pipeline pipeline = new Pipeline(
                        fixture.folder(), KafkaSettings.defaults(broker.address(), KafkaSettings.DEFAULT_PREFIX))) {
            Api api = pipeline.startResults().api();
            assertThat(answers).hasSizeGreaterThan(20);
            answers.forEach((path, answer) -> {
                if (path.contains("/export")) {
                    assertThat(api.text(path)).as(path).isEqualTo(answer);
                } else {
                    assertKept(path, Api.parse(answer), api.json(path));
                }
            });

            pipeline.startWorker().startIngest();
            assertSolved(api, pipeline.inbox().resolve("done/waiting.txt"));
            assertSolved(api, pipeline.inbox().resolve("done/uploads/uploaded.txt"));
            if (format >= 2) {
                assertOwnWorkIsFinished(pipeline);
            }
            assertThat(api.collections("cancelled.txt").get(0).get("state").asText())
                    .isEqualTo("cancelled");
            Api.eventually(pipeline.inbox().resolve(".nonet/ledger").toFile()::list, open -> open.length == 0);

            Files.move(
                    pipeline.inbox().resolve("done/list.txt"), pipeline.inbox().resolve("list.txt"));
            api.awaitCollection("list.txt", found -> found.get("drops").asInt() == 2);
            assertThat(api.collections("list.txt")).hasSize(1);
        }
    }

    @Test
    void itsLedgerSendsAgainTheChunksThatKafkaHasLost() throws IOException {
        try (Pipeline pipeline = Pipeline.running(fixture.folder())) {
            String id = pipeline.api().awaitState("waiting.txt", "done");

            assertThat(pipeline.api().text("collections/" + id + "/export"))
                    .isEqualTo(solved(pipeline.inbox().resolve("done/waiting.txt")));
        }
    }

    @Test
    void itsResultRecordsFillAnEmptyStore() throws IOException {
        try (Pipeline pipeline = new Pipeline(folder)) {
            replay(pipeline, Topic.COLLECTIONS, Topic.RESULTS);
            Api api = pipeline.startResults().api();

            for (String name : FINISHED) {
                String export = "collections/" + api.awaitState(name, "done") + "/export";
                assertThat(api.text(export)).as(name).isEqualTo(answers.get(export));
            }
        }
    }

    @Test
    void itsChunkRecordsAreSolved() throws IOException {
        try (Pipeline pipeline = new Pipeline(folder)) {
            replay(pipeline, Topic.COLLECTIONS, Topic.PUZZLES, Topic.EXPRESS, Topic.ANALYSES, Topic.EXPRESS_ANALYSES);
            Api api = pipeline.startResults().startWorker().api();
            Path done = fixture.folder().resolve("inbox/done");

            assertSolved(api, done.resolve("list.txt"));
            assertSolved(api, done.resolve("marks.txt"));
            assertSolved(api, done.resolve("rating+canonical/book.csv"), "--with", "rating,canonical");
        }
    }

    @Test
    void everyKindOfRecordIsReadWithAllItsFields() throws IOException {
        Set<Class<?>> kinds = new HashSet<>();
        for (Topic topic :
                Stream.of(Topic.values()).filter(each -> !each.isPlain()).toList()) {
            for (Path record : fixture.records(topic)) {
                byte[] bytes = Files.readAllBytes(record);
                Message message = MessageCodec.decode(bytes);
                kinds.add(message.getClass());
                assertKept(
                        topic + "/" + record.getFileName(), messageIn(bytes), messageIn(MessageCodec.encode(message)));
            }
        }

        assertThat(kinds).hasSize(format == 1 ? 8 : 12);
    }

    @Test
    void aLedgerOfANewerFormatIsRefusedAndLeftAsItIs() throws IOException {
        Path entry = fixture.folder()
                .resolve("inbox/.nonet/ledger")
                .toFile()
                .listFiles()[0]
                .toPath();
        String newer = Files.readString(entry).replace("\"format\":" + format, "\"format\":99");
        Files.writeString(entry, newer);

        try (Pipeline pipeline = new Pipeline(fixture.folder())) {
            assertThatThrownBy(pipeline::startIngest).hasMessageContaining("has format 99");
        }
        assertThat(entry).hasContent(newer);
    }

    private void replay(Pipeline pipeline, Topic... topics) throws IOException {
        for (Topic topic : topics) {
            for (Path record : fixture.records(topic)) {
                pipeline.send(topic, Fixture.keyOf(record), Files.readAllBytes(record));
            }
        }
    }

    /** The analysis, the job and the request that a fixture leaves unfinished from format 2 on. */
    private static void assertOwnWorkIsFinished(Pipeline pipeline) {
        Api api = pipeline.api();
        api.awaitCollection("to-analyse.txt", found -> !found.get("analyses").isEmpty());
        assertSolved(api, pipeline.inbox().resolve("done/to-analyse.txt"), "--with", "depth");
        assertThat(api.column(api.awaitState("neighbours", "done"), "limit=10000", "puzzle"))
                .containsExactlyElementsOf(Invocation.withInput(Samples.A, "derive", "neighbours")
                        .out()
                        .lines()
                        .toList());
        try (Consumer<String, byte[]> reader = pipeline.cluster().consumers().newReader()) {
            reader.assign(pipeline.cluster().topics().partitions(Topic.ANSWERS));
            Api.eventually(
                    () -> reader.poll(Duration.ofMillis(100)),
                    answers -> Streams.stream(answers)
                            .anyMatch(answer -> answer.key().equals("waiting")));
        }
    }

    /** Held against this build's own solver, since the guesses may differ from the release's. */
    private static void assertSolved(Api api, Path file, String... options) {
        String id = api.awaitState(file.getFileName().toString(), "done");

        assertThat(api.text("collections/" + id + "/export")).isEqualTo(solved(file, options));
        assertThat(api.json("collections/" + id).get("errors").asInt())
                .as("chunks lost")
                .isZero();
    }

    private static String solved(Path file, String... options) {
        return Invocation.of(Stream.concat(Stream.of("solve", "--format", "csv", file.toString()), Stream.of(options))
                        .toArray(String[]::new))
                .out();
    }

    private static JsonNode messageIn(byte[] record) throws IOException {
        ObjectNode message = (ObjectNode)
                (record[0] == '{' ? JSON : new CBORMapper()).readTree(record).get("message");
        // Each format packs these in its own way. The tests above hold them to the exports.
        return message.remove(List.of("records", "results"));
    }

    /** A later release may add fields, and must keep the others as they were. */
    private static void assertKept(String place, JsonNode then, JsonNode now) {
        if (then.isObject()) {
            then.properties()
                    .forEach(field ->
                            assertKept(place + " " + field.getKey(), field.getValue(), now.path(field.getKey())));
        } else if (place.endsWith(" analyses")) {
            assertThat(now).as(place).containsExactlyInAnyOrderElementsOf(then);
        } else if (then.isArray()) {
            assertThat(now).as(place).hasSameSizeAs(then);
            IntStream.range(0, then.size()).forEach(at -> assertKept(place + " " + at, then.get(at), now.get(at)));
        } else {
            assertThat(now).as(place).isEqualTo(then);
        }
    }
}
