package dev.nonet.cli.derive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.cli.Nonet;
import dev.nonet.cli.common.Terminal;
import dev.nonet.core.Grid;
import dev.nonet.testkit.Samples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeriveCommandTest {
    private static final String FULLER_A = Samples.A_SOLVED.substring(0, 15) + Samples.A.substring(15);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "shuffles --copies 2 --seed 1, 1100",
        "minimal --seed 1, 1100",
        "minimal --all, 3",
        "expanded, 1100",
        "neighbours, 20",
        "neighbours --remove 2, 2"
    })
    void theBytesAreTheSameAtAnyThreadCount(String request, int puzzles) {
        String input = FULLER_A + "\n" + Samples.lines(1, puzzles - 1);

        Invocation one = derive(input, request + " --to csv --threads 1");
        Invocation five = derive(input, request + " --to csv --threads 5");

        assertThat(one.status()).isZero();
        assertThat(five.out().equals(one.out())).isTrue();
        assertThat(one.out().lines().findFirst()).hasValue("puzzle,parent");
        assertThat(one.out().lines().skip(1).map(row -> Integer.valueOf(row.substring(82))))
                .isSorted()
                .startsWith(1)
                .endsWith(puzzles);
    }

    @Test
    void everyGridOfAShuffledRecordMovesButItsCanonicalForm() {
        String table = Invocation.withInput(
                        "puzzle,solution\n" + Samples.A + "," + Samples.A_SOLVED + "\n",
                        "solve",
                        "--with=canonical",
                        "--to=csv",
                        "--columns=puzzle,solution,supplied_solution,canonical")
                .out();

        Invocation run = derive(table, "shuffles --copies 1 --seed 3 --to csv");

        assertThat(run.out()).startsWith("puzzle,solution,parent,supplied_solution,canonical\n");
        String[] child = run.out().lines().toList().get(1).split(",", -1);
        assertThat(child[3]).isEqualTo(child[1]).isNotEqualTo(Samples.A_SOLVED);
        assertThat(table).endsWith("," + child[4] + "\n");
        assertThat(run.err()).doesNotContain("--solution-column");
    }

    @Test
    void shufflesKeepColumnsAndMoveTheSolution() {
        String input = "name,puzzle,solution,note,parent\nfirst," + Samples.A + "," + Samples.A_SOLVED + ",\"a, b\",7\n"
                + "second," + Samples.AMBIGUOUS + ",,=1+1,8\n";

        List<String> rows = derive(input, "shuffles --copies 2 --seed 3 --to csv")
                .out()
                .lines()
                .toList();

        assertThat(rows).hasSize(5).doesNotHaveDuplicates().startsWith("puzzle,name,solution,parent,note,input_parent");
        assertThat(rows.subList(1, 3)).allSatisfy(row -> {
            String[] cells = row.split(",", 4);
            assertThat(Grid.parse(cells[2]).solves(Grid.parse(cells[0]))).isTrue();
            assertThat(cells).contains("first", "1,\"a, b\",7").doesNotContain(Samples.A);
        });
        assertThat(rows.subList(3, 5)).allMatch(row -> row.endsWith(",second,,2,'=1+1,8"));
    }

    @Test
    void aRandomSeedIsReportedAndGivesTheSameAgain() {
        Invocation first = derive(Samples.A, "shuffles --copies 3");
        String seed = first.err().lines().findFirst().orElseThrow().replace("nonet: seed ", "");

        assertThat(derive(Samples.A, "shuffles --copies 3 --seed " + seed).out())
                .hasLineCount(3)
                .isEqualTo(first.out());
    }

    @ParameterizedTest
    @CsvSource({"minimal --seed 1", "minimal --all", "expanded", "neighbours --remove 2"})
    void whatIsNotUniqueGivesNothingAndIsCountedOnce(String request) {
        String input = String.join("\n", Samples.AMBIGUOUS, Samples.CLASHING, Samples.A, Samples.UNSOLVABLE);

        Invocation run = derive(input, request + " --to csv");

        assertThat(run.status()).isZero();
        assertThat(run.out().lines().skip(1)).isNotEmpty().allMatch(row -> row.endsWith(",3"));
        assertThat(run.err()).contains("from 4 records", "nothing from 1 multiple, 1 unsolvable, 1 invalid");
    }

    @Test
    void anUnreadableRecordIsCountedAndSetsTheExitStatus() {
        Invocation run = derive(String.join("\n", Samples.A, Samples.B.substring(2), Samples.C), "expanded --to csv");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out().lines().map(row -> row.substring(row.indexOf(','))))
                .containsExactly(",parent", ",1", ",3");
        assertThat(run.err()).contains("nothing from 1 unreadable");
    }

    @Test
    void aLongRunIsAnnouncedBeforeItsFirstPuzzle() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        OutputStream gone = new OutputStream() {
            @Override
            public void write(int first) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        var in = new ByteArrayInputStream(Samples.A.getBytes(UTF_8));

        Nonet.run(
                new Terminal(in, gone, new PrintStream(err, true, UTF_8), Map.of(), false),
                "derive shuffles --copies 1000000000000 --seed 1 --threads 1".split(" "));

        assertThat(err.toString(UTF_8)).containsPattern("^nonet: estimate: this will take about \\d+ days on 1 core");
    }

    @Test
    void workThatCouldNeverEndIsRefusedAndLeavesNoFile() {
        Path out = folder.resolve("all.txt");

        Invocation run = Invocation.withInput(
                Samples.B + "\n." + Samples.A_SOLVED.substring(1) + "\n" + Samples.C,
                "derive",
                "minimal",
                "--all",
                "-o",
                out.toString());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("years on one core, most of it for record 2; the limit is about 100 years");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"out.CSV, 'puzzle,parent'", "out.jsonl, '{\"puzzle\":'", "out.parquet, PAR1", "out.txt, 63"})
    void theFileEndingChoosesTheForm(String name, String start) throws IOException {
        Path out = folder.resolve(name);

        Invocation run = Invocation.withInput(Samples.A, "derive", "expanded", "-o", out.toString());

        assertThat(run.out()).isEmpty();
        assertThat(Files.readAllBytes(out)).startsWith(start.getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource({
        "neighbours --remove 3, from 0 to 2",
        "neighbours --remove 0 --add 0, removed or added",
        "shuffles --copies 0, --copies must be at least 1",
        "shuffles, Missing required option",
        "expanded --all, Unknown option",
        "cousins, cousins"
    })
    void aWrongRequestIsRefusedWithItsCause(String request, String cause) {
        Invocation run = derive(Samples.A, request);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause);
    }

    private static Invocation derive(String input, String request) {
        return Invocation.withInput(input, ("derive " + request).split(" "));
    }
}
