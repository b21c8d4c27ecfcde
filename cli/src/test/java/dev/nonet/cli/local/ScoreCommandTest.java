package dev.nonet.cli.local;

import static dev.nonet.testkit.Samples.A;
import static dev.nonet.testkit.Samples.A_SOLVED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreCommandTest {
    /** Right; a changed given; no cell filled; and a puzzle with no solution. */
    private static final String ANSWERS = "puzzle,solution,output,model\n"
            + String.join(",", A, A_SOLVED, A_SOLVED, "big\n")
            + String.join(",", A, A_SOLVED, "1" + A_SOLVED.substring(1), "big\n")
            + String.join(",", A, A_SOLVED, A, "small\n")
            + String.join(",", Samples.CLASHING, A_SOLVED, A_SOLVED, "small\n");

    /** S is the solution, W a wrong grid and P the puzzle. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        S.                             | 1
        the answer is S.               | 1
        given P, the answer is S       | 1
        S solves P                     | 1
        W; no, the final answer is S.  | 1
        S; no, the final answer is W.  | 0
        given P, I give up             | 0
        """)
    void theLastFullGridOfAReplyIsItsAnswer(String reply, int exact) {
        String text = reply.replace("S", A_SOLVED)
                .replace("W", "1" + A_SOLVED.substring(1))
                .replace("P", A);

        Invocation run = Invocation.withInput(
                "puzzle,reply\n" + A + ",\"" + text + "\"\n", "score", "--solution-column", "reply", "--json");

        assertThat(run.out())
                .startsWith("{\"scored\":1,\"exact\":" + exact + ",")
                .contains("\"not_a_grid\":0");
    }

    @Test
    void theTrueSolutionsAreNotScoredInPlaceOfPredictions() {
        Invocation run = Invocation.withInput(ANSWERS, "score");

        assertThat(run.status()).isEqualTo(ExitStatus.FAILED);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("'output' may hold the answers");
    }

    @Test
    void theTableHasARowForEachValueAndOneForAll() {
        Invocation run = Invocation.withInput(ANSWERS, "score", "--solution-column", "output", "--per", "model");

        assertThat(run.status()).isZero();
        assertThat(run.out()).isEqualTo("""
                model  scored  exact  exact accuracy  cell accuracy  blank accuracy  unfinished  not a grid  changed givens  not scored
                big         2      1          50.00%         99.38%         100.00%           0           0               1
                small       1      0           0.00%         29.63%           0.00%           1           0               0           1
                (all)       3      1          33.33%         76.13%          66.67%           1           0               1           1
                """);
        assertThat(run.err()).contains("1 record not scored", "1 invalid");
    }

    @Test
    void jsonHasTheSameCountsAndRunsTheAnalysisThatAColumnNeeds() {
        Invocation run =
                Invocation.withInput(ANSWERS, "score", "--solution-column", "output", "--per", "minimal", "--json");

        assertThat(run.out())
                .startsWith("{\"scored\":3,\"exact\":1,\"exact_accuracy\":0.3333")
                .containsPattern("\"per\":\"minimal\",\"groups\":\\[\\{\"value\":\"(true|false)\",\"scored\":3,")
                .contains("{\"value\":null,\"scored\":0,\"exact\":0,\"exact_accuracy\":null");
    }

    @Test
    void solveShowsTheWrongCells() {
        Invocation run = Invocation.withInput(
                ANSWERS,
                "solve",
                "--solution-column=output",
                "--with=wrong_cells",
                "--format=csv",
                "--columns=wrong_cells,index");

        assertThat(run.out()).isEqualTo("wrong_cells,index\n0,1\n1,2\n57,3\n,4\n");
    }

    @Test
    void nothingIsScoredWithAnUnknownColumnOrWithoutAnswers() {
        Invocation per = Invocation.withInput(ANSWERS, "score", "--solution-column", "output", "--per", "colour");
        Invocation answers = Invocation.withInput(ANSWERS, "score", "--solution-column", "guess");
        Invocation none = Invocation.withInput(A, "score");

        assertThat(per.status()).isEqualTo(none.status()).isEqualTo(ExitStatus.FAILED);
        assertThat(per.err()).contains("no column 'colour'", "model");
        assertThat(answers.status()).isNotZero();
        assertThat(answers.err()).contains("guess");
        assertThat(none.err()).contains("no answers to score");
        assertThat(per.out() + answers.out() + none.out()).isEmpty();
    }
}
