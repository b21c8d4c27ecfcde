package dev.nonet.cli.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateVariantsTest {
    private static Invocation generate(String options) {
        return Invocation.of(("generate --seed 5 " + options).split(" "));
    }

    @Test
    void aSeedGivesTheSameAtAnyThreadCount() {
        Invocation alone = generate("--size 6 --rules jigsaw,killer --count 40 --threads 1");

        assertThat(alone.out().lines().distinct()).hasSize(40);
        assertThat(generate("--size 6 --rules jigsaw,killer --count 40 --threads 3"))
                .isEqualTo(alone);
    }

    @ParameterizedTest
    @ValueSource(strings = {"line", "csv", "jsonl"})
    void solveReadsBackThePuzzlesWithTheirRulesAndSolutions(String format) {
        Invocation made = generate("--size 6 --rules killer,diagonal --count 3 --solutions --to " + format);

        assertThat(Invocation.withInput(made.out(), "solve", "--format", "csv")
                        .out()
                        .lines()
                        .skip(1))
                .hasSize(3)
                .allSatisfy(row -> assertThat(row).contains(",unique,", ",right,", "boxes=2x3,diagonal,killer="));
    }

    @Test
    void aTableAndAPageStateTheLevel() {
        assertThat(generate("--size 8 --difficulty hard --to jsonl").out()).contains("\"difficulty\":\"hard\"");
        assertThat(generate("--size 4 --solutions --to html").out()).contains("easy, seed 5", "solution of 1", "<svg");
    }

    @ParameterizedTest
    @CsvSource({"--clues 28-31, 28, 31", "--holes -10, 71, 81", "--size 6 --holes 20-22, 14, 16"})
    void cluesTakeARange(String options, long fewest, long most) {
        assertThat(generate("--count 30 " + options)
                        .out()
                        .lines()
                        .map(line -> line.split(" ", 2)[0].replace(".", "").length()))
                .hasSize(30)
                .allMatch(clues -> clues >= fewest && clues <= most)
                .contains((int) fewest + 1);
    }

    @Test
    void unbiasedGridsAreOtherPuzzles() {
        assertThat(generate("--unbiased").out())
                .matches("[1-9.]{81}\n")
                .isNotEqualTo(generate("--count 1").out());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--size 25 | from 4 to 16",
                "--rules thermo | unknown rule 'thermo'",
                "--rules even-odd | solved, but not made",
                "--size 6 --rules windoku | needs a side of",
                "--size 4 --rules anti-king | no 4x4 grid obeys",
                "--size 6 --rules jigsaw,boxes=3x2 | only one of the two",
                "--size 6 --clues 4 | fewer than 5 clues",
                "--size 6 --clues 37 | only 36 cells",
                "--size 6 --clues 13 --symmetry rotate180 | no pattern",
                "--size 6 --holes 3 --difficulty hard | cannot be hard",
                "--size 6 --difficulty medium | not medium",
                "--size 6 --rating 4 | only for classic",
                "--size 6 --to sdk | no room",
                "--clues 30-25 | backwards",
                "--clues many | a number or a range"
            })
    void refusesWhatCannotBeMade(String options, String cause) {
        Invocation run = generate(options);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause);
    }

    @Test
    void countTakesOtherSizesAndRules() {
        String empty = ".".repeat(16) + " boxes=2x2";
        String clash = "1" + ".".repeat(14) + "1 boxes=2x2,diagonal";

        assertThat(Invocation.withInput(empty + "\n" + clash + "\n", "count")
                        .out()
                        .lines())
                .containsExactly(empty + " 288", clash + " 0 (1 at r1c1 and r4c4 (diagonal))");
        assertThat(Invocation.withInput(empty, "count", "--rules", "diagonal", "--list")
                        .out()
                        .lines()
                        .distinct())
                .hasSize(1 + 48);
    }

    @Test
    void benchTimesVariants() {
        String puzzles = generate("--size 6 --count 4").out();

        assertThat(Invocation.withInput(puzzles, "bench", "--job", "variants", "--seconds", "0", "--rounds", "2")
                        .out())
                .containsPattern("standard input +4 +\\d");
    }
}
