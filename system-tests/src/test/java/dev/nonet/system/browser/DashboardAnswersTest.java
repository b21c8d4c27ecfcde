package dev.nonet.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.GROUP;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.TABLE;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static dev.nonet.system.browser.Pages.control;
import static dev.nonet.system.browser.Pages.records;
import static dev.nonet.system.browser.Pages.title;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.nonet.system.pipeline.Api;
import dev.nonet.system.pipeline.Pipeline;
import dev.nonet.system.pipeline.SampleBook;
import dev.nonet.testkit.SlowSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What the pages show, export and print is what was asked for, and all that there is to know of it. */
class DashboardAnswersTest {
    private static Pipeline pipeline;
    private static Api api;
    private static String book;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        pipeline = Pipeline.running(folder);
        api = pipeline.api();
        book = add("book.txt", "rating,grid", SampleBook.text());
    }

    @AfterAll
    static void stop() {
        pipeline.close();
    }

    @Test
    void anExportHoldsWhatTheControlsShowThoughItWasNotEntered() throws IOException {
        List<String> hard = api.column(book, "er=4-", "index");
        assertThat(hard).hasSizeBetween(2, SampleBook.SOUND - 1);
        Page page = open("/collections/" + book);
        assertThat(page.locator(".matches")).hasText("35 rows match");
        control(page, TEXTBOX, "Rating (Sudoku Explainer 1.2.1)").fill("4-");
        Download export = page.waitForDownload(() -> control(page, LINK, "CSV").click());
        assertThat(Files.readAllLines(export.path()).stream().skip(1).map(row -> row.substring(0, row.indexOf(','))))
                .containsExactlyElementsOf(hard);
        assertThat(page.locator(".matches")).containsText(hard.size() + " rows match");

        List<Download> downloads = new ArrayList<>();
        page.onDownload(downloads::add);
        chromium.expectError("status of 400");
        control(page, TEXTBOX, "Clues").fill("few");
        control(page, LINK, "CSV").click();
        assertThat(page.locator("#results")).containsText("clues=few is not valid");
        assertThat(downloads).isEmpty();
    }

    @Test
    void everyFilterInForceIsListedAndCanBeRemoved() {
        String sample = add("sample.txt", "", SampleBook.lines(7, 9));
        Page page = open("/collections/" + book + "?in=" + sample + "&by=puzzle&rating=1-&sample=2");
        Locator filters = control(page, GROUP, "Filters in force");
        assertThat(filters).containsText(Pattern.compile("Rating.*: 1-Also in: sample.txt.*Exact copies.*sample: 2"));
        assertThat(page.locator(".matches")).containsText("2 rows match");

        filters.getByText("sample: 2").click();
        assertThat(records(page)).hasText(new String[] {"7", "8", "9"});
        filters.getByText("Also in").click();
        assertThat(page.locator(".matches")).containsText("32 rows match");
    }

    @Test
    void printMakesABookOfTheRowsShownAndNamesAPuzzleThatIsNotUnique() throws IOException {
        Page page = open("/collections/" + book + "?index=29-31");
        control(page, BUTTON, "Print").click();
        chromium.expectError("status of 400");
        control(page, BUTTON, "Make the PDF").click();
        assertThat(page.locator("dialog")).containsText("line 31 is multiple");
        control(page, BUTTON, "Close").click();

        page.locator("[name=status]").selectOption("unique");
        control(page, BUTTON, "Print").click();
        control(page, TEXTBOX, "Title").fill("Two for the road");
        control(page, TEXTBOX, "Author").fill("The Puzzle Desk");
        control(page, TEXTBOX, "Inner margin").fill("20in");
        control(page, BUTTON, "Make the PDF").click();
        assertThat(page.locator("dialog")).containsText("inner margin of 508 mm");
        control(page, TEXTBOX, "Inner margin").fill("22mm");
        Download pdf =
                page.waitForDownload(() -> control(page, BUTTON, "Make the PDF").click());
        assertThat(pdf.suggestedFilename()).isEqualTo("book.pdf");
        try (PDDocument document = Loader.loadPDF(pdf.path().toFile())) {
            String text = new PDFTextStripper().getText(document);
            assertThat(text).contains("Two for the road", "The Puzzle Desk");
            assertThat(text.replaceAll("\\s", ""))
                    .contains(givens(29), givens(30))
                    .doesNotContain(givens(28));
        }
    }

    @Test
    void theListMarksWrongSolutionsAndPutsAFileAddedAgainFirst() {
        String answers = "puzzle,solution\n" + SampleBook.line(1) + "," + solution(2) + "\n";
        add("answers.csv", "", answers);
        add("later.txt", "", SampleBook.lines(4, 5));
        Page page = open("/collections");
        Locator first = control(page, TABLE, "Collections").locator("tbody tr").first();
        assertThat(first).containsText("later.txt");
        api.upload("answers.csv", "", answers);
        assertThat(first).containsText("answers.csv");

        page.setViewportSize(360, 740);
        control(page, LINK, "1 wrong solution").click();
        assertThat(records(page)).hasCount(1);
        assertThat(control(page, TABLE, "Results").getByText("Line")).isVisible();
    }

    @Test
    void aBrokenRecordShowsItsTextOrItsSuspectGivens() {
        Page page = open("/collections/" + book + "/results/" + SampleBook.UNREADABLE_LINE);
        assertThat(page.locator(".unread pre")).hasText(SampleBook.line(SampleBook.UNREADABLE_LINE));

        // The first row lacks only a 9, which the last column has already.
        page.navigate("/collections/" + add("stuck.txt", "", "12345678." + ".".repeat(35) + "9" + ".".repeat(36))
                + "/results/1");
        assertThat(page.locator(".verdict")).containsText(Pattern.compile("Removing the given at .*r5c9"));
        assertThat(page.locator("svg .clash")).hasCount(9);
    }

    @Test
    void otherSizesAndRulesAreUploadedFilteredDrawnAndFound() {
        Page page = open("/collections");
        page.getByText("Columns and rules").click();
        control(page, TEXTBOX, "Puzzle column").fill("b");
        control(page, TEXTBOX, "Rules").fill("diagonal");
        page.getByLabel("Puzzles to paste")
                .fill("a,b\n" + SampleBook.line(1) + ",1234.......2....\n" + SampleBook.line(2) + ","
                        + SampleBook.line(3) + "\n");
        control(page, BUTTON, "Check pasted puzzles").click();
        assertThat(page.locator(".lead")).containsText("2 records · Done");
        page.locator("[name=rule]").selectOption("diagonal");
        control(page, TEXTBOX, "Size").fill("4");
        page.keyboard().press("Enter");
        assertThat(records(page)).hasText(new String[] {"1"});
        assertThat(control(page, TABLE, "Results").getByText("Board")).hasCount(0);

        records(page).click();
        assertThat(page.locator(".facts")).containsText(Pattern.compile("4×4.*diagonal"));
        assertThat(page.locator("svg.variant").first().locator("text"))
                .containsText(new String[] {"1", "2", "3", "4", "2"});
        assertThat(control(page, LINK, "Open on the board")).hasCount(0);

        search(page, "1234.......2.... diagonal");
        assertThat(control(page, TABLE, "Places")).containsText("pasted.txt");
    }

    @Test
    void theSearchBoxReadsATitledGridAndCellsFromASpreadsheetAndALongText() {
        Page page = open("/");
        String rows = SampleBook.line(20).replaceAll(".{9}", "$0\n");
        for (String text : List.of(
                "Puzzle 12, of 3/4/2024\n" + rows,
                rows.replaceAll("(.)(?=.)", "$1\t").replace(".", ""),
                "# A long remark.\n".repeat(600) + rows)) {
            page.navigate("/search");
            search(page, text);
            assertThat(control(page, TABLE, "Places")).containsText(Pattern.compile("book.txt20"));
        }
    }

    @Test
    void puzzlesWithOneSolutionGridAreCopiesBySolution() {
        String easier = solution(1).substring(0, 9) + SampleBook.line(1).substring(9);
        Page page = open("/collections/" + add("leak.txt", "grid", SampleBook.lines(1, 2) + easier) + "/duplicates");
        assertThat(page.locator("main")).containsText("No duplicates");
        control(page, LINK, "Same solution grid").click();
        assertThat(page.locator(".groups a")).hasText(new String[] {"Line 1leak.txt", "Line 3leak.txt"});
        control(page, LINK, "Show as results").click();
        assertThat(records(page)).hasText(new String[] {"1", "3"});
    }

    @Test
    void aSlowPageSaysThatItIsLoadingAndAMistypedAddressGetsAPage() {
        chromium.expectError("status of 404");
        Page page = open("/colections");
        assertThat(title(page)).hasText("Not found");
        assertThat(page.locator("main")).hasAttribute("aria-busy", "false");

        List<Route> held = new ArrayList<>();
        page.route("**/api/v1/stats*", held::add);
        control(page, LINK, "Overview").click();
        page.waitForCondition(() -> !held.isEmpty());
        assertThat(page.locator("main")).hasAttribute("aria-busy", "true");
        assertThat(page.locator("main").evaluate("main => getComputedStyle(main, '::after').content"))
                .isEqualTo("\"Loading…\"");
        held.get(0).resume();
        assertThat(page.locator("main")).hasAttribute("aria-busy", "false");
    }

    private static void search(Page page, String text) {
        control(page, TEXTBOX, "Find a puzzle").fill(text);
        page.keyboard().press("Enter");
    }

    private static String add(String name, String analyses, String content) {
        return api.awaitState(api.upload(name, analyses, content), "done");
    }

    private static String givens(int line) {
        return SampleBook.line(line).replace(".", "");
    }

    private static String solution(int line) {
        return SlowSolver.solutions(SampleBook.line(line), 1).get(0);
    }

    private Page open(String path) {
        return chromium.open(api.url() + path);
    }
}
