package dev.nonet.formats.internal.variant;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.grid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.nonet.formats.Read;
import dev.nonet.formats.internal.cells.CellText;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class VariantFormsTest {
    private static final String REGIONS =
            "111122333111222333112222333444555666444555666444555666777888999777888999777888999";
    private static final String JIGSAW = A + " jigsaw=" + REGIONS;
    private static final String EMPTY = ".".repeat(81);
    private static final String ONE_CAGE = EMPTY + " killer=15:111221";
    private static final String ROW_CAGES = IntStream.rangeClosed(1, 9)
            .mapToObj(row -> "45:" + "123456789".replaceAll("\\d", row + "$0"))
            .collect(Collectors.joining("/"));
    private static final String F_PUZZLES =
            "N4IgzglgXgpiBcAWANCA5gJwgEwQbT1ADcBDAGwFc54BGVNCImAOwQBcMqBfZY8qhACYewEVwC6yQmN5jJ02YtHzRSuZJDYIJNAHtm5ANTtOMVAGsIZMjAwBjHdUIg7Ma2HwgASoIDCNEFQfX0EQDVJKahAAdhAJVF1sXHhnV2sEb0RfRDjxLiA";
    private static final String THERMO =
            "N4IgzglgXgpiBcAWANCA5gJwgEwQbT1ADcBDAGwFc54BGVNCImAOwQBcMqBfZY8qhACYewEVwC6yQmN5jJ02YtHzRSuZJBsAFjAwBbAPZ6YbXflBkIzGGHx4QAJRoBhGiFRPngkOPESuQA";

    static Stream<Arguments> forms() {
        return Stream.of(
                arguments(A + " anti-knight,diagonal", A + " diagonal,anti-knight"),
                arguments(JIGSAW, JIGSAW),
                arguments(A + " " + REGIONS, JIGSAW),
                arguments(A + REGIONS, JIGSAW),
                arguments(A + "; " + REGIONS + "; X", A + " diagonal,jigsaw=" + REGIONS),
                arguments(A + "||H", A + " windoku"),
                arguments(A + "|" + REGIONS + "|X", A + " diagonal,jigsaw=" + REGIONS),
                arguments("3x3::k:3841:3841:" + "0:".repeat(7) + "3841:" + "0:".repeat(71), ONE_CAGE),
                arguments("SumoCueV1=15+0" + "=0".repeat(7) + "+0" + "=0".repeat(71), ONE_CAGE),
                arguments("j<<<<<<<<".repeat(8) + ">>>>>>>>j", EMPTY + " killer=" + ROW_CAGES),
                arguments("2x2x:1b2_3j4", "1..23..........4 boxes=2x2,diagonal"),
                arguments("3x2:6zh1", "6" + ".".repeat(34) + "1 boxes=3x2"),
                arguments("4j:1o,l____________", "1............... jigsaw=1111222233334444"),
                arguments(
                        "2x2k:p,l____________,10c10c10c10c",
                        "................ boxes=2x2,killer=10:11121314/10:21222324/10:31323334/10:41424344"),
                arguments(
                        ".Shape~4x4.AntiKing.Cage~3~R1C1~R1C2.~R4C4_2",
                        "...............2 boxes=2x2,anti-king,killer=3:1112"),
                arguments(
                        "https://f-puzzles.com/?load=" + F_PUZZLES,
                        "1............... boxes=2x2,rising-diagonal,killer=7:2122,even-odd=...............O"),
                arguments(
                        "4 4\n1 - - -\n- E - -\n- - O -\n- - - -",
                        "1............... boxes=2x2,even-odd=.....E....O....."),
                arguments(
                        "4 4\n1 - - -\n- - - -\n- - - -\n- - - -\n1 1 1 2\n1 2 2 2\n3 3 4 4\n3 3 4 4",
                        "1............... jigsaw=1112122233443344"),
                arguments(
                        "4 4\n10 - 10 -\n- - - -\n10 - 3 -\n- - 7 -\n1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 5 5",
                        "................ boxes=2x2,killer=10:11122122/10:13142324/10:31324142/3:3334/7:4344"));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void eachFormIsReadInATextAndInAValue(String written, String puzzle) {
        assertThat(Read.lines(B, written, B).puzzles()).containsExactly(B, puzzle, B);
        assertThat(String.valueOf(CellText.read(written).variant())).isEqualTo(puzzle);
        assertThat(Read.of(puzzle).puzzles()).containsExactly(puzzle);
    }

    @ParameterizedTest
    @MethodSource("forms")
    void aDamagedFormNeverCrashesTheReader(String written, String puzzle) {
        Random random = new Random(puzzle.length());
        for (int trial = 0; trial < 40; trial++) {
            int at = random.nextInt(written.length());
            String other = "0 1 9 : ~ . , z _ < = + \n".split(" ", -1)[random.nextInt(13)].repeat(random.nextInt(3));
            String damaged = new StringBuilder(written)
                    .replace(at, at + random.nextInt(4), other)
                    .toString();
            assertThatCode(() -> Read.lines(B, damaged)).as(damaged).doesNotThrowAnyException();
        }
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments(THERMO, "f-puzzles: it has a rule that is not supported: thermometer"),
                arguments(F_PUZZLES.substring(0, 60), "cut short"),
                arguments(".Renban~R1C1~R1C2", "Renban"),
                arguments("https://sudokupad.app/sclN4SwJgXA", "SudokuPad"),
                arguments(A + " diagonal,zigzag", "unknown rule 'zigzag'"),
                arguments("NaN|" + REGIONS + "|X", "3 cells"),
                arguments(A + "|1.1E+80|X", "jigsaw"),
                arguments(A + "||Q", "letter Q"),
                arguments(A + "|" + REGIONS.substring(1) + "|", "jigsaw"),
                arguments("3x3::k:3841:3841:", "2 numbers where 81 are needed"),
                arguments("2x2:1b2_3j", "15 cells where 16 are needed"),
                arguments("^" + "j<<<<<<<<".repeat(9).substring(1), "r1c1 points out of the grid"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void whatCannotBeJudgedIsAnUnreadableRecordWithItsCause(String written, String cause) {
        Read read = Read.lines(written, B);
        assertThat(read.puzzles()).containsExactly(UNREADABLE, B);
        assertThat(read.get(0).problem()).contains(cause);
    }

    @Test
    void aLineKeepsItsNameAndItsSolution() {
        Read read = Read.of("Monday\t" + JIGSAW + " " + S);
        assertThat(read.names()).containsExactly("Monday");
        assertThat(read.solutions()).containsExactly(S);
    }

    @Test
    void aMapOfRegionsBelowAGridMakesItAJigsaw() {
        for (String text : List.of(
                "Jigsaw Sudoku\n" + grid(A) + "Regions\n" + grid(REGIONS),
                grid(A) + grid(REGIONS),
                A + "\n" + REGIONS)) {
            assertThat(Read.of(text).puzzles()).as(text).containsExactly(JIGSAW);
        }
    }

    @Test
    void aCageOfALargeGridMayHaveASumOfThreeDigits() {
        Read read = Read.of(".Shape~16x16.Cage~100~R1C1~R1C2~R1C3~R1C4~R1C5~R1C6~R1C7~R1C8");
        assertThat(read.puzzles().get(0)).as(read.get(0).problem()).contains("killer=100:");
    }
}
