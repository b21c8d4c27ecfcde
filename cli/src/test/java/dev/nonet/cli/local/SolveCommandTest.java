package dev.nonet.cli.local;

import static dev.nonet.testkit.Samples.A;
import static dev.nonet.testkit.Samples.AMBIGUOUS;
import static dev.nonet.testkit.Samples.A_SOLVED;
import static dev.nonet.testkit.Samples.B;
import static dev.nonet.testkit.Samples.CLASHING;
import static dev.nonet.testkit.Samples.UNSOLVABLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.nonet.cli.Invocation;
import dev.nonet.cli.Nonet;
import dev.nonet.cli.common.Terminal;
import dev.nonet.testkit.RandomPuzzles;
import dev.nonet.testkit.Samples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
    @TempDir
    Path folder;

    @Test
    void everyRecordGetsOneLineThatSaysWhatIsKnown() {
        Invocation run =
                Invocation.withInput(String.join("\n", A, CLASHING, A.substring(1), UNSOLVABLE, AMBIGUOUS), "solve");

        List<String> lines = run.out().lines().toList();
        assertThat(lines)
                .hasSize(5)
                .startsWith(
                        A_SOLVED,
                        "invalid: 6 at r1c1 and r1c3",
                        "unreadable: line 3: 80 cells where 81 are needed",
                        "unsolvable");
        assertThat(lines.get(4)).matches("[1-9]{81} multiple: two solutions differ at r1c3 r1c8 r2c3 r2c8");
        assertThat(run.err()).contains("1 unique, 1 multiple, 1 unsolvable, 1 invalid, 1 unreadable");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aVerdictIsEnoughUnlessStrict() {
        assertThat(Invocation.withInput(CLASHING, "solve").status()).isZero();
        assertThat(Invocation.withInput(CLASHING, "solve", "--strict").status()).isEqualTo(1);
        assertThat(Invocation.withInput(A, "solve", "--strict").status()).isZero();
    }

    @Test
    void aWrongSuppliedSolutionFailsOnlyAStrictRun() {
        String table = "puzzle,solution\n" + B + "," + A_SOLVED;

        assertThat(Invocation.withInput(table, "solve").status()).isZero();
        assertThat(Invocation.withInput(table, "solve", "--strict").status()).isEqualTo(1);
        assertThat(Invocation.withInput(table.replace(B, A), "solve", "--strict")
                        .status())
                .isZero();
    }

    @Test
    void theDetailSaysWhatIsWrongWithASuppliedSolution() {
        String swapped = A_SOLVED.substring(0, 79) + A_SOLVED.charAt(80) + A_SOLVED.charAt(79);
        List<String> supplied = List.of(
                A_SOLVED, swapped, A_SOLVED.substring(1), "see page 12", A_SOLVED.replaceAll("[12]", "3"), "6.3E+80");
        String table = "puzzle,solution\n" + A + "," + String.join("\n" + A + ",", supplied);

        assertThat(Invocation.withInput(table, "solve", "--format", "jsonl")
                        .out()
                        .lines()
                        .map(SolveCommandTest::parse)
                        .map(row -> row.get("solution_check").asText() + ": "
                                + row.get("detail").asText()))
                .containsExactly(
                        "right: null",
                        "wrong: the supplied solution is wrong at r9c8 r9c9",
                        "wrong: the supplied solution has a length of 80, not 81",
                        "wrong: the supplied solution is not a grid",
                        "wrong: the supplied solution is wrong in 18 cells",
                        "null: null");
    }

    @Test
    void aWorkbookHoldsEveryRowInOrder() throws IOException {
        String puzzles = Samples.lines(1, 5000);
        var out = new ByteArrayOutputStream();
        var in = new ByteArrayInputStream(puzzles.getBytes(UTF_8));
        var err = new PrintStream(new ByteArrayOutputStream(), true, UTF_8);

        assertThat(Nonet.run(new Terminal(in, out, err, Map.of(), false), "solve", "--format", "xlsx"))
                .isZero();

        Invocation back = Invocation.of(
                "convert",
                "--to",
                "line",
                Files.write(folder.resolve("report"), out.toByteArray()).toString());
        assertThat(back.err()).contains("xlsx");
        assertThat(back.out()).isEqualTo(puzzles);
    }

    @Test
    void outputDoesNotDependOnTheThreadCount() {
        String puzzles = Samples.lines(1, 9000);

        Invocation one = Invocation.withInput(puzzles, "solve", "--format", "csv", "--threads", "1");

        assertThat(one.out().lines()).hasSize(9001);
        assertThat(Invocation.withInput(puzzles, "solve", "--format", "csv", "--threads", "5")
                        .out())
                .isEqualTo(one.out());
    }

    @Test
    void ownColumnsComeBackAndSuppliedSolutionsAreChecked() {
        String table = "name,puzzle,solution,clues\n=cmd(),%s,%s,x\nb,%s,%s,y\nc,%s,%s,z\n"
                .formatted(A, A_SOLVED, B, A_SOLVED, AMBIGUOUS, A_SOLVED);

        List<String> rows = Invocation.withInput(table, "solve", "--format", "csv")
                .out()
                .lines()
                .toList();

        assertThat(rows.get(0))
                .isEqualTo("index,line,name,puzzle,status,solution,clues,guesses,detail,solution_check,file_clues,"
                        + "supplied_solution");
        assertThat(rows.get(1))
                .startsWith("1,2,'=cmd()," + A + ",unique," + A_SOLVED + ",24,")
                .endsWith(",right,x," + A_SOLVED);
        assertThat(rows.get(2)).contains(",wrong,y,");
        assertThat(rows.get(3)).contains(",valid_not_unique,z,");
    }

    @Test
    void aColumnThatFirstAppearsLateIsInTheHeader() {
        String records = Samples.lines(2, 5000).replaceAll("(?m)^(.+)$", "{\"puzzle\":\"$1\"}") + "{\"puzzle\":\"" + A
                + "\",\"author\":\"late\"}\n";

        List<String> rows = Invocation.withInput(records, "solve", "--format", "csv")
                .out()
                .lines()
                .toList();

        assertThat(rows.get(0)).endsWith(",detail,author");
        assertThat(rows.get(5001)).endsWith(",late");
    }

    @Test
    void analysesAreAdded() {
        String input = A + "\n" + new RandomPuzzles(3).shuffled(A) + "\n" + CLASHING;

        List<JsonNode> rows = Invocation.withInput(input, "solve", "--format", "jsonl", "--with", "rating,canonical")
                .out()
                .lines()
                .map(SolveCommandTest::parse)
                .toList();

        assertThat(Invocation.withInput(A, "rate").out())
                .contains("ED=" + rows.get(0).get("er").asText() + "/");
        assertThat(rows.get(0).get("canonical").asText())
                .hasSize(81)
                .isEqualTo(rows.get(1).get("canonical").asText());
        assertThat(rows.get(2).get("er").isNull()).isTrue();
        assertThat(rows.get(2).get("canonical").asText()).hasSize(81);
    }

    @Test
    void aLowerBoundIsMarkedAsRateMarksIt() {
        String hard = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

        String line = Invocation.withInput(hard, "solve", "--with", "rating", "--budget", "5000")
                .out();

        assertThat(line)
                .endsWith(" or more (budget spent)\n")
                .endsWith(Invocation.withInput(hard, "rate", "--budget", "5000")
                        .out()
                        .substring(81));
    }

    @Test
    void aRefusedFileDoesNotStopTheNextAndRowsNameTheirFile() throws IOException {
        Path empty = Files.writeString(folder.resolve("empty.txt"), "");
        Path good = Files.writeString(folder.resolve("good.txt"), A);

        Invocation run = Invocation.of("solve", "--format", "csv", empty.toString(), good.toString());

        assertThat(run.err()).contains("empty.txt: ").contains("empty");
        assertThat(run.out()).contains(A_SOLVED).endsWith("good.txt\n");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aWrongRequestGetsOneLineAndStatusTwo() {
        assertThat(Invocation.of("solve", "absent.txt"))
                .isEqualTo(new Invocation(2, "", "nonet: absent.txt: no such file or folder\n"));
        assertThat(Invocation.of("solve", "--with", "magic").err()).contains("'magic' is not an analysis");
        assertThat(Invocation.of("solve", "--threads", "0").status()).isEqualTo(2);
    }

    private static JsonNode parse(String json) {
        try {
            return new ObjectMapper().readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
