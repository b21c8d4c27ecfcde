package dev.nonet.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import dev.nonet.testkit.RandomPuzzles;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuestionsTest {
    @Test
    void bothSweepsFindTheSolutionsThatTheVerdictsPromise() throws InterruptedException {
        Solver.awaitWarmUp();
        List<Grid> grids =
                SearchSamples.mixed(3, 8).stream().map(Puzzle::givens).toList();
        VerdictBatch verdicts = Solver.scalar().solve(SearchSamples.batchOf(grids));
        for (Solver solver : List.of(Solver.scalar(), Solver.create())) {
            Questions questions = new Questions(2);
            for (Grid grid : grids) {
                questions.draft(grid);
                questions.ask();
            }
            solver.answer(questions);
            for (int slot = 0; slot < grids.size(); slot++) {
                switch (verdicts.status(slot)) {
                    case UNIQUE -> assertThat(questions.solutions(slot)).isOne();
                    case MULTIPLE ->
                        assertThat(solution(questions, slot, 1).solves(grids.get(slot)))
                                .isTrue();
                    default -> assertThat(questions.solutions(slot)).isZero();
                }
                if (questions.solutions(slot) > 0) {
                    assertThat(verdicts.solution(slot)).contains(solution(questions, slot, 0));
                }
            }
        }
    }

    @Test
    void aForbiddenDigitIsInNoSolution() {
        Grid solved = Grid.parse(new RandomPuzzles(4).solvedGrid());
        Questions questions = new Questions(1);
        questions.draft(solved);
        questions.forbid(80, solved.digit(80));
        int forbidden = questions.ask();
        questions.give(80, 0);
        int blank = questions.ask();
        Solver.scalar().answer(questions);
        assertThat(questions.isAnswered(forbidden)).isTrue();
        assertThat(questions.solutions(forbidden)).isZero();
        assertThat(solution(questions, blank, 0)).isEqualTo(solved);
    }

    @Test
    void aSpentBudgetLeavesNoAnswer() {
        Questions questions = new Questions(1);
        questions.ask();
        new QuestionKernel(new ScalarSweep(), 3).answer(questions, 0, 1);
        assertThat(questions.isAnswered(0)).isFalse();
    }

    private static Grid solution(Questions questions, int question, int which) {
        byte[] digits = new byte[Cells.COUNT];
        questions.writeSolution(question, which, digits);
        return Grid.of(digits, 0);
    }
}
