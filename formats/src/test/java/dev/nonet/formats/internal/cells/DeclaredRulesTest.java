package dev.nonet.formats.internal.cells;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.C;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.grid;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nonet.formats.Read;
import dev.nonet.formats.ReadOptions;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclaredRulesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "# Sudoku X | diagonal",
                "#DAn X-Sudoku | diagonal",
                "Diagonal puzzles | diagonal",
                "Hyper Sudoku 9x9 | windoku",
                "Non-consecutive Sudoku | non-consecutive",
                "Anti-Knight Diagonal Sudoku | diagonal,anti-knight",
                "rules: disjoint, anti-king | disjoint,anti-king",
                "variant: percent | percent"
            })
    void aHeadingPutsThePuzzlesBelowUnderItsRules(String title, String rules) {
        assertThat(Read.lines(title, A, B).puzzles()).containsExactly(A + " " + rules, B + " " + rules);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Anti-diagonal Sudoku | antidiagonal",
                "Diagonal Arrow Sudoku | arrow",
                "rules: diagonal, zigzag | zigzag"
            })
    void oneUnknownRuleRefusesThePuzzleByName(String title, String rule) {
        assertThat(Read.refusal(title + "\n" + A)).contains("unknown rule '" + rule + "'");
    }

    @Test
    void aNumberedTitleDeclaresForItsOwnPuzzleAlone() {
        Read read = Read.of("Sudoku X 1\n" + grid(A) + "Sudoku 2\n" + grid(B) + "Puzzle 3 (diagonal)\n" + grid(C));
        assertThat(read.puzzles()).containsExactly(A + " diagonal", B, C + " diagonal");
    }

    @Test
    void aVariantHasItsAnswerToo() {
        assertThat(Read.lines("Windoku", A, B, "Solutions", S, S).solutions()).containsExactly(S, S);
    }

    @Test
    void aRuleInASentenceIsNotAppliedButNoted() {
        Read read = Read.lines("Digits may not repeat along the two long diagonals of the grid below.", A);
        assertThat(read.puzzles()).containsExactly(A);
        assertThat(read.report().notes()).singleElement().asString().contains("(diagonal)");
    }

    @Test
    void theOptionAddsItsRulesToEveryPuzzle() throws IOException {
        assertThat(read((A + "\n").repeat(50), "anti-king").puzzles()).containsOnly(A + " anti-king");
        assertThat(read(A + " diagonal", "anti-king").puzzles()).containsExactly(A + " diagonal,anti-king");
        assertThat(read("1....\n".repeat(5), "boxes=none").puzzles())
                .containsExactly("1....".repeat(5) + " boxes=none");
        assertThat(Read.of("1....\n".repeat(5)).puzzles()).containsExactly(UNREADABLE);
        assertThatThrownBy(() -> read(A, "killer")).hasMessageContaining("killer is stated");
    }

    private static Read read(String text, String rules) throws IOException {
        return Read.attempt(text.getBytes(UTF_8), 10, ReadOptions.of(Map.of("rules", rules)));
    }
}
