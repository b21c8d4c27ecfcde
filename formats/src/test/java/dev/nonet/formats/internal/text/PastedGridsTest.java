package dev.nonet.formats.internal.text;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.C;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.banded;
import static dev.nonet.formats.SampleFiles.boxed;
import static dev.nonet.formats.SampleFiles.cells;
import static dev.nonet.formats.SampleFiles.grid;
import static dev.nonet.formats.SampleFiles.rows;
import static dev.nonet.formats.SampleFiles.zeros;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.nonet.formats.PuzzleReader;
import dev.nonet.formats.PuzzleRecord;
import dev.nonet.formats.Read;
import dev.nonet.formats.SampleFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PastedGridsTest {
    private static final String RULE = "|---".repeat(9) + "|\n";
    private static final String FRAME = "+-------".repeat(3) + "+";

    private static String spaced(String puzzle) {
        return grid(puzzle, row -> cells(row, " ", "."));
    }

    private static String framed(String puzzle) {
        return FRAME + "\n" + banded(grid(puzzle, row -> "| " + cells(boxed(row), " ", " ") + " |"), FRAME) + FRAME
                + "\n";
    }

    private static String markdown(String puzzle, String blank) {
        return grid(puzzle, row -> "| " + cells(row, " | ", blank) + " |");
    }

    private static String labelled(String grid, IntFunction<String> label) {
        List<String> lines = grid.lines().toList();
        return IntStream.range(0, 9)
                .mapToObj(row -> label.apply(row) + lines.get(row) + "\n")
                .collect(Collectors.joining());
    }

    private static String beside(String left, String gutter, String right) {
        List<String> lines = right.lines().toList();
        List<String> first = left.lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(at -> first.get(at) + gutter + lines.get(at) + "\n")
                .collect(Collectors.joining());
    }

    static Stream<Named<UnaryOperator<String>>> pastes() {
        return Stream.of(
                named(
                        "r1",
                        puzzle -> "   c1 c2 c3 c4 c5 c6 c7 c8 c9\n"
                                + labelled(spaced(puzzle), row -> "r" + (row + 1) + " ")),
                named("numbered list", puzzle -> labelled(grid(zeros(puzzle)), row -> (row + 1) + ". ")),
                named(
                        "A to J",
                        puzzle -> "  123456789\n" + labelled(grid(puzzle), row -> "ABCDEFGHJ".charAt(row) + " ")),
                named("chess", puzzle -> labelled(spaced(puzzle), row -> (9 - row) + " ") + "  a b c d e f g h i\n"),
                named(
                        "labelled CSV",
                        puzzle -> labelled(grid(puzzle, row -> cells(row, ",", "")), row -> "row" + (row + 1) + ",")),
                named("bullets", puzzle -> labelled(spaced(puzzle), row -> " * ")),
                named(
                        "Markdown with an empty header",
                        puzzle -> "|   ".repeat(9) + "|\n" + RULE + markdown(puzzle, " ")),
                named(
                        "Markdown with no header",
                        puzzle -> markdown(puzzle, "\\_").replaceFirst("\n", "\n" + RULE)),
                named(
                        "Markdown with labels",
                        puzzle -> "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|:-:" + RULE
                                + labelled(markdown(puzzle, "0"), row -> "| **" + (char) ('A' + row) + "** ")),
                named("code tags", puzzle -> "Look: [code]" + grid(puzzle).strip() + "[/code] Enjoy!\n"),
                named("fence", puzzle -> "```" + spaced(puzzle).strip() + "```\n"),
                named(
                        "mail",
                        puzzle -> "Bob wrote:\n>\n" + framed(puzzle).replaceAll("(?m)^", "> > ")
                                + "-- \n+44 20 7946 0958\n"),
                named("colours", puzzle -> spaced(puzzle).replaceAll("\\d", "\u001B[1m$0\u001B[0m")),
                named(
                        "LaTeX sudoku",
                        puzzle -> "\\begin{sudoku}\n" + grid(puzzle, row -> "|" + cells(row, "|", "") + "|.")
                                + "\\end{sudoku}\n"),
                named("LaTeX tabular", puzzle -> grid(puzzle, row -> cells(row, " & ", " ") + " \\\\ \\hline")),
                named(
                        "rows in brackets on a line",
                        puzzle -> SampleFiles.nested(puzzle, "0")
                                .replace("[[", "[")
                                .replace("]]", "],\n")),
                named("wrapped at 72", puzzle -> puzzle.substring(0, 72) + "\n" + puzzle.substring(72) + "\n"),
                named(
                        "three rows a line",
                        puzzle -> zeros(puzzle).replaceAll(".{27}", "$0\n").replaceAll("\\d{3}", "$0 ")));
    }

    @ParameterizedTest
    @MethodSource("pastes")
    void aPasteIsReadAloneAndAmongOthers(UnaryOperator<String> paste) {
        assertThat(Read.of(paste.apply(A)).puzzles()).containsExactly(A);
        String text = Stream.of(A, B, C).map(paste).collect(Collectors.joining("\n"));
        assertThat(Read.of(text).puzzles()).as(text).containsExactly(A, B, C);
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "    ", "\t", "  |  "})
    void gridsSideBySideAreReadFromLeftToRight(String gutter) {
        for (UnaryOperator<String> style : List.<UnaryOperator<String>>of(SampleFiles::grid, PastedGridsTest::spaced)) {
            String text = beside(style.apply(A), gutter, style.apply(B)) + "\n"
                    + beside(style.apply(C), gutter, style.apply(A));
            assertThat(Read.of(text).puzzles()).as(text).containsExactly(A, B, C, A);
        }
    }

    @Test
    void gridsSideBySideHaveTheirOwnTitlesSolutionsAndFaults() {
        assertThat(Read.of("Monday    Tuesday\n" + beside(framed(A), "   ", framed(B)))
                        .names())
                .containsExactly("Monday", "Tuesday");
        assertThat(Read.of("Puzzle    Solution\n" + beside(grid(B), "   ", grid(S)))
                        .solutions())
                .containsExactly(S);
        Read read = Read.of(beside(spaced(A), "   ", spaced(B).replaceFirst("7", "q")));
        assertThat(read.puzzles()).containsExactly(A, UNREADABLE);
        assertThat(read.get(1).problem()).contains("'q' at r4c8");
    }

    @Test
    void aNearlyEmptyGridKeepsItsEmptyRows() {
        String puzzle = ".".repeat(40) + "5" + ".".repeat(40);
        for (String text :
                List.of(framed(puzzle), grid(puzzle.replace('.', '-')), grid(puzzle, row -> cells(row, ",", "")))) {
            assertThat(Read.of(text).puzzles()).as(text).containsExactly(puzzle);
        }
    }

    @ParameterizedTest
    @CsvSource({"',', ''", "',', 0", "' ', ."})
    void aWordInACellIsNamedWithItsCell(String separator, String blank) {
        String text = grid(B, row -> cells(row, separator, blank)).replaceFirst("2", "n/a");
        assertThat(Read.of(text).records())
                .singleElement()
                .extracting(PuzzleRecord::problem)
                .asString()
                .contains("'n/a' at r1c5");
    }

    @Test
    void zerosBesideAnotherBlankAreNeverTakenForBlanksInSilence() {
        String fromZero = B.chars()
                .mapToObj(cell -> Character.toString(cell == '.' ? cell : cell - 1))
                .collect(Collectors.joining());
        assertThat(Read.refusal(fromZero)).contains("0 to 8");
        assertThat(Read.refusal(grid(fromZero.replace('.', '_')))).contains("0 to 8");
        assertThat(Read.of((A + "\n").repeat(50) + (fromZero + "\n").repeat(50)).puzzles())
                .containsOnly(A, UNREADABLE);
        Read mixed = Read.of((A + "\n").repeat(50) + A.replaceFirst("\\.", "0") + ("\n" + A).repeat(50));
        assertThat(mixed.puzzles()).containsOnly(A);
        assertThat(mixed.report().notes()).singleElement().asString().startsWith("line 51: zeros stand beside");
    }

    @Test
    void anUnreadableRecordKeepsItsText() throws IOException {
        List<String> texts = new ArrayList<>();
        String file = A + "\n" + B.substring(1) + "\n" + grid(C).substring(10);
        new PuzzleReader(1)
                .read(
                        new ByteArrayInputStream(file.getBytes(UTF_8)),
                        batch -> texts.add(batch.unreadTexts().get(0)));
        assertThat(texts).containsExactly("", B.substring(1), String.join("/", rows(C).subList(1, 9)));
    }
}
