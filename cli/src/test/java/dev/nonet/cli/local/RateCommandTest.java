package dev.nonet.cli.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.testkit.RandomPuzzles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RateCommandTest {
    private static final String HARD =
            "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    private static final String WING =
            "3..........8...5.9..62......894......6...7.8.2...56.......1.8...9..6.45...1..5.32";
    private static final String MULTIPLE = "1" + ".".repeat(80);

    @Test
    void printsTheForumsLineAndNamesTheScale() {
        Invocation run = Invocation.withInput(WING, "rate");

        assertThat(run.out()).isEqualTo(WING + " ED=4.2/1.2/1.2\n");
        assertThat(run.err()).contains("Sudoku Explainer 1.2.1", "rated 1 of 1");
        assertThat(run.status()).isZero();
    }

    @Test
    void addsLevelAndTechniqueOnRequest() {
        assertThat(Invocation.withInput(WING, "rate", "--technique").out()).endsWith(" ED=4.2/1.2/1.2 hard: XY-wing\n");
    }

    @Test
    void theLaterScaleTakesASkyscraperForAChainAndIsNamed() {
        String puzzle = "2.....6.8...4.832...76.....9......83....6.5...3...2.....1...84.6...4....7....9.3.";

        Invocation later = Invocation.withInput(puzzle, "rate", "--technique", "--scale", "1.18");

        assertThat(later.out()).endsWith(" ED=4.0/1.2/1.2 hard: Skyscraper\n");
        assertThat(later.err()).contains("SukakuExplainer 1.18").doesNotContain("1.2.1");
        assertThat(Invocation.withInput(puzzle, "rate", "--scale", "1.2.1").out())
                .endsWith(" ED=6.6/1.2/1.2\n");
    }

    @Test
    void aPuzzleUnderOtherRulesIsNotRatedAsIfItWereClassic() {
        Invocation run = Invocation.withInput(WING, "rate", "--rules", "diagonal");

        assertThat(run.out()).isEqualTo(WING + " not rated: not a classic puzzle: 9x9, diagonal\n");
        assertThat(run.err()).contains("rated 0 of 1; 1 not classic");
        assertThat(run.status()).isOne();
    }

    @Test
    void everyRecordGetsALineThatSaysWhyItHasNoRating() {
        String clashing = "11" + ".".repeat(79);
        String unsolvable = "12345678." + "........9" + ".".repeat(63);

        Invocation run = Invocation.withInput(
                String.join("\n", MULTIPLE, clashing, WING.substring(1), unsolvable, WING), "rate");

        assertThat(run.out().lines())
                .containsExactly(
                        MULTIPLE + " not rated: multiple (more than one solution)",
                        clashing + " not rated: invalid (1 at r1c1 and r1c2)",
                        "- not rated: unreadable (line 3: 80 cells where 81 are needed)",
                        unsolvable + " not rated: unsolvable (no solution)",
                        WING + " ED=4.2/1.2/1.2");
        assertThat(run.err()).contains("rated 1 of 5");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void onlyStrictMindsAPuzzleThatIsNotUnique() {
        assertThat(Invocation.withInput(MULTIPLE, "rate").status()).isZero();
        assertThat(Invocation.withInput(MULTIPLE, "rate", "--strict").status()).isEqualTo(1);
        assertThat(Invocation.withInput(WING, "rate", "--strict").status()).isZero();
    }

    @Test
    void marksALowerBound() {
        Invocation run = Invocation.withInput(HARD, "rate", "--budget", "5000");

        assertThat(run.out()).startsWith(HARD + " ED=7.").endsWith("/1.2/1.2 or more (budget spent)\n");
        assertThat(run.err()).contains("1 only as a lower bound");
        assertThat(run.status()).isZero();
    }

    @Test
    void keepsInputOrderBehindASlowPuzzleAndAcrossFiles(@TempDir Path folder) throws IOException {
        RandomPuzzles random = new RandomPuzzles(1);
        List<String> quick =
                Stream.generate(() -> random.shuffled(WING)).limit(600).toList();
        String first = Files.writeString(folder.resolve("slow.txt"), HARD).toString();
        String second = Files.write(folder.resolve("quick.txt"), quick).toString();

        String out = Invocation.of("rate", "--threads", "4", first, second).out();

        assertThat(out).startsWith(HARD + " ED=10.5/1.2/1.2\n");
        assertThat(out.lines().skip(1).map(line -> line.substring(0, 81))).containsExactlyElementsOf(quick);
        assertThat(out)
                .isEqualTo(
                        Invocation.of("rate", "--threads", "1", first, second).out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"--threads=0", "--budget=0", "--budget=much", "no-such-file.txt"})
    void refusesAWrongRequest(String argument) {
        Invocation run = Invocation.withInput(WING, "rate", argument);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(argument.replaceAll("=.*", ""));
    }
}
