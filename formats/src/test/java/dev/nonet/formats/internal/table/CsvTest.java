package dev.nonet.formats.internal.table;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.C;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.banded;
import static dev.nonet.formats.SampleFiles.cells;
import static dev.nonet.formats.SampleFiles.grid;
import static dev.nonet.formats.SampleFiles.rows;
import static dev.nonet.formats.SampleFiles.zeros;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.junit.jupiter.api.Named.named;

import dev.nonet.core.search.Solver;
import dev.nonet.formats.PuzzleReader;
import dev.nonet.formats.PuzzleRecord;
import dev.nonet.formats.Read;
import dev.nonet.formats.ReadReport;
import dev.nonet.formats.results.ResultBatch;
import dev.nonet.formats.results.SolutionCheck;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
    private static final String TABLE =
            "id,Name,puzzle,solution,level\n1,Müller," + A + "," + S + ",easy\n2,Two," + zeros(B) + ",,hard\n";

    static Stream<Named<UnaryOperator<String>>> waysToSave() {
        return Stream.of(
                named("as it is", text -> text),
                named("semicolons", text -> text.replace(',', ';')),
                named("tabs", text -> text.replace(',', '\t')),
                named("bars", text -> text.replace(',', '|')),
                named(
                        "Markdown",
                        text -> text.replaceAll("(?m)^(.+)$", "| $1 |")
                                .replace(",", " | ")
                                .replaceFirst("\n", "\n|-|-|-|-|-|\n")),
                named("all quoted", text -> text.replaceAll("[^,\n]+", "\"$0\"")),
                named("spaces", text -> text.replace(",", " , ")),
                named("trailing separators", text -> text.replace("\n", ",\n")),
                named(
                        "trailing separators in the rows only",
                        text -> text.replace("\n", ",\n").replaceFirst(",\n", "\n")),
                named("a margin", text -> ",,,,,\n" + text.replaceAll("(?m)^(?=.)", ",")),
                named("BOM and CRLF", text -> "\uFEFF" + text.replace("\n", "\r\n")),
                named("a title", text -> "Sudoku puzzles 2024,,,,\n,,,,\n" + text),
                named("a title with a comma", text -> "My puzzles, second edition\n" + text),
                named("export details", text -> "sep=,\nSource,Sudoku\nExported,2024-01-31\n\n" + text),
                named("group names", text -> "about,,grids,,about\n" + text),
                named("units", text -> text.replaceFirst("\n", "\n(n),,(81 cells),,\n")),
                named(
                        "empty rows and totals",
                        text -> text.replace("easy\n", "easy\n,,,,\n \n") + "Total,2,,,\n,,,,\n"),
                named("the header again", text -> text.replace("easy\n", "easy\nid,Name,puzzle,solution,level\n")),
                named("a commented header", text -> "# " + text),
                named("other names", text -> text.replace("puzzle,solution", "QUIZZES,Answer")),
                named("unknown names", text -> text.replace("puzzle,solution", "aufgabe,fertig")));
    }

    @ParameterizedTest
    @MethodSource("waysToSave")
    void aTableReadsTheSameHoweverItIsSaved(UnaryOperator<String> save) {
        Read read = Read.of(save.apply(TABLE));
        assertThat(read.puzzles()).containsExactly(A, B);
        assertThat(read.names()).containsExactly("Müller", "Two");
        assertThat(read.solutions()).containsExactly(S, "");
        assertThat(read.get(1).fields()).containsExactly(entry("id", "2"), entry("level", "hard"));
        assertThat(read.report().columns()).containsExactly("id", "level");
    }

    static Stream<String> damagedRows() {
        return Stream.of(
                "9,," + S + ",x",
                "9,n/a,,x",
                "#REF!,#REF!,,x",
                "9," + A.substring(1) + "," + S + ",x",
                "9,6.30E+80,6.34E+80,x",
                "9," + "630070200000000" + "0".repeat(66) + ",,x",
                "9," + zeros(B).substring(2) + ",,x",
                "9,\"" + A.substring(0, 30),
                "9,");
    }

    @ParameterizedTest
    @MethodSource("damagedRows")
    void aDamagedRowIsOneUnreadableRecordWhereverItStands(String damaged) {
        for (int place = 0; place <= 2; place++) {
            List<String> rows = new ArrayList<>(List.of("1," + A + "," + S + ",\"a, b\"", "2," + B + ",,c"));
            List<String> expected = new ArrayList<>(List.of(A, B));
            rows.add(place, damaged);
            expected.add(place, UNREADABLE);
            assertThat(Read.of("id,puzzle,solution,note\n" + String.join("\n", rows))
                            .puzzles())
                    .isEqualTo(expected);
        }
    }

    @Test
    void aPuzzleThatASpreadsheetTurnedIntoANumberSaysSo() {
        Read read = Read.lines("quizzes;solutions", "6,3007E+80;6,3487E+80", zeros(B).substring(2) + ";");
        assertThat(read.records())
                .hasSize(2)
                .allSatisfy(record -> assertThat(record.problem()).contains("into a number"));
    }

    @Test
    void quotedCellsMayHoldSeparatorsQuotesLinesAndWholeGrids() {
        Read read = Read.lines("name,puzzle", "\"a,\"\"b\"\"\nc\"," + A, "grid,\"" + grid(B) + "\"", "'=1+1," + C);
        assertThat(read.puzzles()).containsExactly(A, B, C);
        assertThat(read.names()).containsExactly("a,\"b\"\nc", "grid", "=1+1");
        assertThat(read.records()).extracting(PuzzleRecord::line).containsExactly(2L, 4L, 14L);
    }

    @Test
    void anUnclosedQuoteSwallowsNothing() {
        assertThat(Read.lines("puzzle,name", A + ",\"open", B + ",b", C + ",shut\"")
                        .puzzles())
                .containsExactly(A, B, C);
    }

    @Test
    void cellsBeyondTheHeaderAndPuzzlesInTheWrongColumnAreKept() {
        Read read = Read.lines("name,puzzle", "a," + A + ",more", "Smith, J.," + B, "c," + C);
        assertThat(read.puzzles()).containsExactly(A, B, C);
        assertThat(read.get(0).fields()).containsExactly(entry("field_3", "more"));
    }

    @Test
    void ownResultsReadBack() {
        Read read = Read.lines(
                "index,line,name,puzzle,status,solution,clues,guesses,detail,canonical",
                "1,1,a," + A + ",unique," + S + ",24,0,," + C,
                "2,2,,,unreadable,,,,80 cells where 81 are needed,");
        assertThat(read.puzzles()).containsExactly(A, UNREADABLE);
        assertThat(read.solutions()).containsExactly(S, "");
        assertThat(read.report().columns())
                .containsExactly("index", "line", "status", "clues", "guesses", "detail", "canonical");
    }

    @Test
    void aSolutionThatIsNoGridIsKeptAsWrittenAndACountIsNoSolution() {
        assertThat(Read.lines("puzzle,solution", A + "," + S, A + ",12345").solutions())
                .containsExactly(S, "12345");
        assertThat(Read.lines("puzzle,solutions", A + ",1").get(0).fields()).isEqualTo(Map.of("solutions", "1"));
    }

    @Test
    void aVariantColumnIsHeeded() {
        assertThat(Read.lines("puzzle,type,difficulty", A + ",classic,killer", B + ",diagonal,easy")
                        .puzzles())
                .containsExactly(A, B + " diagonal");
        assertThat(Read.lines("puzzle,is_diagonal", A + ",true").puzzles()).containsExactly(A + " diagonal");
        assertThat(Read.refusal("puzzle,variant\n" + A + ",thermo\n")).contains("thermo");
    }

    @Test
    void aStatedSizeSettlesWhatAShortValueIs() {
        String start = "1..4" + ".".repeat(32);
        assertThat(Read.lines("puzzle,size", A + ",9", start + ",9", start + ",6")
                        .puzzles())
                .containsExactly(A, UNREADABLE, start + " boxes=2x3");
        assertThat(Read.lines("puzzle,box_height,box_width", start + ",3,2").puzzles())
                .containsExactly(start + " boxes=3x2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1234341221434321.0", "1,234,341,221,434,321", "1.234.341.221.434.321", "1 234 341 221 434 321"})
    void aSmallSolutionSurvivesBeingShownAsANumber(String shown) {
        Read read = Read.lines("puzzle;solution", "1..4.4..2..3.3..;" + shown, "1..4.4..2..3.3..;1.23434E+15");
        assertThat(read.get(0).suppliedSolution()).isEqualTo("1234341221434321");
        assertThat(read.report().notes()).anyMatch(note -> note.startsWith("line 3: a spreadsheet"));
    }

    @Test
    void terminalEscapesAreShownAsSigns() {
        Read read = Read.lines("name,puzzle,c\u001B[1m", "a\u001B]0;b\u0007," + A + ",\u009B2J");
        assertThat(read.names()).containsExactly("a␛]0;b␇");
        assertThat(read.get(0).fields()).containsExactly(entry("c␛[1m", "\uFFFD2J"));
        assertThat(read.report().columns()).containsExactly("c␛[1m");
    }

    @Test
    void aCellMayHaveAColumnOfItsOwn() {
        String numbers = IntStream.range(0, 81).mapToObj(Integer::toString).collect(Collectors.joining(","));
        String a = cells(A, ",", "0");
        String b = cells(B, ",", "0");
        for (String text : List.of(
                a + "\n" + b,
                numbers + "\n" + a + "\n" + b,
                "," + numbers + "\n0," + a + "\n1," + b,
                "1," + a + "\n2," + b,
                numbers + "\n" + "-,".repeat(80) + "-\n" + a + "\n" + b,
                Stream.of(numbers, a, b).map(CsvTest::reversed).collect(Collectors.joining("\n")),
                "id," + numbers.replaceAll("\\d+", "c$0") + ",level\n7," + a + ",1\n3," + b + ",2",
                a.replaceAll("\\d", "$0.0") + "\n" + b.replaceAll("\\d", "$0.0"),
                cells(A, ";", "") + ";\n" + cells(B, ";", "") + ";")) {
            assertThat(Read.of(text).puzzles()).as(text).containsExactly(A, B);
        }
        assertThat(Read.of(a + "," + cells(S, ",", "")).solutions()).containsExactly(S);
        Read solutionFirst = Read.of(cells(S, ",", "") + "," + a);
        assertThat(solutionFirst.puzzles()).containsExactly(A);
        assertThat(solutionFirst.solutions()).containsExactly(S);
        assertThat(Read.lines(a, b.substring(2), b).puzzles()).containsExactly(A, UNREADABLE, B);
    }

    private static String reversed(String row) {
        List<String> cells = Arrays.asList(row.split(",", -1));
        Collections.reverse(cells);
        return String.join(",", cells);
    }

    @Test
    void emptyRowsDoNotMakeAGridOfAPartOfOne() {
        String text = grid(A, row -> cells(row, ",", "")).replaceFirst("(.*\n){3}", "") + ",,,,,,,,\n".repeat(5);
        assertThat(Read.of(text).puzzles()).containsExactly(UNREADABLE);
    }

    @ParameterizedTest
    @MethodSource("waysToSaveABlock")
    void aBlockOfCellsIsFoundWhereverItStands(UnaryOperator<String> save) {
        String noFirstColumn = A.replaceAll(".(.{8})", ".$1");
        for (String puzzle : List.of(A, noFirstColumn)) {
            String text = save.apply(grid(puzzle, row -> cells(row, ",", "")));
            assertThat(Read.of(text).puzzles()).as(text).containsExactly(puzzle);
        }
    }

    static Stream<Named<UnaryOperator<String>>> waysToSaveABlock() {
        return Stream.of(
                named("tabs", text -> text.replace(',', '\t')),
                named("exponents", text -> text.replaceAll("\\d", "$0E+00")),
                named("letters above", text -> "a,b,c,d,e,f,g,h,i\n" + text),
                named("numbers above", text -> "0,1,2,3,4,5,6,7,8\n" + text),
                named("a title", text -> "Monday,,,,,,,,\n,,,,,,,,\n" + text),
                named("trailing separators", text -> text.replace("\n", ",\n")),
                named("empty rows below", text -> text + ",,,,,,,,\n".repeat(3)),
                named("empty rows between bands", text -> banded(text, ",,,,,,,,")),
                named("an empty row", text -> text.replaceFirst("\n", "\n,,,,,,,,\n")),
                named("a margin", text -> ",,,,,,,,,\n" + text.replaceAll("(?m)^(?=.)", ",")),
                named("totals", text -> text.replace("\n", ",45\n")),
                named(
                        "a data frame",
                        text -> ",0,1,2,3,4,5,6,7,8\n"
                                + IntStream.range(0, 9)
                                        .mapToObj(row -> row + ","
                                                + text.lines().toList().get(row) + "\n")
                                        .collect(Collectors.joining())));
    }

    @Test
    void aSolutionMayStandBesideItsPuzzle() {
        Read read = Read.of(IntStream.range(0, 9)
                .mapToObj(row -> cells(rows(A).get(row), ",", "") + ",," + cells(rows(S).get(row), ",", ""))
                .collect(Collectors.joining("\n")));
        assertThat(read.puzzles()).containsExactly(A);
        assertThat(read.solutions()).containsExactly(S);
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ";", "\t"})
    void aBlockMayHaveItsTrailingEmptyCellsTrimmed(String separator) {
        UnaryOperator<String> trimmed = row -> cells(row.replaceAll("\\.+$", ""), separator, "");
        String emptyRow = A.substring(0, 27) + ".".repeat(9) + A.substring(36);
        String loneDigit = "6........" + A.substring(9);
        for (String puzzle : List.of(A, B, C, emptyRow, loneDigit)) {
            String block = grid(puzzle, trimmed);
            assertThat(Read.of(block).puzzles()).as(block).containsExactly(puzzle);
            assertThat(Read.of("```\n" + block.replaceAll("\\d", "$0.0") + "```")
                            .puzzles())
                    .containsExactly(puzzle);
            assertThat(Read.of("Monday\n" + block + "\n" + grid(B, trimmed)).puzzles())
                    .containsExactly(puzzle, B);
        }
    }

    @Test
    void aBlockThatMayHaveLostACellOrARowIsNotPadded() {
        String whole = grid(A, row -> cells(row, ",", ""));
        String trimmed = whole.replaceAll("(?m),+$", "");
        for (String text : List.of(
                whole.replace("6,3,,", "6,3,").replace("4,9,,", "4,9,"),
                trimmed.replaceFirst(".*\n", ""),
                trimmed + ",,1\n",
                trimmed.replaceAll("(?m),\\d$", "").replaceAll("(?m),+$", "").replaceAll("(?m)^(?=.)", ","))) {
            assertThat(Read.of(text).puzzles()).as(text).containsOnly(UNREADABLE);
        }
    }

    @Test
    void aHeaderMayStartWithTheWordSudoku() {
        Read read = Read.lines("Sudoku ID,Puzzle,Level", "s1,,hard", "s2," + A + ",easy");
        assertThat(read.puzzles()).containsExactly(UNREADABLE, A);
        assertThat(read.report().columns()).containsExactly("Sudoku ID", "Level");
    }

    @Test
    void aSolutionThatSlipsIntoThePuzzlesColumnIsNotTakenForThePuzzle() {
        Read read = Read.lines("id,puzzle,solution", "1," + B + ",", A + "," + S);
        assertThat(read.puzzles()).containsExactly(B, A);
        assertThat(read.solutions()).containsExactly("", S);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "b,hard", "2,puzzle,"})
    void aRowWithNoPuzzleIsUnreadableHoweverItEnds(String row) {
        assertThat(Read.lines("id,kind,grid", "1,easy," + A, row, "3,easy," + B).puzzles())
                .containsExactly(A, UNREADABLE, B);
    }

    @Test
    void aSolutionThatASpreadsheetTurnedIntoANumberIsNotCalledWrong() throws IOException {
        String rounded = S.substring(0, 15) + "0".repeat(66);
        String text = Stream.of(S, "6.34871E+80", "6,35E+80", rounded, S.replace('6', '5'))
                .collect(Collectors.joining("\n" + A + ";", "puzzle;solution\n" + A + ";", ""));
        List<Optional<SolutionCheck>> checks = new ArrayList<>();
        ReadReport report = new PuzzleReader(10).read(new ByteArrayInputStream(text.getBytes(UTF_8)), batch -> {
            ResultBatch results =
                    new ResultBatch(1, batch, Solver.scalar().solve(batch.puzzles()), Map.of(), Map.of(), "");
            IntStream.range(0, batch.size()).mapToObj(results::solutionCheck).forEach(checks::add);
        });
        assertThat(checks)
                .containsExactly(
                        Optional.of(SolutionCheck.RIGHT),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.of(SolutionCheck.WRONG));
        assertThat(report.notes()).singleElement().asString().startsWith("line 3 and 2 more: a spreadsheet");
    }

    @Test
    void aTableOfSomethingElseIsRefused() {
        assertThat(Read.refusal("city,people\nBern,134000\nGraz,291000\n")).contains("no 9x9 puzzle");
        assertThat(Read.refusal("puzzle,solution\n")).contains("no 9x9 puzzle");
        assertThat(Read.of("Puzzle,Solution\n0200430234010004,1243431234212134\n")
                        .puzzles())
                .containsExactly(".2..43.234.1...4 boxes=2x2");
    }
}
