package dev.nonet.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.testkit.SlowSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayCommandTest {
    private static final String PUZZLE =
            "4..3.7.1.39...5.......4...6.5......3...1.84....2....7...8.....9..1.3....6.......5";
    private static final String SOLUTION = SlowSolver.solutions(PUZZLE, 1).get(0);
    private static final char RIGHT_IN_R1C2 = SOLUTION.charAt(1);
    private static final char WRONG_IN_R1C2 = RIGHT_IN_R1C2 == '2' ? '6' : '2';

    @Test
    void congratulatesOnTheLastRightDigitAndNotBefore() {
        List<String> moves = IntStream.range(0, 81)
                .filter(cell -> PUZZLE.charAt(cell) == '.')
                .mapToObj(cell -> (cell / 9 + 1) + " " + (cell % 9 + 1) + " " + SOLUTION.charAt(cell))
                .toList();

        assertThat(play(moves.toArray(String[]::new))).containsOnlyOnce("Congratulations");
        assertThat(play(moves.subList(1, moves.size()).toArray(String[]::new))).doesNotContain("Congratulations");
    }

    @Test
    void aFullGridThatIsWrongEarnsNoCongratulations() {
        String out = play("solution", "try 1 2 4", "check");

        assertThat(out)
                .contains("Empty cells: 0", "Repeated digit: 4 at r1c1 and r1c2.", "a mistake in r1c2")
                .doesNotContain("Congratulations");
    }

    @Test
    void solveAndHintAloneReachTheSolution() {
        assertThat(play("solve\n".repeat(20), "hint\nsolve\n".repeat(40)))
                .contains("Singles go no further")
                .containsOnlyOnce("Congratulations");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 1 5                    | r1c1 is filled already, with the given 4.
            1 2 4                    | 4 in r1c2 is wrong: the same row has 4 in r1c1.
            1 2 5                    | 5 in r1c2 is wrong: the same column has 5 in r4c2.
            r1c3=9                   | 9 in r1c3 is wrong: the same box has 9 in r2c2.
            0 1 1                    | Row 0 is out of range
            1,10,1                   | Column 10 is out of range
            -1 2 3                   | Row -1 is out of range
            120                      | Digit 0 is out of range
            1 2 99999999999999999999 | is out of range
            1 2                      | Enter a row, a column and a digit
            1 2 x                    | Enter a row, a column and a digit
            erase 1 1                | r1c1 is a given
            dance                    | That is not a move
            restore                  | No position is saved.
            undo                     | There is nothing to undo.
            save game.txt            | 'write FILE' writes a file.
            new tricky               | The levels are
            open no-such-file        | no-such-file: no such file
            """)
    void aBadMoveGetsAReasonAndChangesNothing(String move, String reason) {
        assertThat(play(move)).contains(reason).endsWith("Left unfinished at " + PUZZLE + "\n");
    }

    @Test
    void aDigitThatRepeatsNoneButIsWrongIsRefusedUnlessItIsTried() {
        assertThat(play("1 2 " + WRONG_IN_R1C2))
                .contains("could no longer be solved")
                .endsWith(PUZZLE + "\n");
        assertThat(play("try 1 2 " + WRONG_IN_R1C2, "check")).contains("there is a mistake in r1c2");
    }

    @Test
    void undoesSavesAndRestores() {
        String moved = "4" + RIGHT_IN_R1C2 + PUZZLE.substring(2);

        assertThat(play("12" + RIGHT_IN_R1C2, "undo")).endsWith(PUZZLE + "\n");
        assertThat(play("12" + RIGHT_IN_R1C2, "UNDO", "redo")).endsWith(moved + "\n");
        assertThat(play("12" + RIGHT_IN_R1C2, "save", "solve", "restore"))
                .contains("The stack holds 1 position.", "The stack holds 0 positions.")
                .endsWith(moved + "\n");
    }

    @Test
    void showsCandidatesPlacesSinglesAndHelp() {
        assertThat(play("candidates 1 2")).contains("r1c2: 2 6 8\n");
        assertThat(play("strike 1 2 6", "candidates")).containsPattern("1 \\| \\[4] +28 +56 +\\|");
        assertThat(play("places 4")).contains("2 | 3 9 . | . . 5 | . * * |");
        assertThat(play("singles")).containsPattern("r\\dc\\d  Hidden single");
        assertThat(play("help")).contains("can be deduced now", "  hint ").doesNotContain("  restore ");
    }

    @Test
    void aWrittenPositionCanBeOpenedAndIsNeverOverwritten(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("my game.sdk");

        String out = play("name Monday", "1 2 " + RIGHT_IN_R1C2, "write " + file, "solve", "write " + file + " line");

        assertThat(out).contains("in the format sdk", "exists already");
        assertThat(Files.readString(file)).startsWith("#DMonday\n[Puzzle]\n4" + RIGHT_IN_R1C2 + ".3.7.1.\n");
        assertThat(Invocation.of("play", file.toString()).out())
                .startsWith("Monday\n")
                .endsWith("4" + RIGHT_IN_R1C2 + PUZZLE.substring(2) + "\n");
    }

    @Test
    void withNoFormatAWrittenPositionKeepsGivensDigitsAndStruckCandidatesApart(@TempDir Path folder) {
        Path file = folder.resolve("game.txt");

        assertThat(play("1 2 " + RIGHT_IN_R1C2, "strike 1 3 6", "write " + file, "write " + file + "2 line"))
                .containsSubsequence("in the format game.\n> ", "in the format line.", "will come back as givens");
        assertThat(play("open " + file, "candidates 1 3", "erase 1 2", "erase 1 1"))
                .contains("r1c3: 5\n", "Took back " + RIGHT_IN_R1C2, "r1c1 is a given");
    }

    @Test
    void namesTheGivensThatMakeAPuzzleUnsolvable() {
        assertThat(Invocation.of("play", "4" + WRONG_IN_R1C2 + PUZZLE.substring(2))
                        .out())
                .containsOnlyOnce("Removing the given at")
                .contains("r1c2");
    }

    @Test
    void opensTheRecordAskedFor(@TempDir Path folder) throws IOException {
        String file = Files.write(folder.resolve("two.txt"), List.of(SOLUTION, PUZZLE))
                .toString();

        assertThat(Invocation.of("play", file, "--index", "2").out()).endsWith(PUZZLE + "\n");
        assertThat(Invocation.of("play", file, "--index", "3").err()).contains("has no record 3");
    }

    @Test
    void refusesABrokenPuzzleWithTheCause() {
        Invocation run = Invocation.of("play", PUZZLE.substring(1));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("80 cells where 81 are needed");
    }

    @Test
    void makesANewPuzzleWhenNoneIsNamed() {
        Invocation run = Invocation.of("play", "--difficulty", "medium", "--seed", "3");

        assertThat(run.out()).contains("A new medium puzzle");
        assertThat(Invocation.of("play", "--difficulty", "medium", "--seed", "3"))
                .isEqualTo(run);
    }

    @Test
    void junkNeverCrashesOrLoops() {
        Random random = new Random(7);
        List<String> words = List.of(
                "",
                "1",
                "5",
                "9",
                "0",
                "-",
                "r1c",
                "é",
                "\0",
                "\r",
                "%s",
                "try",
                "erase",
                "strike",
                "places",
                "candidates",
                "name",
                "hint",
                "solve",
                "trial",
                "undo",
                "redo",
                "save",
                "restore",
                "edit",
                "ready",
                "clear",
                "check",
                "help");
        String junk = IntStream.range(0, 6_000)
                .mapToObj(word -> words.get(random.nextInt(words.size())) + (random.nextBoolean() ? " " : "\n"))
                .collect(Collectors.joining());

        assertThat(play(junk, "7".repeat(100_000), "show")).contains("That is not a move");
    }

    private static String play(String... lines) {
        Invocation run = Invocation.withInput(String.join("\n", lines), "play", PUZZLE);
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
        return run.out();
    }
}
