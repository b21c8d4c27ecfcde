package dev.nonet.print.book;

import static dev.nonet.print.Specimens.judged;
import static dev.nonet.print.Specimens.records;
import static dev.nonet.print.book.BookOptions.DEFAULT;
import static dev.nonet.testkit.Samples.A;
import static dev.nonet.testkit.Samples.B;
import static dev.nonet.testkit.Samples.C;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.print.Specimens;
import dev.nonet.testkit.RandomPuzzles;
import dev.nonet.testkit.Samples;
import dev.nonet.testkit.SlowSolver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookTest {
    private static final BookOptions TRADE = DEFAULT.withPage(PageSize.parse("6x9in"));

    @ParameterizedTest
    @CsvSource({"6x9in, 0", "a4, 0", "letter, 1", "297x210mm, 5"})
    void theGridsReadBackAsThePuzzlesAndTheirSolutions(String page, int perPage) throws IOException {
        RandomPuzzles source = new RandomPuzzles(perPage);
        List<String> puzzles =
                Stream.generate(() -> source.shuffled(A)).limit(14).toList();
        BookOptions options = DEFAULT.withPage(PageSize.parse(page));
        Map<String, String> expected = new HashMap<>();
        for (int number = 1; number <= puzzles.size(); number++) {
            String puzzle = puzzles.get(number - 1);
            expected.put("Puzzle " + number, puzzle);
            expected.put("Solution " + number, SlowSolver.solutions(puzzle, 1).get(0));
        }

        PrintedBook book = PrintedBook.of(records(puzzles), perPage == 0 ? options : options.withPerPage(perPage));

        assertThat(book.grids()).containsExactlyInAnyOrderEntriesOf(expected);
        assertThat(book.notes()).isEmpty();
        assertThat(book.pages().size()).isEven();
    }

    @Test
    void otherSizesReadBackAndGetTheRoomThatTheyNeed() throws IOException {
        RecordBatch records = new RecordBatch(1);
        int[][] shapes = {{4, 2}, {6, 2}, {25, 5}, {16, 4}, {12, 3}};
        for (int[] shape : shapes) {
            records.addVariant(1, Specimens.nearlyFull(shape[0], shape[1]));
        }
        JudgedBatch results = judged(records);

        PrintedBook book = PrintedBook.of(records, TRADE);

        for (int slot = 0; slot < shapes.length; slot++) {
            assertThat(book.grids())
                    .containsEntry("Puzzle " + (slot + 1), results.puzzleText(slot))
                    .containsEntry("Solution " + (slot + 1), results.solutionText(slot));
        }
        assertThat(book.pageOf("Puzzle 2")).isEqualTo(book.pageOf("Puzzle 1"));
        assertThat(book.pages().get(book.pageOf("Puzzle 3") - 1).text())
                .contains("25×25", "Use 1 to 9 and A to P.")
                .containsOnlyOnce("Puzzle");
    }

    @Test
    void everyFontIsEmbeddedAndNothingIsAnImage() throws IOException {
        byte[] pdf = PrintedBook.of(records(List.of(A)), TRADE.withTitle("Судоку სუდოკუ"))
                .bytes();
        List<PDFont> fonts = new ArrayList<>();
        try (PDDocument document = Loader.loadPDF(pdf)) {
            for (PDPage page : document.getPages()) {
                assertThat(page.getMediaBox()).hasToString("[0.0,0.0,432.0,648.0]");
                assertThat(page.getResources().getXObjectNames()).isEmpty();
                for (COSName name : page.getResources().getFontNames()) {
                    fonts.add(page.getResources().getFont(name));
                }
            }
            assertThat(fonts)
                    .allMatch(PDFont::isEmbedded)
                    .anyMatch(font -> font.getName().contains("DejaVu"));
        }
    }

    @Test
    void theSameBookHasTheSameBytes() throws IOException {
        BookOptions options = TRADE.withChapters("level").withTitle("סודוקו");

        assertThat(PrintedBook.of(records(List.of(A, B, C)), options).bytes())
                .isEqualTo(PrintedBook.of(records(List.of(A, B, C)), options).bytes());
    }

    @Test
    void chaptersFollowTheirLevelsAndEveryReferenceHolds() throws IOException {
        RecordBatch records = records(List.of(A, B, C, A, B));
        fill(records, "Difficulty", "hard", "", "easy", "Hard", "hard");
        fill(records, "effort", "10", "1", "5", "9.5", "");

        PrintedBook book =
                PrintedBook.of(records, TRADE.withChapters("difficulty").withSort("effort"));

        assertThat(Stream.of(1, 2, 3, 4, 5).map(number -> book.grids().get("Puzzle " + number)))
                .containsExactly(C, A, A, B, B);
        int hard = book.pageOf("Hard\nPuzzles 2 to 4");
        int solutions = book.pageOf("Solutions\nPuzzles 1 to 5");
        assertThat(List.of(hard, solutions)).allMatch(page -> page % 2 == 1);
        assertThat(book.pages().get(book.pageOf("Contents") - 1).text())
                .containsSubsequence("Easy 5", "Hard " + hard, "More puzzles", "Solutions " + solutions);
        assertThat(book.pages().get(hard).text())
                .contains("Puzzle 2", "Solutions on page " + book.pageOf("Solution 2"))
                .endsWith((hard + 1) + "\n");
    }

    @Test
    void aFallingSortPutsNumberedNamesInTheirOrder() throws IOException {
        RecordBatch records = records(List.of(A, B, C));
        fill(records, "id", "No. 9", "no. 10", "No. 2");

        assertThat(PrintedBook.of(records, TRADE.withSort("-id").withSolutions(false))
                        .grids()
                        .values())
                .containsExactly(B, A, C);
    }

    @Test
    void aLevelIsRatedUnlessTheFileHasIt() throws IOException {
        RecordBatch records = records(List.of("." + Samples.A_SOLVED.substring(1)));
        assertThat(PrintedBook.of(records, TRADE).text()).contains("Puzzle 1 Easy");

        fill(records, "level", "fiendish");
        assertThat(PrintedBook.of(records, TRADE).text()).contains("Puzzle 1 Fiendish");
    }

    @ParameterizedTest
    @CsvSource({"6x9in, 30mm", "a4, 0.875in", "70x90mm, 10mm"})
    void nothingIsPrintedInTheMargins(String page, String inner) throws IOException {
        RecordBatch records = records(List.of(A, B, C));
        records.names().set(0, "A long name ".repeat(30));
        records.addVariant(4, Specimens.empty(4, "disjoint,anti-knight,anti-king,non-consecutive"));
        PageSize size = PageSize.parse(page);
        BookOptions options = DEFAULT.withPage(size)
                .withInnerMargin(Length.parse(inner))
                .withTitle("Unaufhörlichkeitsrätsel ".repeat(12))
                .withChapters("name")
                .withUnsound(true);
        double spine = Length.parse(inner).points() - 0.1;
        double edge = 18;

        PrintedBook book = PrintedBook.of(records, options);

        for (int index = 0; index < book.pages().size(); index++) {
            double left = index % 2 == 0 ? spine : edge;
            double right = size.width() - (index % 2 == 0 ? edge : spine);
            assertThat(book.pages().get(index).glyphs())
                    .allMatch(glyph -> glyph.getX() >= left && glyph.getEndX() <= right)
                    .allMatch(glyph -> glyph.getY() >= edge && glyph.getY() <= size.height() - edge);
            assertThat(book.pages().get(index).points()).allMatch(point -> point[0] >= left && point[0] <= right);
        }
        assertThat(book.notes()).anyMatch(note -> note.contains("cut short to fit: the name of puzzle 1"));
    }

    @Test
    void aPuzzleThatIsNotUniqueIsRefusedByNameBeforeAnyByte() {
        Book book = new Book(TRADE);
        book.add(judged(unsound()));
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        assertThatThrownBy(() -> book.write(out))
                .isInstanceOf(BookException.class)
                .hasMessageContainingAll(
                        "3 records are not unique",
                        "line 2 ('Twins') is multiple",
                        "line 3 is invalid (6 at r1c1 and r1c3)",
                        "line 4 is unreadable (80 cells)");
        assertThat(out.size()).isZero();
    }

    @Test
    void whenAllowedItIsPrintedAndItsSolutionSaysSo() throws IOException {
        PrintedBook book = PrintedBook.of(unsound(), DEFAULT.withUnsound(true));

        assertThat(book.grids()).hasSize(6).containsEntry("Puzzle 3", Samples.CLASHING);
        assertThat(book.text())
                .contains("Solution 2 one of many", "Solution 3 none")
                .doesNotContain("exactly one");
        assertThat(book.notes()).singleElement().asString().contains("'Twins'", "the unreadable are left out");
    }

    @Test
    void namesInOtherScriptsArePrintedOrReported() throws IOException {
        List<String> names = List.of("Ωμέγα Жук", "Tie\u0302\u0301ng", "שלום", "سلام", "数独", "सुडोकू", "\uD83D\u0000");
        RecordBatch records = records(Samples.lines(1, names.size()).lines().toList());
        names.forEach(name -> records.names().set(names.indexOf(name), name));

        PrintedBook book = PrintedBook.of(records, DEFAULT.withPerPage(1));

        assertThat(book.text()).contains("Ωμέγα Жук", "Tiếng", "שלום", "سلام").doesNotContain("□");
        assertThat(book.notes())
                .singleElement()
                .asString()
                .contains("3 texts are not printed", "puzzle 5 ('数独'): no font has '数' (U+6570)", "puzzle 6");
    }

    @Test
    void aUsersFontFillsGapsAndAFileThatIsNoneIsNamed(@TempDir Path folder) throws IOException {
        Path font = folder.resolve("mono.ttf");
        try (InputStream in = getClass().getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/DejaVuSansMono.ttf")) {
            Files.copy(in, font);
        }
        BookOptions options = TRADE.withTitle("⌶ ⍋");
        assertThat(PrintedBook.of(records(List.of(A)), options).notes()).hasSize(1);
        assertThat(PrintedBook.of(records(List.of(A)), options.withFonts(List.of(font)))
                        .text())
                .startsWith("⌶ ⍋");

        Files.writeString(font, "not a font");
        assertThatThrownBy(() -> PrintedBook.of(records(List.of(A)), options.withFonts(List.of(font))))
                .hasMessageContaining("mono.ttf: not a font");
    }

    @Test
    void whatCannotBeLaidOutIsRefusedWithItsCause() {
        RecordBatch large = new RecordBatch(1);
        large.addVariant(7, Specimens.empty(25, ""));

        assertThatThrownBy(() -> PageSize.parse("6x9")).hasMessageContaining("'6x9' is not a page size");
        assertThatThrownBy(() -> PageSize.parse("6x9mm")).hasMessageContaining("6 mm by 9 mm is too small");
        assertThatThrownBy(() -> new Book(TRADE.withPerPage(40))).hasMessageContaining("too small for any puzzle");
        assertThatThrownBy(() -> new Book(TRADE.withInnerMargin(Length.parse("5in"))))
                .hasMessageContaining("inner margin of 127 mm");
        assertThatThrownBy(() -> new Book(TRADE.withPerPage(2)).checkFits(large))
                .hasMessageContainingAll("too small for the puzzle at line 7", "needs 100 mm");
        assertThatThrownBy(() -> PrintedBook.of(records(List.of(A)), TRADE.withChapters("colour")))
                .hasMessageContaining("no column 'colour'");
        assertThatThrownBy(() -> PrintedBook.of(records(List.of()), TRADE)).hasMessageContaining("no puzzles");
        assertThatThrownBy(() -> PrintedBook.of(records(Collections.nCopies(Book.MOST_PUZZLES + 1, A)), TRADE))
                .hasMessageContaining("at most 10000 puzzles");
    }

    private static RecordBatch unsound() {
        RecordBatch records = records(List.of(A, Samples.AMBIGUOUS, Samples.CLASHING));
        records.names().set(1, "Twins");
        records.addUnreadable(4, "80 cells");
        return records;
    }

    private static void fill(RecordBatch records, String column, String... values) {
        for (int slot = 0; slot < values.length; slot++) {
            records.field(column).set(slot, values[slot]);
        }
    }
}
