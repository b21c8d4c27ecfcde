package dev.nonet.formats.internal.collect;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.C;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.banded;
import static dev.nonet.formats.SampleFiles.cells;
import static dev.nonet.formats.SampleFiles.grid;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Grid;
import dev.nonet.formats.PuzzleReader;
import dev.nonet.formats.Read;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.SampleFiles;
import dev.nonet.testkit.RandomPuzzles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AnswersTest {
    private static final String PROSE = "I could not finish this one";
    private static final List<UnaryOperator<String>> STYLES = List.of(
            cells -> cells + "\n",
            cells -> cells.replaceAll(".{9}", "$0\n").strip() + "\n\n",
            cells -> cells.replace('.', '0')
                            .replaceAll(".{9}", "$0\n")
                            .replaceAll("\\d(?!\n)", "$0 ")
                            .strip() + "\n\n");

    /** Where a book puts its answers, and the titles of its puzzles and answers, with # for the number. */
    enum Layout {
        ALTERNATING(false, "", "", ""),
        ALTERNATING_WITH_TITLES(false, "Puzzle #\n", "", "Solution\n"),
        ALTERNATING_WITH_COMMENTS(false, "% level #\n", "", ""),
        BACK_IN_ORDER(true, "", "", ""),
        BACK_UNDER_A_HEADING(true, "Puzzle #\n", "Solutions\n\n", ""),
        BACK_WITH_ONE_TITLE(true, "Puzzle #\n", "", "Solution\n"),
        BACK_BY_NUMBER(true, "Grid 0#\n", "", "Solution to no. #\n"),
        BACK_BY_POSITION(true, "", "", "Answer #\n"),
        BACK_BY_NAME(true, "Book two, day #\n", "Answer key\n\n", "Book two, day #\n");

        final boolean atBack;
        final String puzzle;
        final String heading;
        final String answer;

        Layout(boolean atBack, String puzzle, String heading, String answer) {
            this.atBack = atBack;
            this.puzzle = puzzle;
            this.heading = heading;
            this.answer = answer;
        }
    }

    private final Random random = new Random(14);
    private final RandomPuzzles source = new RandomPuzzles(14);

    @ParameterizedTest
    @EnumSource
    void exactlyTheSpoiledAndSwappedAnswersOfABookAreWrong(Layout layout) {
        for (int trial = 0; trial < 18; trial++) {
            List<String> right = Stream.generate(() -> source.shuffled(S))
                    .limit(4 + random.nextInt(6))
                    .toList();
            List<String> puzzles =
                    right.stream().map(solution -> blanked(solution, 50)).toList();
            List<String> answers = new ArrayList<>(right);
            int spoiled = random.nextInt(right.size());
            int other = (spoiled + 1 + random.nextInt(right.size() - 1)) % right.size();
            spoil(answers, spoiled, other, puzzles.get(spoiled), trial / STYLES.size() % 6, layout);
            String book = book(layout, STYLES.get(trial % STYLES.size()), puzzles, answers);

            Read read = Read.of(book);

            assertThat(read.puzzles()).as(book).isEqualTo(puzzles);
            for (int at = 0; at < right.size(); at++) {
                String supplied = read.solutions().get(at);
                assertThat(supplied).as(book).isNotEmpty();
                assertThat(supplied.equals(right.get(at)))
                        .as("%d in %s", at + 1, book)
                        .isEqualTo(answers.get(at).equals(right.get(at)));
            }
        }
    }

    private void spoil(List<String> answers, int at, int other, String puzzle, int how, Layout layout) {
        String answer = answers.get(at);
        int cell = random.nextInt(81);
        int blank = puzzle.lastIndexOf('.');
        switch (how) {
            case 0 -> Collections.swap(answers, at, other);
            case 1 ->
                answers.set(
                        at,
                        answer.substring(0, cell) + (answer.charAt(cell) == '1' ? 2 : 1) + answer.substring(cell + 1));
            case 2 -> answers.set(at, source.solvedGrid());
            case 3 -> answers.set(at, answer.substring(0, random.nextBoolean() ? 80 : 72));
            case 4 -> answers.set(at, answer.substring(0, blank / 2) + puzzle.substring(blank / 2));
            default -> answers.set(at, layout == Layout.BACK_BY_NAME ? answer.substring(1) : PROSE);
        }
    }

    private String book(Layout layout, UnaryOperator<String> style, List<String> puzzles, List<String> answers) {
        StringBuilder book = new StringBuilder();
        List<String> back = new ArrayList<>();
        for (int at = 0; at < puzzles.size(); at++) {
            String number = Integer.toString(at + 1);
            String answer = layout.answer.replace("#", number)
                    + (answers.get(at).equals(PROSE) ? PROSE + "\n" : style.apply(answers.get(at)));
            book.append(layout.puzzle.replace("#", number)).append(style.apply(puzzles.get(at)));
            back.add(answer);
            book.append(layout.atBack ? "" : answer);
        }
        if (layout.answer.contains("#") && !answers.contains(PROSE)) {
            Collections.shuffle(back, random);
        }
        return layout.atBack ? book + layout.heading + String.join("", back) : book.toString();
    }

    private String blanked(String solution, int blanks) {
        char[] cells = solution.toCharArray();
        random.ints(0, 81).distinct().limit(blanks).forEach(cell -> cells[cell] = '.');
        return new String(cells);
    }

    @Test
    void aLabelledAnswerIsOneWhateverItHolds() {
        Read read = Read.lines(
                "Question: " + A, "Answer: " + S, "Question: " + B, "Answer: 12345", "Question: " + C, "Answer: " + C);
        assertThat(read.solutions()).containsExactly(S, "12345", C);
        assertThat(Read.lines(A, "Answer: I give up").solutions()).containsExactly("I give up");
        assertThat(Read.lines(A, "Solution: unique").solutions()).containsExactly("");
    }

    @Test
    void anAnswerMayComeAnIssueLate() {
        Read read = Read.lines("Puzzle 1", A, "Puzzle 2", B, "Solution to puzzle 1", S, "Puzzle 3", C);
        assertThat(read.solutions()).containsExactly(S, "", "");
    }

    @Test
    void aMissingAnswerShiftsNoOtherAndIsNoted() {
        String solution = source.solvedGrid();
        String puzzle = blanked(solution, 50);
        Read read = Read.lines(A, B, puzzle, S, solution);
        assertThat(read.solutions()).containsExactly(S, "", solution);
        assertThat(read.report().notes()).singleElement().asString().startsWith("line 2: this puzzle has no solution");
    }

    @Test
    void anAnswerWithNoPuzzleIsUnreadable() {
        Read read = Read.lines("Puzzle 1", A, "Solution 1", S, "Solution 2", source.solvedGrid());
        assertThat(read.puzzles()).containsExactly(A, UNREADABLE);
        assertThat(read.get(1).problem()).isEqualTo("a solution with no puzzle");
    }

    @Test
    void fullGridsThatAreNoAnswersStayPuzzles() {
        String full = source.solvedGrid();
        assertThat(Read.lines(full, S, B, full).puzzles()).containsExactly(full, S, B, full);
        Read read = Read.lines(A, B, C, full);
        assertThat(read.puzzles()).containsExactly(A, B, C, full);
        assertThat(read.report().notes()).singleElement().asString().contains("is read as a puzzle");
    }

    @Test
    void aGeneratorMayPrintEachSolutionFirst() {
        String solution = source.solvedGrid();
        assertThat(Read.lines(S, A, solution, blanked(solution, 50)).solutions())
                .containsExactly(S, solution);
    }

    @Test
    void pastTheLimitAlternatingAnswersAreStillCheckedAndThoseAtTheBackAreReported() throws IOException {
        RecordBatch alternating = lastBatch((A + "\n" + S + "\n").repeat(Limits.HELD_RECORDS / 2 + 9) + B + "\n" + S);
        assertThat(alternating.get(alternating.size() - 1).puzzle()).contains(Grid.parse(B));
        assertThat(alternating.get(alternating.size() - 1).suppliedSolution()).isEqualTo(S);

        RecordBatch atBack = lastBatch((B + "\n").repeat(Limits.HELD_RECORDS + 5000) + "Solutions\n" + S);
        assertThat(atBack.get(atBack.size() - 1).problem()).contains("within 100000 records");
    }

    private static RecordBatch lastBatch(String text) throws IOException {
        Deque<RecordBatch> batches = new ArrayDeque<>();
        new PuzzleReader(4096).read(new ByteArrayInputStream(text.getBytes(UTF_8)), batches::add);
        return batches.getLast();
    }

    @Test
    void aPuzzleThatATaskOrALogRepeatsIsOneRecord() {
        String candidates =
                banded(grid(A, row -> cells(row, " ", "123456789").replaceFirst("123456789", "12345678")), "");
        String run = A + "\nCandidates now:\n" + candidates + "\nDone:\n" + grid(S);
        for (String text : List.of(
                "Run 1\n" + run + "Run 2\n" + run,
                "Task 1\n" + grid(A) + "Answer: " + grid(S) + "Info: {'puzzle': " + SampleFiles.nested(A, "0") + "}\n",
                "Loaded " + A + "\nSolving...\n" + grid(A) + "Step 9:\n" + grid(S.substring(0, 9) + A.substring(9))
                        + "Solved\n" + grid(S),
                grid(A) + "\n" + A + "\n" + S)) {
            Read read = Read.of(text);
            assertThat(read.puzzles()).as(text).containsExactly(A);
            assertThat(read.solutions()).as(text).containsExactly(S);
            assertThat(read.report().notes()).anyMatch(note -> note.contains("shown again"));
        }
    }

    @Test
    void aPuzzleThatAListOrABookHasTwiceIsTwoRecords() {
        assertThat(Read.lines(A, A, "Monday", A).puzzles()).containsExactly(A, A, A);
        assertThat(Read.of("Puzzle 1\nLevel: easy\n" + grid(A) + "Puzzle 2\nLevel: easy\n" + grid(A))
                        .puzzles())
                .containsExactly(A, A);
    }
}
