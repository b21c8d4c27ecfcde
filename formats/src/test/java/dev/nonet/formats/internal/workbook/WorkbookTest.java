package dev.nonet.formats.internal.workbook;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.C;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.zeros;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.nonet.formats.Packed;
import dev.nonet.formats.Read;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbookTest {
    @Test
    void eachSheetMayHoldAGrid() {
        Read read = read(book -> {
            book.newWorksheet("Notes").value(0, 0, "Made for the 2024 edition");
            block(book.newWorksheet("Monday"), 0, 0, A);
            block(book.newWorksheet("Its answer"), 1, 1, S);
            Worksheet stray = book.newWorksheet("Stray");
            block(stray, 0, 0, C);
            stray.value(7, 6, "a");
            Worksheet titled = book.newWorksheet("Sheet5");
            titled.value(0, 0, "Tuesday");
            block(titled, 2, 1, zeros(B));
            for (int row = 2; row < 11; row++) {
                titled.formula(row, 10, "COUNT(B" + row + ":J" + row + ")");
            }
        });
        assertThat(read.puzzles()).containsExactly(A, UNREADABLE, B);
        assertThat(read.names()).containsExactly("Monday", "Stray", "Tuesday");
        assertThat(read.solutions()).containsExactly(S, "", "");
        assertThat(read.get(1).problem()).contains("'a' at r8c7");
    }

    @Test
    void emptyRowsAndColumnsAtTheEdgeDoNotShiftTheGrid() {
        List<String> puzzles = List.of(
                ".".repeat(9) + A.substring(9),
                A.substring(0, 72) + ".".repeat(9),
                A.replaceAll(".(.{8})", ".$1"),
                A.replaceAll("(.{8}).", "$1."));
        for (int margin : new int[] {0, 1, 4}) {
            Read read = read(book -> puzzles.forEach(
                    puzzle -> block(book.newWorksheet("s" + puzzles.indexOf(puzzle)), margin, margin, puzzle)));
            assertThat(read.puzzles()).as("margin " + margin).isEqualTo(puzzles);
        }
    }

    @Test
    void aSheetMayHoldAList() {
        Read read = read(book -> {
            Worksheet sheet = book.newWorksheet("Sheet1");
            sheet.value(0, 0, "Our puzzles");
            List<String> header = List.of("Title", "Puzzle", "Solution", "Due", "Fee");
            header.forEach(name -> sheet.value(2, 1 + header.indexOf(name), name));
            sheet.value(3, 1, "Müller");
            sheet.value(3, 2, A);
            sheet.value(3, 3, S);
            sheet.value(3, 4, LocalDate.of(2024, 1, 31));
            sheet.style(3, 4).format("yyyy-mm-dd").set();
            sheet.value(3, 5, 0.1 + 0.2);
            sheet.value(4, 2, Double.parseDouble(zeros(A)));
            sheet.inlineString(6, 2, B);
            sheet.value(7, 1, "forgotten");
        });
        assertThat(read.puzzles()).containsExactly(A, UNREADABLE, B, UNREADABLE);
        assertThat(read.names()).containsExactly("Müller", "", "", "forgotten");
        assertThat(read.get(0).fields()).containsExactly(entry("Due", "2024-01-31"), entry("Fee", "0.3"));
        assertThat(read.get(1).problem()).contains("into a number");
        assertThat(read.get(2).line()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "m:ss|0.003819444444|5:30", "[h]:mm:ss|1.5|36:00:00", "dd.mm.yyyy|45292|01.01.2024",
                        "#,##0\\ _D_M|12|12",
                "0%|0.5|50%", "000|7|007", "General|123456789012|123456789012", "h:mm|45382.1|2:24"
            })
    void ownColumnsHoldWhatTheUserSees(String format, double value, String shown) {
        Read read = read(book -> {
            Worksheet sheet = book.newWorksheet("Sheet1");
            sheet.value(0, 0, "puzzle");
            sheet.value(0, 1, "own");
            sheet.value(1, 0, A);
            sheet.value(1, 1, value);
            sheet.style(1, 1).format(format).set();
        });
        assertThat(read.get(0).fields()).containsExactly(entry("own", shown));
    }

    @Test
    void aGridsDigitsAreReadWhateverTheirFormat() {
        Read read = read(book -> {
            Worksheet sheet = book.newWorksheet("Sheet1");
            block(sheet, 0, 0, zeros(A));
            sheet.range(0, 0, 8, 8).style().format("$0.00").set();
        });
        assertThat(read.puzzles()).containsExactly(A);
    }

    @Test
    void partsAreFoundThroughTheirRelationships() {
        String sheet = "<sheetData><row><c t='s'><v>0</v></c><c t='inlineStr'><is><t>due</t></is></c></row>"
                + "<row><c t='s'><v>1</v></c><c s='1'><v>45292</v></c></row></sheetData>";
        Read read = Read.of(
                Packed.workbook(sheet.getBytes(UTF_8), "<sst><si><t>puzzle</t></si><si><t>" + A + "</t></si></sst>"));
        assertThat(read.puzzles()).containsExactly(A);
        assertThat(read.get(0).fields()).containsExactly(entry("due", "2024-01-01"));
    }

    @Test
    void aBookMayHaveASheetForEachOfManyPuzzles() {
        Read read = read(book -> IntStream.range(0, 1100)
                .forEach(sheet -> book.newWorksheet("No " + sheet).value(0, 0, A)));
        assertThat(read.puzzles()).hasSize(1100).containsOnly(A);
    }

    @Test
    void aRecordKeepsItsSheetAndIsNamedByItsOwnReferenceFirst() {
        Read read = read(book -> Map.of("Easy", "Title", "Hard", "Ref").entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(titled -> {
                    Worksheet sheet = book.newWorksheet(titled.getKey());
                    sheet.value(0, 0, titled.getValue());
                    sheet.value(0, 1, "Puzzle");
                    sheet.value(1, 0, "No. 5");
                    sheet.value(1, 1, A);
                    sheet.value(2, 1, B);
                }));
        assertThat(read.names()).containsExactly("No. 5", "Easy", "No. 5", "Hard");
        assertThat(read.records())
                .extracting(record -> record.fields().get("sheet"))
                .containsExactly("Easy", "Easy", "Hard", "Hard");
    }

    @Test
    void aSheetsNameMayDeclareAVariant() {
        Read read = read(book -> {
            block(book.newWorksheet("Sudoku X"), 0, 0, A);
            block(book.newWorksheet("Killer"), 0, 0, B);
        });
        assertThat(read.puzzles()).containsExactly(A + " diagonal", B);
    }

    @Test
    void aListNeedsNoHeader() {
        assertThat(read(book -> {
                            Worksheet sheet = book.newWorksheet("Sheet1");
                            sheet.value(0, 0, A);
                            sheet.value(1, 0, B);
                        })
                        .puzzles())
                .containsExactly(A, B);
    }

    private static void block(Worksheet sheet, int top, int left, String puzzle) {
        for (int cell = 0; cell < 81; cell++) {
            if (puzzle.charAt(cell) != '.') {
                sheet.value(top + cell / 9, left + cell % 9, (double) (puzzle.charAt(cell) - '0'));
            }
        }
    }

    private static Read read(Consumer<Workbook> content) {
        return Read.of(Packed.bytes(out -> {
            try (Workbook book = new Workbook(out, "test", "1.0")) {
                content.accept(book);
            }
        }));
    }
}
