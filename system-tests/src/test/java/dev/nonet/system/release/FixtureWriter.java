package dev.nonet.system.release;

import static dev.nonet.messaging.kafka.Futures.await;
import static dev.nonet.system.pipeline.Api.eventually;
import static dev.nonet.testkit.Samples.A;
import static dev.nonet.testkit.Samples.A_SOLVED;
import static dev.nonet.testkit.Samples.B;
import static dev.nonet.testkit.Samples.C;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.nonet.analysis.Analyses;
import dev.nonet.cli.service.EmbeddedBroker;
import dev.nonet.messaging.Claim;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.Failure;
import dev.nonet.messaging.Instructions;
import dev.nonet.messaging.MessageCodec;
import dev.nonet.messaging.Resend;
import dev.nonet.messaging.Resume;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.UploadPart;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.KafkaSettings;
import dev.nonet.system.pipeline.Api;
import dev.nonet.system.pipeline.Pipeline;
import dev.nonet.testkit.Samples;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Writes the fixture of this build's format, unless it exists. It runs only when it is named:
 * {@code mvn test -pl system-tests -am -Dtest=FixtureWriter}.
 */
class FixtureWriter {
    /** Two chunks, which compress to almost nothing. */
    private static final String LIST = (A + "\n" + B + "\n" + C + "\n").repeat(2800);

    private static final String BOOK = String.join(
            "\n",
            "name,puzzle,solution,note",
            "Right," + A + "," + A_SOLVED + ",für Jörg",
            "Wrong," + B + "," + A_SOLVED + ",=1+1",
            "Bare," + C + ",,",
            "Again," + A + ",,",
            "Two," + Samples.AMBIGUOUS + "," + A_SOLVED + ",",
            "Clash," + Samples.CLASHING + ",,",
            "None," + Samples.UNSOLVABLE + ",,",
            "Short," + A.substring(1) + ",,\"a, b\"\n");

    private static final List<String> QUERIES =
            List.of("", "/export", "/results?limit=3&sort=-guesses", "/results?limit=3&after=8191&status=unique");
    private static final List<String> QUERIES_OF_THE_BOOK = List.of(
            "/export?format=jsonl",
            "/results?status=multiple",
            "/results?status=unsolvable",
            "/results?status=invalid",
            "/results?status=unreadable",
            "/results?solution_check=right",
            "/results?solution_check=wrong",
            "/results?solution_check=valid_not_unique",
            "/results?name=wro",
            "/results?sort=-rating",
            "/results?duplicates=all");

    private static final String MARKS = A.chars()
            .mapToObj(given -> "123456789".replaceAll(given == '.' ? "0" : "[^" + (char) given + "]", "."))
            .collect(Collectors.joining())
            .replaceFirst("123456789", "1234.6789");

    private static final String VARIANTS = "1234341221434... boxes=2x2\n" + A + " diagonal\n" + B + "\n";

    private final Map<String, String> answers = new TreeMap<>();

    @Test
    void write(@TempDir Path folder) throws IOException {
        Fixture fixture = new Fixture(folder);
        try (EmbeddedBroker broker = new EmbeddedBroker(fixture.data(), 0, Map.of())) {
            KafkaSettings kafka = KafkaSettings.defaults(broker.address(), KafkaSettings.DEFAULT_PREFIX);
            createLastingTopics(kafka);
            try (Pipeline pipeline = new Pipeline(folder, kafka)) {
                finishSome(pipeline.startResults().startWorker().startIngest());
                finishOneOfEachKind(pipeline);
                leaveSomeUnfinished(pipeline);
                // Last, because a lookup names the collections that it does not cover.
                Stream.of(Samples.AMBIGUOUS, MARKS).forEach(puzzle -> remember(pipeline.api(), "puzzles/" + puzzle));
                for (Topic topic : Topic.values()) {
                    saveRecords(pipeline.cluster(), topic, Files.createDirectories(fixture.recordFolder(topic)));
                }
            }
        }
        new ObjectMapper().writeValue(fixture.answers().toFile(), answers);
        Path released = Path.of(System.getProperty("nonet.root"), "system-tests/src/test/resources/released");
        fixture.pack(Files.createDirectories(released).resolve("format-" + MessageCodec.FORMAT + ".zip"));
    }

    private void finishSome(Pipeline pipeline) throws IOException {
        Api api = pipeline.api();

        pipeline.drop("rating+canonical/book.csv", BOOK);
        pipeline.drop("list.txt", LIST);
        pipeline.drop("marks.txt", MARKS + "\n");
        pipeline.drop("refused.txt", "No puzzle is in here.\n");
        String book = api.awaitState("book.csv", "done");
        String list = api.awaitState("list.txt", "done");
        pipeline.cluster().publish(new Failure(Failure.Kind.LOST, list, "chunk 1", "an example"));
        pipeline.cluster().publish(new Resend(Drop.of(list, 1), 2, List.of(1), List.of(0), "an example"));
        api.awaitCollection(list, found -> found.get("errors").asInt() == 1);

        for (String id : List.of(book, list, api.awaitState("marks.txt", "done"))) {
            QUERIES.forEach(query -> remember(api, "collections/" + id + query));
        }
        QUERIES_OF_THE_BOOK.forEach(query -> remember(api, "collections/" + book + query));
        remember(api, "collections/" + api.awaitState("refused.txt", "failed"));
    }

    private void finishOneOfEachKind(Pipeline pipeline) throws IOException {
        Api api = pipeline.api();
        pipeline.drop("chosen/nonet.properties", "publish=true\npuzzle-column=second\n");
        pipeline.drop("chosen/two.csv", "first,second\n" + B + "," + A + "\n");
        pipeline.drop("variants.txt", VARIANTS);
        api.upload("analysed.csv", String.join(",", Analyses.ALL.names()), BOOK);
        post(api, "jobs?kind=generate&count=20&seed=1&with=structure&name=generated", "");
        for (String name : List.of("two.csv", "variants.txt", "analysed.csv", "generated")) {
            String id = api.awaitState(name, "done");
            QUERIES.forEach(query -> remember(api, "collections/" + id + query));
        }
        String analysed = "collections/" + api.awaitState("analysed.csv", "done");
        remember(api, analysed + "/results?sort=-effort&te_depth=0-");
        remember(api, analysed + "/results?duplicates=skip&by=solution");
        pipeline.cluster().publish(new Resume(Drop.of("0".repeat(24), 1), "unknown.txt", Instructions.PLAIN));
        pipeline.cluster().publish(new Claim("example", Claim.Stance.LEAVING, 1000));
    }

    private void leaveSomeUnfinished(Pipeline pipeline) throws IOException {
        Api api = pipeline.api();
        pipeline.drop("to-analyse.txt", C + "\n" + B + "\n");
        String toAnalyse = api.awaitState("to-analyse.txt", "done");
        pipeline.stopWorkers();
        post(api, "collections/" + toAnalyse + "/analyses?with=depth", "");
        post(api, "jobs?kind=neighbours&name=neighbours", A + "\n");
        pipeline.send(Topic.REQUESTS, "waiting", A.getBytes(UTF_8));
        pipeline.drop("waiting.txt", A + "\n" + LIST);
        api.awaitState("waiting.txt", "solving");
        eventually(() -> pipeline.inbox().resolve("done/waiting.txt"), Files::exists);
        pipeline.drop("cancelled.txt", B + "\n");
        String cancelled = api.awaitState("cancelled.txt", "solving");
        eventually(() -> pipeline.inbox().resolve("done/cancelled.txt"), Files::exists);
        post(api, "collections/" + cancelled + "/cancel", "");
        remember(api, "collections/" + cancelled);
        pipeline.stopIngest();
        String uploaded = api.upload("uploaded.txt", "", C + "\n");
        pipeline.cluster()
                .publish(new UploadPart(
                        Drop.of(uploaded, 1),
                        "part.txt",
                        Instructions.PLAIN,
                        0,
                        9,
                        ByteBuffer.wrap("12".getBytes(UTF_8))));
    }

    private static void post(Api api, String path, String body) {
        HttpResponse<String> response = api.send(api.request(path).POST(BodyPublishers.ofString(body)));
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 202);
    }

    private void remember(Api api, String path) {
        answers.put(path, api.text(path));
    }

    /** Or the broker would drop their records as soon as it opened the fixture. */
    private static void createLastingTopics(KafkaSettings kafka) {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", kafka.bootstrapServers()))) {
            await(admin.createTopics(Stream.of(Topic.values())
                            .map(topic -> new NewTopic(kafka.nameOf(topic), 1, (short) 1)
                                    .configs(Map.of("retention.ms", "-1")))
                            .toList())
                    .all());
        }
    }

    private static void saveRecords(Cluster cluster, Topic topic, Path folder) throws IOException {
        Set<ByteBuffer> saved = new HashSet<>();
        try (Consumer<String, byte[]> reader = cluster.consumers().newReader()) {
            TopicPartition partition = cluster.topics().partitions(topic).get(0);
            reader.assign(List.of(partition));
            long end = reader.endOffsets(List.of(partition)).get(partition);
            while (reader.position(partition) < end) {
                for (ConsumerRecord<String, byte[]> record : reader.poll(Duration.ofSeconds(1))) {
                    if (record.value() != null && saved.add(ByteBuffer.wrap(record.value()))) {
                        Files.write(folder.resolve("%03d-%s".formatted(saved.size(), record.key())), record.value());
                    }
                }
            }
        }
        assertThat(saved).as("records on %s", topic).isNotEmpty();
    }
}
