package dev.nonet.cli.select;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.testkit.RandomPuzzles;
import dev.nonet.testkit.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectCommandTest {
    @TempDir
    Path folder;

    @Test
    void smallPuzzlesWithOneSolutionAreCopiesBySolution() {
        String input =
                "1234341221434... boxes=2x2\n.234341221434321 boxes=2x2\n.243341221344321 boxes=2x2\n2134342112434... boxes=2x2\n";

        Invocation run = Invocation.withInput(input, "select", "--duplicates=skip", "--by=solution", "--columns=index");

        assertThat(run.out()).isEqualTo("index\n1\n3\n4\n");
    }

    @Test
    void aBadRowIsBrokenOrHasAWrongSolutionAndAGoodOneNeedsNone() {
        String input = String.join(
                "\n",
                "puzzle,solution",
                Samples.A + "," + Samples.A_SOLVED,
                Samples.B + "," + Samples.A_SOLVED,
                Samples.C + ",",
                Samples.CLASHING + ",");

        assertThat(Invocation.withInput(input, "select", "--status=bad", "--columns=index")
                        .out())
                .isEqualTo("index\n2\n4\n");
        assertThat(Invocation.withInput(input, "select", "--status=good", "--columns=index")
                        .out())
                .isEqualTo("index\n1\n3\n");
        assertThat(Invocation.withInput(input, "select", "--status=good,invalid", "--columns=index")
                        .out())
                .isEqualTo("index\n1\n3\n4\n");
        assertThat(Invocation.withInput(Samples.A, "select", "--status=good", "--columns=index")
                        .out())
                .isEqualTo("index\n1\n");
    }

    @Test
    void leavingOutTheRulesOfVariantsIsPointedOut() {
        String diagonal = Samples.A + " diagonal\n";

        assertThat(Invocation.withInput(diagonal, "select", "--columns=puzzle").err())
                .contains("without the column rules");
        assertThat(Invocation.withInput(diagonal, "select", "--columns=puzzle,rules")
                        .err())
                .doesNotContain("without the column");
    }

    @Test
    void itSaysWhatEachStepDroppedAndWritesThoseWithTheirReasons() throws IOException {
        Path old = Files.writeString(folder.resolve("old.txt"), new RandomPuzzles(1).shuffled(Samples.B));
        Path dropped = folder.resolve("dropped.jsonl");
        String input = String.join(
                "\n", Samples.A, Samples.CLASHING, Samples.B, new RandomPuzzles(2).shuffled(Samples.A), Samples.C);

        Invocation run = Invocation.withInput(
                input,
                "select",
                "--status",
                "unique",
                "--not-in",
                old.toString(),
                "--duplicates",
                "skip",
                "--format",
                "line",
                "--dropped",
                dropped.toString());

        assertThat(run.out().lines()).containsExactly(Samples.A, Samples.C);
        assertThat(run.err())
                .containsSubsequence(
                        "dropped 1: status is not unique",
                        "dropped 1: also in " + old,
                        "dropped 1: a copy of an earlier record",
                        "selected 2 of 5 records");
        assertThat(Files.readString(dropped))
                .hasLineCount(3)
                .containsSubsequence("status is not unique", "also in", "a copy of");
    }

    @Test
    void aPuzzleWithCluesAddedIsACopyOnlyBySolution() {
        String input = Samples.A + "\n" + Samples.A_SOLVED.substring(0, 4) + Samples.A.substring(4) + "\n";
        assertThat(Invocation.withInput(input, "select", "--duplicates", "skip", "--format", "line")
                        .out())
                .hasLineCount(2);
        assertThat(Invocation.withInput(input, "select", "--duplicates", "skip", "--by", "solution", "--format", "line")
                        .out())
                .hasLineCount(1);
    }

    @Test
    void aFlagNeedsNoValueAndRunsItsAnalysis() throws IOException {
        String minimal = new RandomPuzzles(3).minimal();
        Path file =
                Files.writeString(folder.resolve("a.txt"), new RandomPuzzles(3).withClues(60) + "\n" + minimal + "\n");
        assertThat(Invocation.of("select", "--minimal", file.toString(), "--columns", "index")
                        .out())
                .isEqualTo("index\n2\n");
    }

    @Test
    void theDroppedRecordsMayNotTakeThePlaceOfTheSelectedOnes() {
        Invocation run =
                Invocation.withInput(Samples.A, "select", "-o", folder + "/a.csv", "--dropped", folder + "/./a.csv");

        assertThat(run).isEqualTo(new Invocation(2, "", "nonet: --dropped and --output name the same file\n"));
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--split a=0.5,b=0.6 | add up to 1.1",
                "--columns colour | no column 'colour'",
                "--sample 1 --per colour | no column 'colour'",
                "--not-in missing.txt | no such file",
                "--split a=1 --format line | {split}"
            })
    void aWrongRequestIsRefusedBeforeAnyWorkAndLeavesTheOutputAsItWas(String options, String cause) throws IOException {
        Path output = Files.writeString(folder.resolve("out.csv"), "before");
        Invocation run = Invocation.withInput(Samples.A, ("select -o " + output + " " + options).split(" ", -1));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause).hasLineCount(1);
        assertThat(output).hasContent("before");
        assertThat(folder.toFile().list()).hasSize(1);
    }
}
