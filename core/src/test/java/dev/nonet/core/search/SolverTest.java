package dev.nonet.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.PencilMarks;
import dev.nonet.core.Puzzle;
import dev.nonet.core.Status;
import dev.nonet.core.Verdict;
import dev.nonet.testkit.RandomPuzzles;
import dev.nonet.testkit.SlowSolver;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private final Solver solver = Solver.scalar();

    @Test
    void agreesWithTheSlowSolver() {
        assertAgreesWithTheSlowSolver(SearchSamples.mixed(1, 100));
    }

    @Test
    @Tag("fuzz")
    void agreesWithTheSlowSolverAtLength() {
        assertAgreesWithTheSlowSolver(SearchSamples.mixed(2, 3000));
    }

    private void assertAgreesWithTheSlowSolver(List<Puzzle> puzzles) {
        VerdictBatch verdicts = solver.solve(SearchSamples.batchOf(puzzles));
        Set<Status> seen = EnumSet.noneOf(Status.class);
        for (int slot = 0; slot < puzzles.size(); slot++) {
            Puzzle puzzle = puzzles.get(slot);
            Status expected = slowStatus(puzzle);
            assertThat(verdicts.status(slot)).as("%s", puzzle).isEqualTo(expected);
            assertThat(verdicts.solution(slot)
                            .filter(grid -> grid.solves(puzzle))
                            .isPresent())
                    .as("%s", puzzle)
                    .isEqualTo(expected.hasSolution());
            seen.add(expected);
        }
        assertThat(seen).containsExactly(Status.UNIQUE, Status.MULTIPLE, Status.UNSOLVABLE, Status.INVALID);
    }

    private static Status slowStatus(Puzzle puzzle) {
        if (!puzzle.givens().clashes().isEmpty()) {
            return Status.INVALID;
        }
        return List.of(Status.UNSOLVABLE, Status.UNIQUE, Status.MULTIPLE)
                .get(SlowSolver.solutions(puzzle.toString(), 2).size());
    }

    @Test
    void namesTheCellsWhereTheOnlyTwoSolutionsDiffer() {
        RandomPuzzles source = new RandomPuzzles(3);
        for (int found = 0; found < 40; ) {
            String puzzle = source.withClues(40);
            List<String> both = SlowSolver.solutions(puzzle, 3);
            if (both.size() == 2) {
                String cells = IntStream.range(0, Cells.COUNT)
                        .filter(cell -> both.get(0).charAt(cell) != both.get(1).charAt(cell))
                        .mapToObj(Cells::name)
                        .collect(Collectors.joining(" "));
                assertThat(solver.solve(Grid.parse(puzzle)).detail()).isEqualTo("two solutions differ at " + cells);
                found++;
            }
        }
    }

    @Test
    void everyPairOfEqualPeersIsInvalidAndNoOtherPairIs() {
        for (int first = 0; first < Cells.COUNT; first++) {
            for (int second = first + 1; second < Cells.COUNT; second++) {
                int digit = 1 + (first + second) % 9;
                Verdict verdict = solver.solve(Grid.EMPTY.with(first, digit).with(second, digit));
                if (Cells.arePeers(first, second)) {
                    String clash = digit + " at " + Cells.name(first) + " and " + Cells.name(second);
                    assertThat(verdict).isEqualTo(new Verdict(Status.INVALID, Optional.empty(), 0, clash));
                } else {
                    assertThat(verdict.status()).isEqualTo(Status.MULTIPLE);
                }
            }
        }
    }

    @Test
    void pencilMarksWithAnEmptyCellOrAMissingDigitAreUnsolvable() {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            int place = cell;
            List<PencilMarks.Marks> faults = List.of(
                    (other, digit) -> other != place,
                    (other, digit) -> Cells.row(other) != place / 9 || digit != 1 + place % 9,
                    (other, digit) -> Cells.column(other) != place / 9 || digit != 1 + place % 9,
                    (other, digit) -> Cells.box(other) != place / 9 || digit != 1 + place % 9);
            for (PencilMarks.Marks marks : faults) {
                assertThat(solver.solve(PencilMarks.of(marks)))
                        .isEqualTo(new Verdict(Status.UNSOLVABLE, Optional.empty(), 0, ""));
            }
        }
    }

    /** Random givens that cost the plain order over a million guesses. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            ....5....4..39...................9.......4.............7............7.8.3.82.6..., MULTIPLE
            .......8..4..1........9.......4.3...4......................9........4...5..3....., UNSOLVABLE
            ......5......5..9.....2...7...2..9.....5.3..1................7..2...8........1.5., UNSOLVABLE
            8...2......7......2....5....5..........................6........3........9......., UNSOLVABLE
            """)
    void aSmallContradictionInASparsePuzzleIsFoundSoon(String puzzle, Status status) {
        RandomPuzzles source = new RandomPuzzles(12);
        for (int copy = 0; copy < 20; copy++) {
            Verdict verdict = solver.solve(Grid.parse(copy == 0 ? puzzle : source.shuffled(puzzle)));
            assertThat(verdict.status()).isEqualTo(status);
            assertThat(verdict.guesses()).isLessThan(Solver.BUDGET / 100);
        }
    }

    @Test
    void aGapIsUnreadableAndKeepsItsPlace() {
        PuzzleBatch puzzles = new PuzzleBatch(1);
        puzzles.addGap();
        puzzles.add(Grid.EMPTY);
        puzzles.addGap();
        assertThat(SearchSamples.listOf(solver.solve(puzzles)))
                .extracting(Verdict::status)
                .containsExactly(Status.UNREADABLE, Status.MULTIPLE, Status.UNREADABLE);
    }

    @Test
    void anEmptyBatchHasNoVerdicts() {
        assertThat(solver.solve(new PuzzleBatch(0)).size()).isZero();
    }

    @Test
    void aVerdictDoesNotDependOnWhatWasSolvedBefore() {
        List<Puzzle> puzzles = SearchSamples.mixed(4, 10);
        assertThat(SearchSamples.listOf(solver.solve(SearchSamples.batchOf(puzzles))))
                .isEqualTo(
                        puzzles.stream().map(one -> Solver.scalar().solve(one)).toList());
    }

    @Test
    void aPuzzleIsGivenUpOnlyPastItsBudget() {
        PuzzleBatch puzzles = SearchSamples.batchOf(List.of(Grid.EMPTY));
        int needed = solver.solve(puzzles).guesses(0);
        assertThat(SearchSamples.solve(new Kernel(new ScalarSweep(), needed), puzzles)
                        .status(0))
                .isEqualTo(Status.MULTIPLE);
        assertThat(SearchSamples.solve(new Kernel(new ScalarSweep(), needed - 1), puzzles)
                        .get(0))
                .isEqualTo(new Verdict(Status.GAVE_UP, Optional.empty(), needed, "the search spent its work budget"));
    }
}
