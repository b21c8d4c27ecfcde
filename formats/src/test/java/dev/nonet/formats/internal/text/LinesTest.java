package dev.nonet.formats.internal.text;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.C;
import static dev.nonet.formats.SampleFiles.MARKS;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.cells;
import static dev.nonet.formats.SampleFiles.rows;
import static dev.nonet.formats.SampleFiles.zeros;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.nonet.formats.PuzzleRecord;
import dev.nonet.formats.Read;
import dev.nonet.formats.SampleFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinesTest {
    static Stream<String> waysToWriteA() {
        return Stream.of(
                A,
                zeros(A),
                "  " + A + " \t",
                A.replace('.', 'X'),
                A.replace('.', '-'),
                A.replace('.', '_'),
                A.replace('.', '*'),
                A.replace('.', ' '),
                A.replace('.', ':'),
                A.replace("...", "…"),
                A + " # s lc1(3) s",
                A + "\t(Easter Monster)",
                A + ":1:" + S,
                A + ":125",
                S + ";" + A,
                "000150970603 " + zeros(A) + "  7.2",
                "123456789012345678901234 " + zeros(A) + " 7.2",
                A + "  11.9 11.9 11.3  #1; SER 11.9",
                A + " ED=7.2/1.5/1.5",
                A + ";11.90;11.90;11.30;author;batch;17",
                "99999," + A + ",author",
                "https://example.org/sudoku.htm?bd=" + zeros(A),
                "\"" + A + "\",",
                "=\"" + zeros(A) + "\"",
                "1. " + A,
                "#12 " + A,
                "- `" + A + "`",
                "**" + A + "**",
                ":0000:x:63+4" + A.substring(3) + ":814 816::",
                cells(A, " ", "0"),
                cells(A, ",", "0"),
                cells(A, ",", ""),
                "[" + cells(A, ", ", "0") + "]",
                String.join(" ", rows(zeros(A))),
                String.join("/", rows(A)),
                zeros(A).replaceAll("...(?!$)", "$0."),
                "sudoku " + A);
    }

    @ParameterizedTest
    @MethodSource("waysToWriteA")
    void aPuzzleIsFoundAloneAndAmongOthers(String line) {
        assertThat(Read.of(line).puzzles()).containsExactly(A);
        assertThat(Read.lines(B, line, C).puzzles()).containsExactly(B, A, C);
    }

    static Stream<String> damagedLines() {
        return Stream.of(
                A.substring(0, 80),
                A + "5",
                A.substring(0, 40),
                A.substring(0, 14),
                A.replaceFirst("7", "x"),
                A.replaceFirst("7", "Z"),
                A.replaceFirst("7", "?"),
                A.replaceFirst("7", "é"),
                A.replaceFirst("7", " "),
                A.replaceFirst("1", "#"),
                A.replaceFirst("1", ","),
                A.substring(1) + ",5",
                A.substring(1) + "," + S,
                "6.3007E+80," + S,
                "6,3E+80",
                "#N/A",
                "abcdefghi".repeat(9),
                cells(A.substring(1), " ", "0"),
                cells(A + "1", ",", "0"),
                MARKS.replaceFirst("6", "5"),
                "1.D....4.A58....".repeat(16).substring(1),
                "\0".repeat(40));
    }

    @ParameterizedTest
    @MethodSource("damagedLines")
    void aDamagedLineIsOneUnreadableRecordWhereverItStands(String damaged) {
        for (int place = damaged.startsWith("\0") ? 1 : 0; place <= 3; place++) {
            List<String> lines = new ArrayList<>(List.of(A, B, C));
            lines.add(place, damaged);
            Read read = Read.of(String.join("\n", lines));
            lines.set(place, UNREADABLE);
            assertThat(read.puzzles()).isEqualTo(lines);
            assertThat(read.records()).extracting(PuzzleRecord::line).containsExactly(1L, 2L, 3L, 4L);
        }
    }

    @Test
    void aShortLineSaysHowShortItIs() {
        assertThat(Read.of(A.substring(0, 80)).records())
                .containsExactly(PuzzleRecord.unreadable(1, "80 cells where 81 are needed"));
    }

    @Test
    void aNumberAmongPuzzlesIsUnreadableButACountAboveThemIsNot() {
        Read read = Read.lines(zeros(A), B, "12345", C);
        assertThat(read.puzzles()).containsExactly(A, B, UNREADABLE, C);
        assertThat(read.get(2).line()).isEqualTo(3);
        assertThat(Read.lines("1000000", A, B).puzzles()).containsExactly(A, B);
        assertThat(Read.lines("1", A, "2", B).names()).containsExactly("1", "2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void linesAreCountedWhateverEndsThem(String end) {
        Read read = Read.of(("# comment" + end + A + end + end + B + end).repeat(1000));
        assertThat(read.records()).hasSize(2000);
        assertThat(read.get(1999).line()).isEqualTo(4000);
        assertThat(read.report().linesPassedOver()).isEqualTo(1000);
    }

    @Test
    void titlesAndLabelsBecomeNames() {
        assertThat(Read.lines("HardestDatabase110626", A, B).names()).containsExactly("", "");
        assertThat(Read.lines("Monday", A, "Tuesday", B).names()).containsExactly("Monday", "Tuesday");
        assertThat(Read.lines(A, "//Facile", B, "//Diabolique").names()).containsExactly("Facile", "Diabolique");
        assertThat(Read.lines("// one", A, "// two", B).names()).containsExactly("one", "two");
        assertThat(Read.lines(A + " # row duplicate", "b7 " + B + " 7.2").names())
                .containsExactly("row duplicate", "b7");
    }

    @Test
    void otherFieldsAreKept() {
        assertThat(Read.of(A + " ED=7.2/1.5/1.5").get(0).fields()).containsExactly(entry("note", "ED=7.2/1.5/1.5"));
        PuzzleRecord record = Read.of(A + ":1:" + S).get(0);
        assertThat(record.fields()).containsExactly(entry("field_2", "1"));
        assertThat(record.suppliedSolution()).isEqualTo(S);
    }

    @Test
    void aFullGridIsASolutionWhereItsPlaceOrItsTitleSaysSo() {
        assertThat(Read.lines(B, C, A, S, B, S).solutions()).containsExactly("", "", S, "", "");
        assertThat(Read.lines(S, S).puzzles()).containsExactly(S, S);
        assertThat(Read.lines(B, "Solution:", S).solutions()).containsExactly(S);
        assertThat(Read.lines(B, "Solutions", S).solutions()).containsExactly(S);
    }

    @Test
    void pencilMarksKeepTheirEliminations() {
        assertThat(Read.lines(A, MARKS, MARKS.replace('.', '0') + " named").puzzles())
                .containsExactly(A, MARKS, MARKS);
    }

    @Test
    void puzzlesThatLostTheirLineEndsAreToldFromPencilMarks() {
        Read read = Read.of((A + B + C).repeat(3));
        assertThat(read.puzzles()).containsExactly(A, B, C, A, B, C, A, B, C);
        assertThat(read.report().notes()).singleElement().asString().contains("several puzzles");
    }

    @Test
    void anEmptyGridIsAPuzzleAndARuleOfTheSameLengthIsNot() {
        assertThat(Read.lines("-".repeat(81), "0".repeat(81), "*".repeat(81)).puzzles())
                .containsExactly(".".repeat(81));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Thermo Sudoku", "Killer Sudoku 12", "variant: frobnicate", "Jigsaw sudoku"})
    void aDeclaredVariantThatIsUnknownOrLacksItsDataIsRefused(String title) {
        assertThat(Read.refusal(title + "\n" + A + "\n" + B)).contains("variant");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Sudoku X-Wing practice",
                "Level: killer",
                "symmetry: diagonal",
                "sudoku x",
                "# not killer sudoku"
            })
    void wordsThatDeclareNothingAreTitles(String title) {
        assertThat(Read.lines(title, A, B).puzzles()).containsExactly(A, B);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Normal sudoku rules apply", "Classic rules apply", "Level: normal", "Digits may not repeat"})
    void aVariantsOwnRulesAndLevelDoNotEndIt(String words) {
        assertThat(Read.lines("Sudoku X", words, A).puzzles()).containsExactly(A + " diagonal");
        assertThat(Read.refusal("Killer Sudoku (normal)\n" + words + "\n" + A)).contains("killer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Classic", "Standard Sudoku 2", "type: regular"})
    void aTitleThatNamesTheOrdinaryRulesEndsAVariant(String title) {
        assertThat(Read.lines("Jigsaw Sudoku", A, title, B).puzzles()).containsExactly(UNREADABLE, B);
    }

    @Test
    void aLineThatStartsWithItsBlankIsNoComment() {
        assertThat(Read.lines(A, B.replace('.', '#')).puzzles()).containsExactly(A, B);
    }

    @Test
    void aGridLabelledAsTheSolutionIsOneEvenIfItIsWrong() {
        assertThat(Read.lines("Puzzle: " + B, "Solution: " + S).solutions()).containsExactly(S);
    }

    @Test
    void aNameMayDeclareAVariant() {
        Read read = Read.lines(A, B + " # Sudoku X", "windoku " + C, A + " Even-Odd Sudoku", "Sudoku 5," + B, C);
        assertThat(read.puzzles()).containsExactly(A, B + " diagonal", C + " windoku", UNREADABLE, B, C);
    }

    @Test
    void aNumberedPuzzleSectionIsNotASavedGame() {
        assertThat(Read.lines("[Puzzle]", A, "[Puzzle 2]", SampleFiles.grid(B)).puzzles())
                .containsExactly(A, B);
    }
}
