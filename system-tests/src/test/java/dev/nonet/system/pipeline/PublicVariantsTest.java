package dev.nonet.system.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nonet.cli.Invocation;
import dev.nonet.testkit.PublicData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Published puzzles of other sizes and rules get their published verdicts, from the pipeline and from solve alike. */
class PublicVariantsTest {
    /** Each of these takes from ten seconds to several minutes. */
    private static final Pattern SLOW =
            Pattern.compile("25x25-.*|killer-(mathimagics|wecoc).*|16x16-blue.*|iss-.*|fpuzzles-.*");

    @TempDir
    Path folder;

    @Test
    void theQuickSets() throws IOException {
        check(false);
    }

    @Test
    @Tag("fuzz")
    void theSlowSets() throws IOException {
        check(true);
    }

    private void check(boolean slow) throws IOException {
        Path sets = PublicData.path("variants");
        List<String[]> index = Files.readAllLines(sets.resolve("INDEX.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .filter(entry -> SLOW.matcher(entry[0]).matches() == slow)
                .toList();
        try (Pipeline pipeline = Pipeline.running(folder)) {
            for (String[] entry : index) {
                Files.copy(sets.resolve(entry[0]), pipeline.inbox().resolve(entry[0]));
            }
            for (String[] entry : index) {
                Path file = sets.resolve(entry[0]);
                String solved = Invocation.of("solve", "--format", "jsonl", file.toString())
                        .out();
                Api api = pipeline.api();
                String id =
                        api.awaitCollection(entry[0], found -> true).get("id").asText();
                String state =
                        api.json("collections/" + id + "?wait=600").get("state").asText();
                if (solved.isEmpty()) {
                    assertThat(List.of(entry[1], state)).as(entry[0]).containsExactly("solve-or-refuse", "failed");
                } else {
                    assertThat(api.text("collections/" + id + "/export?format=jsonl"))
                            .as(entry[0])
                            .isEqualTo(solved);
                    assertVerdicts(file, solved.lines().map(Api::parse).toList(), entry[1].equals("solve"));
                }
            }
        }
    }

    private static void assertVerdicts(Path file, List<JsonNode> rows, boolean allAreRead) throws IOException {
        List<String> expected = Files.readAllLines(Path.of(file + ".expected"));
        for (int at = 0; at < expected.size(); at++) {
            String[] verdict = expected.get(at).split("\t", -1);
            String status = rows.get(at).get("status").asText();
            String place = file.getFileName() + ", puzzle " + (at + 1);
            assertThat(status).as(place).isNotEqualTo("gave_up");
            if (!verdict[0].equals("unknown") && (allAreRead || !status.equals("unreadable"))) {
                assertThat(status).as(place).isEqualTo(verdict[0]);
                if (status.equals("unique")) {
                    assertThat(rows.get(at).get("solution").asText()).as(place).isEqualTo(verdict[1]);
                }
            }
        }
        assertThat(rows.subList(expected.size(), rows.size()))
                .allMatch(row -> row.get("puzzle").isNull());
    }
}
