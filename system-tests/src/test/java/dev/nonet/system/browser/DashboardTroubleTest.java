package dev.nonet.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.TABLE;
import static dev.nonet.system.browser.Pages.control;
import static dev.nonet.system.browser.Pages.records;
import static dev.nonet.system.browser.Pages.title;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.nonet.analysis.Judge;
import dev.nonet.messaging.Chunk;
import dev.nonet.messaging.Failure;
import dev.nonet.messaging.GroupType;
import dev.nonet.messaging.Heartbeat;
import dev.nonet.messaging.Topic;
import dev.nonet.messaging.kafka.Cluster;
import dev.nonet.messaging.kafka.KafkaRecords;
import dev.nonet.system.pipeline.Api;
import dev.nonet.system.pipeline.Pipeline;
import dev.nonet.system.pipeline.SampleBook;
import dev.nonet.system.pipeline.TestBroker;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What the dashboard shows of messages that went wrong, of silent workers, and of ratings whose budget ran out. */
class DashboardTroubleTest {
    /** Enough for a puzzle that singles solve, and too little for chains. */
    private static final long TINY_BUDGET = 10_000;

    private static Pipeline pipeline;
    private static Api api;
    private static String book;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        pipeline = new Pipeline(folder).startResults().startIngest();
        api = pipeline.api();
        // First, so that most of the silence passes while the other tests run.
        awaitWorker("frozen");
        book = api.upload("book.txt", "rating", SampleBook.lines(1, 12));
        rateOneChunk(pipeline.cluster());
        api.awaitState(book, "done");
    }

    @AfterAll
    static void stop() {
        pipeline.close();
    }

    @Test
    void aRatingWhoseBudgetRanOutIsMarkedAsALowerBound() {
        List<String> bounds = api.column(book, "", "lower_bound");
        assertThat(bounds).contains("true", "false");
        Page page = chromium.open(api.url() + "/collections/" + book);
        Locator rows = control(page, TABLE, "Results").locator("tbody tr");
        assertThat(rows.nth(bounds.indexOf("true"))).containsText(Pattern.compile("≥.*or harder"));
        assertThat(rows.nth(bounds.indexOf("false"))).not().containsText("≥");

        records(page).nth(bounds.indexOf("true")).click();
        assertThat(page.locator(".findings")).containsText(Pattern.compile("Explainer 1.2.1.*≥.*budget ran out"));

        page.navigate("/collections/" + book + "?er=-5");
        assertThat(page.locator("#results .notice")).containsText("only a lower bound");
    }

    @Test
    void errorsAreListedWithTheirCollectionNewestFirst() {
        Cluster cluster = pipeline.cluster();
        try (var producer = new KafkaProducer<>(
                Map.<String, Object>of("bootstrap.servers", TestBroker.address()),
                new StringSerializer(),
                new StringSerializer())) {
            for (String key : List.of(book, "no collection")) {
                var unused = producer.send(new ProducerRecord<>(cluster.nameOf(Topic.RESULTS), key, "<b>poison"));
            }
        }
        Api.eventually(() -> api.json("stats").at("/totals/errors").asInt(), errors -> errors == 2);
        cluster.publish(new Failure(Failure.Kind.LOST, book, "chunk 0", "it left its topic with no result"));
        cluster.publish(new Failure(
                Failure.Kind.ABANDONED, book, "chunk 0", "java.lang.IllegalStateException: " + "long ".repeat(300)));

        Page page = chromium.open(api.url());
        Locator errors = control(page, TABLE, "Latest errors");
        assertThat(errors.locator("tbody tr")).hasCount(4);
        assertThat(errors.locator("tbody tr").first()).containsText(Pattern.compile("Abandoned.*book.txt, chunk 0"));
        assertThat(errors.locator("tbody tr").last()).containsText("these 9 bytes are not a Nonet message");
        assertThat(errors.getByRole(LINK)).hasCount(3);

        page.setViewportSize(360, 740);
        assertThat(errors.boundingBox().width).isLessThan(360);
        assertThat(errors.boundingBox().height).isLessThan(740);
        errors.getByRole(LINK).first().click();
        assertThat(title(page)).hasText("book.txt");
        assertThat(errors.locator("tbody tr")).hasCount(3);
    }

    @Test
    void aSilentWorkerIsToldFromThoseThatRun() {
        Api.eventually(() -> api.json("stats").at("/workers/0/alive").asBoolean(), alive -> !alive);
        Page page = chromium.open(api.url());
        Locator workers = control(page, TABLE, "Workers").locator("tbody tr");
        assertThat(workers).hasCount(1);
        awaitWorker("first");
        awaitWorker("second");
        assertThat(workers).hasCount(3);
        assertThat(workers.filter(new Locator.FilterOptions().setHasText("Silent")))
                .containsText("frozen");
        assertThat(page.locator("main")).containsText(Pattern.compile("2 running.*Requests answered.*1,234"));
    }

    /** Stands in for a worker that beats until it is heard, and no more. */
    private static void awaitWorker(String id) {
        var worker = new Heartbeat.Worker(2, "scalar", GroupType.SHARE, 0, 1234, 0, 0);
        Api.eventually(
                () -> {
                    pipeline.cluster().publish(new Heartbeat(id, 0, 0, List.of(), Optional.of(worker), "", false));
                    return api.json("stats").get("workers").findValuesAsText("id");
                },
                ids -> ids.contains(id));
    }

    /** Stands in for a worker, whose budget is fixed. */
    private static void rateOneChunk(Cluster cluster) throws Exception {
        try (var reader = cluster.consumers().newReader()) {
            reader.assign(Stream.of(Topic.ANALYSES, Topic.EXPRESS_ANALYSES)
                    .flatMap(topic -> reader.partitionsFor(cluster.nameOf(topic)).stream())
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList());
            var record = Api.eventually(() -> reader.poll(Duration.ofMillis(100)), found -> !found.isEmpty())
                    .iterator()
                    .next();
            Chunk chunk = KafkaRecords.decode(record, Chunk.class);
            cluster.publish(chunk.solvedAs(new Judge(TINY_BUDGET).judge(1, chunk.records(), chunk.analyses())));
        }
    }
}
