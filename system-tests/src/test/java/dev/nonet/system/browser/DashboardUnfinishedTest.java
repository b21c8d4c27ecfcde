package dev.nonet.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.GROUP;
import static com.microsoft.playwright.options.AriaRole.TABLE;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static dev.nonet.system.browser.Pages.control;
import static dev.nonet.system.browser.Pages.records;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import dev.nonet.system.pipeline.Api;
import dev.nonet.system.pipeline.Pipeline;
import dev.nonet.system.pipeline.SampleBook;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Work that waits, is cancelled and is resumed. A worker runs only while a test wants one. */
class DashboardUnfinishedTest {
    private static Pipeline pipeline;
    private static Api api;
    private static String book;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        pipeline = Pipeline.running(folder);
        api = pipeline.api();
        book = api.awaitState(api.upload("book.txt", "", SampleBook.lines(1, 10)), "done");
        pipeline.stopWorkers();
    }

    @AfterAll
    static void stop() {
        pipeline.close();
    }

    @Test
    void answersSayThatACancelledCollectionIsNotCoveredAndResumeFinishesIt() throws IOException {
        pipeline.drop("rest.txt", SampleBook.lines(10, 12));
        String rest = api.awaitState("rest.txt", "solving");
        Page page = chromium.open(api.url() + "/collections/" + rest);
        control(page, BUTTON, "Cancel").click();
        control(page, BUTTON, "Cancel the collection").click();
        assertThat(page.locator(".lead")).containsText("Cancelled");

        String gap = "rest.txt is not done but cancelled";
        page.navigate("/collections/" + book + "/duplicates?other=" + rest);
        assertThat(page.locator("main")).containsText(gap);
        assertThat(page.locator("main")).not().containsText("share no puzzle");
        page.navigate("/collections/" + book + "?not_in=" + rest);
        assertThat(page.locator("#results")).containsText(Pattern.compile("10 rows match so far.*" + gap));
        page.navigate("/search?q=" + SampleBook.line(12));
        assertThat(page.locator("main")).containsText(gap);
        assertThat(page.locator("main")).not().containsText("No collection holds it");

        page.navigate("/collections/" + rest);
        control(page, BUTTON, "Resume").click();
        withAWorker(() -> assertThat(records(page)).hasCount(3));
        assertThat(page.locator(".lead")).containsText("Done");
        assertThat(api.collections("rest.txt")).hasSize(1);
    }

    @Test
    void analyseShowsItsProgressCanBeCancelledAndBringsColumnsFiltersAndHistograms() {
        Page page = chromium.open(api.url() + "/collections/" + book);
        control(page, BUTTON, "Analyse").click();
        page.locator("dialog [value=structure]").check();
        control(page, BUTTON, "Start").click();
        Locator update = control(page, GROUP, "Update");
        assertThat(update).containsText("Adding structure, 0%");
        assertThat(update.locator("progress")).isVisible();

        control(page, BUTTON, "Cancel").click();
        control(page, BUTTON, "Cancel the analysis").click();
        assertThat(update).containsText("Adding structure was cancelled");
        assertThat(records(page)).hasCount(10);

        control(page, BUTTON, "Resume").click();
        withAWorker(() -> assertThat(control(page, TABLE, "Results")).containsText("Redundant clues"));
        assertThat(update).hasCount(0);
        page.locator(".distributions a[href*=redundant_clues]").click();
        assertThat(control(page, TEXTBOX, "Redundant clues")).hasValue("0");
        page.locator("[name=minimal]").selectOption("No");
        assertThat(page.locator(".matches")).containsText("0 rows match");
    }

    @Test
    void filesThatWaitTheirTurnAreListedAndCounted() {
        Page page = chromium.open(api.url() + "/collections");
        page.route("**/api/v1/collections?name=*", neverAnswered -> {});
        page.setInputFiles(
                "[type=file]",
                IntStream.rangeClosed(1, 10)
                        .mapToObj(line -> new FilePayload(
                                line + ".txt",
                                "text/plain",
                                SampleBook.line(line).getBytes(UTF_8)))
                        .toArray(FilePayload[]::new));
        assertThat(page.locator(".uploader .notice")).hasCount(10);
        assertThat(page.locator(".uploader .notice").last()).hasText("10.txt waits its turn.");

        page = chromium.open(api.url() + "/board");
        ObjectNode stats = (ObjectNode) api.json("stats");
        // A real ingest takes small files too quickly for a page to see them wait.
        stats.putArray("names_waiting").add("<b>a.txt").add("b.txt");
        String waiting = stats.put("files_waiting", 9).toString();
        page.route("**/api/v1/stats*", route -> route.fulfill(new Route.FulfillOptions().setBody(waiting)));
        page.navigate("/");
        assertThat(page.locator(".heading")).containsText("9 more files wait to be read: <b>a.txt, b.txt and others");
        assertThat(control(page, GROUP, "Backlog")).containsText("≥");
    }

    private static void withAWorker(Runnable check) {
        pipeline.startWorker();
        try {
            check.run();
        } finally {
            pipeline.stopWorkers();
        }
    }
}
