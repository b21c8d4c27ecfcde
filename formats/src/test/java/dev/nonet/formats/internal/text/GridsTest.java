package dev.nonet.formats.internal.text;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.C;
import static dev.nonet.formats.SampleFiles.MARKS;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.banded;
import static dev.nonet.formats.SampleFiles.boxed;
import static dev.nonet.formats.SampleFiles.cells;
import static dev.nonet.formats.SampleFiles.grid;
import static dev.nonet.formats.SampleFiles.rows;
import static dev.nonet.formats.SampleFiles.zeros;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.junit.jupiter.api.Named.named;

import dev.nonet.formats.Read;
import dev.nonet.formats.SampleFiles;
import dev.nonet.testkit.RandomPuzzles;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridsTest {
    private static final String EMPTY_ROWS = ".".repeat(9) + A.substring(9, 36) + ".".repeat(9) + A.substring(45);

    static Stream<Named<UnaryOperator<String>>> styles() {
        return Stream.of(
                named("bare", SampleFiles::grid),
                named("zeros", puzzle -> grid(zeros(puzzle))),
                named("dashes", puzzle -> grid(puzzle.replace('.', '-'))),
                named("underscores", puzzle -> grid(puzzle.replace('.', '_'))),
                named("spaced", puzzle -> grid(puzzle, row -> cells(row, " ", "0") + " ")),
                named("minus one", puzzle -> grid(puzzle, row -> cells(row, "\t", "-1"))),
                named("bands apart", puzzle -> banded(grid(puzzle), "")),
                named("Simple Sudoku", puzzle -> banded(grid(puzzle, SampleFiles::boxed), "-----------")),
                named(
                        "framed",
                        puzzle ->
                                "*-----------*\n" + banded(grid(puzzle, row -> "|" + boxed(row) + "|"), "|---+---+---|")
                                        + "*-----------*\n"),
                named(
                        "qqwing",
                        puzzle -> banded(
                                grid(puzzle, row -> " " + cells(boxed(row), " ", ".")), "-------|-------|-------")),
                named(
                        "dashes and rules",
                        puzzle -> banded(grid(puzzle, row -> "|" + cells(row, "|", "-") + "|"), "---+---+---")),
                named(
                        "drawn",
                        puzzle -> banded(
                                grid(puzzle, row -> cells(boxed(row), " ", "·").replace('|', '│')),
                                "──────┼───────┼──────")),
                named(
                        "spaces in boxes",
                        puzzle -> banded(
                                grid(puzzle, row -> ("|" + cells(boxed(row), " ", " ") + "|").replace(" | ", "|")),
                                "+-----+-----+-----+")),
                named("CSV", puzzle -> grid(puzzle, row -> cells(row, ",", "0"))),
                named("CSV with empty cells", puzzle -> grid(puzzle, row -> cells(row, ",", ""))),
                named(
                        "semicolons and floats",
                        puzzle -> grid(puzzle, row -> cells(row, ";", "").replaceAll("\\d", "$0,0"))),
                named("rows in brackets", puzzle -> grid(puzzle, row -> "  [" + cells(row, ", ", "0") + "],")));
    }

    @ParameterizedTest
    @MethodSource("styles")
    void gridsAreReadHoweverTheyAreParted(UnaryOperator<String> style) {
        String invalid = "636" + A.substring(3);
        List<String> puzzles = List.of(A, EMPTY_ROWS, invalid, B, C);
        for (String between : List.of("", "\n", "\n\n", "Grid 01\n", "\n# next\n", "=====\n", "7\n")) {
            String text = puzzles.stream().map(style).collect(Collectors.joining(between));
            assertThat(Read.of(text).puzzles()).as(text).isEqualTo(puzzles);
        }
    }

    @ParameterizedTest
    @MethodSource("styles")
    void aDamagedGridIsOneUnreadableRecordAndSpoilsNoOther(UnaryOperator<String> style) {
        List<UnaryOperator<String>> faults = List.of(
                row -> "",
                row -> row + "\n" + row + "\n",
                row -> row.replaceFirst("[1-9]", "k") + "\n",
                row -> row.replaceFirst("[1-9](,0)?[,;\\t]?", "") + "\n",
                row -> "oops\n");
        for (String between : List.of("\n", "Grid 01\n", "")) {
            for (int place = 0; place < 3; place++) {
                for (UnaryOperator<String> fault : faults) {
                    List<String> expected = new ArrayList<>(List.of(A, B, C));
                    List<String> grids =
                            new ArrayList<>(expected.stream().map(style).toList());
                    List<String> lines = grids.get(place).lines().toList();
                    String row = lines.get(lines.size() / 2);
                    grids.set(place, grids.get(place).replace(row + "\n", fault.apply(row)));
                    expected.set(place, UNREADABLE);
                    String text = String.join(between, grids);
                    assertThat(Read.of(text).puzzles()).as(text).isEqualTo(expected);
                }
            }
        }
    }

    @Test
    void aRowLostFromALongUnbrokenRunNeverShiftsTheGrids() {
        RandomPuzzles source = new RandomPuzzles(3);
        List<String> puzzles =
                Stream.generate(() -> source.withClues(28)).limit(60).toList();
        Random random = new Random(3);
        for (int trial = 0; trial < 60; trial++) {
            List<String> lines = new ArrayList<>(
                    puzzles.stream().flatMap(puzzle -> rows(puzzle).stream()).toList());
            int lost = random.nextInt(lines.size());
            lines.remove(lost);
            List<String> read = Read.of(String.join("\n", lines)).puzzles();
            assertThat(read).hasSize(60).contains(UNREADABLE);
            for (int at = 0; at < 60; at++) {
                assertThat(read.get(at)).isIn(puzzles.get(at), Math.abs(at - lost / 9) <= 1 ? UNREADABLE : "");
            }
        }
    }

    @Test
    void theCauseNamesTheRowOrTheCell() {
        assertThat(Read.of(grid(A).replace("2.3......", "2.3.....")).get(0).problem())
                .isEqualTo("row 7 has 8 cells where 9 are needed");
        assertThat(Read.of(grid(A).substring(10)).get(0).problem()).isEqualTo("8 rows where 9 are needed");
        assertThat(Read.of(grid(A).replace("58.", "58q")).get(0).problem()).contains("'q' at r9c3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3\n1\n",
                "9 9\n",
                "camera s500i\n640x480:24 JPG\n",
                "2025-06-08\n",
                "1 2 3 4 5 6 7 8 9\n",
                "```text\n",
                "Sudoku\n",
                "Sudoku of the week\nCollected by Bob in 2020 from the\n"
            })
    void whatStandsAboveAGridDoesNotShiftIt(String above) {
        assertThat(Read.of(above + grid(A)).puzzles()).containsExactly(A);
    }

    @Test
    void rowAndColumnLabelsAreNotCells() {
        StringBuilder text = new StringBuilder("    1 2 3   4 5 6   7 8 9\n");
        for (int row = 0; row < 9; row++) {
            text.append((char) ('A' + row))
                    .append(" | ")
                    .append(cells(boxed(rows(A).get(row)), " ", "."))
                    .append('\n');
        }
        assertThat(Read.of(text.toString()).puzzles()).containsExactly(A);
    }

    @Test
    void aGridMayBePastedFromAProgram() {
        String list = SampleFiles.nested(A, "0").replace("],", "],\n");
        assertThat(Read.lines("board = " + list, "print(solve(board))").puzzles())
                .containsExactly(A);
        assertThat(Read.of(list.replace(',', ' ')).puzzles()).containsExactly(A);
    }

    @Test
    void aFileMayMixForms() {
        Read read = Read.of(A + "\nGrid 02\n" + grid(B) + C + "\nsudoku x\n" + A.replace('.', ':') + "\n{\"puzzle\":\""
                + B + "\"}\n" + grid(A) + A);
        assertThat(read.puzzles()).containsExactly(A, B, C, A, B, A, A);
        assertThat(read.names()).startsWith("", "Grid 02", "", "x");
    }

    @Test
    void sdkHeadersAreKeptAndASavedGameIsNot() {
        Read read = Read.of(
                "#Asomeone\n#Dfirst\n#B2025-06-08\n[Puzzle]\n" + grid(A) + "[State]\n" + grid("634" + A.substring(3)));
        assertThat(read.puzzles()).containsExactly(A);
        assertThat(read.names()).containsExactly("first");
        assertThat(read.get(0).fields()).containsExactly(entry("author", "someone"), entry("date", "2025-06-08"));
        assertThat(Read.of("#Diabolical\n" + grid(A)).names()).containsExactly("Diabolical");
    }

    @Test
    void solutionsAndStatisticsBetweenGridsAreNotPuzzles() {
        Read read = Read.of(grid(A) + "\n" + grid(S) + "\nNumber of Givens: 24\nDifficulty: Easy\n" + grid(B)
                + "\nPuzzle is not possible.\n" + grid(C));
        assertThat(read.puzzles()).containsExactly(A, B, C);
        assertThat(read.solutions()).containsExactly(S, "", "");
        assertThat(read.names()).containsOnly("");
    }

    @Test
    void aCandidateGridKeepsItsEliminationsUnlessItOnlyShowsTheGridAbove() {
        String candidates = banded(grid(A, row -> "| " + cells(boxed(row), " ", "2345678") + " |"), ":---+---+---:");
        assertThat(Read.of(candidates).puzzles()).containsExactly(MARKS);
        assertThat(Read.of(grid(B) + "\n" + candidates).puzzles()).containsExactly(B, MARKS);
        Read clipboard = Read.of(grid(A) + "\n" + candidates);
        assertThat(clipboard.puzzles()).containsExactly(A);
        assertThat(clipboard.report().notes()).singleElement().asString().contains("with its candidates");
    }

    @Test
    void whereGivensAreToldApartTheyAreThePuzzle() {
        assertThat(Read.of(grid(A, row -> cells(row, " ", "189")).replaceFirst("189", "u4"))
                        .puzzles())
                .containsExactly(A);
        assertThat(Read.of(grid(A, row -> cells(row, " ", ".").replaceAll("\\d", "*$0"))
                                .replaceFirst("\\.", "4"))
                        .puzzles())
                .containsExactly(A);
    }

    @Test
    void theFreeFormTakesAnyLayoutAndAnyBlank() {
        Read read = Read.of("sudoku monday\n"
                + A.replace('.', '-').replaceAll(".{27}", "$0\n").replaceAll("[^\n]{9}", "$0  ")
                + "\nsudoku\n" + B.replace('.', ':').replaceAll("...", "$0 ")
                + "\nsudoku mixed blanks\n"
                + grid(C.replaceFirst("\\.", "x").replaceFirst("\\.", "0").replaceFirst("\\.", "|"))
                + "sudoku tall\n" + cells(A, "\n", "?")
                + "\nsudoku inline " + String.join(" ", rows(B)));
        assertThat(read.puzzles()).containsExactly(A, B, C, A, B);
        assertThat(read.names()).containsExactly("monday", "", "mixed blanks", "tall", "inline");
        assertThat(Read.lines("sudoku", A.replace("....", "mist").replace('.', 'e'))
                        .puzzles())
                .containsExactly(A);
        assertThat(Read.lines("sudoku a", A + " sudoku b " + B.replace('.', ':'))
                        .puzzles())
                .containsExactly(A, B);
    }

    @Test
    void aFreeFormThatRunsOutDoesNotEatTheNext() {
        Read read = Read.lines(
                "sudoku short",
                A.substring(0, 40).replace('.', ':'),
                "sudoku whole",
                B.replace('.', ':'),
                "sudoku none");
        assertThat(read.puzzles()).containsExactly(UNREADABLE, B, UNREADABLE);
        assertThat(read.get(0).problem()).isEqualTo("40 cells where 81 are needed");
    }

    @Test
    void theWordSudokuAboveAnOrdinaryGridIsATitle() {
        Read read = Read.of("sudoku one\n" + banded(grid(A, SampleFiles::boxed), "---+---+---") + "sudoku two\n"
                + grid(B).replaceFirst("9", "99") + "sudoku three\n" + grid(C, row -> cells(row, ",", "")));
        assertThat(read.puzzles()).containsExactly(A, UNREADABLE, C);
        assertThat(read.names()).containsExactly("one", "two", "three");
    }

    @Test
    void aKillerDrawnInLettersIsRefusedByName() {
        assertThat(Read.refusal(grid(A) + "AAB|BBC|DEF\n".repeat(9) + "A = 3  B = 15  C = 22\n"))
                .contains("killer");
    }

    @Test
    void aShortRowWithALongDecimalIsNoCaptionAndNoCrash() {
        assertThat(Read.lines(A, "1.00000000000000000000)2)3)4", B).puzzles()).containsExactly(A, UNREADABLE, B);
    }
}
