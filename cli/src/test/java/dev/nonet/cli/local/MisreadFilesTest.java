package dev.nonet.cli.local;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.nonet.cli.Invocation;
import dev.nonet.testkit.PublicData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Small files of the kinds that readers get wrong in silence, with the right result of each. */
class MisreadFilesTest {
    @TestFactory
    Stream<DynamicTest> eachDoesWhatTheIndexWants() throws IOException {
        Path folder = PublicData.path("misread");
        return Files.readAllLines(folder.resolve("INDEX.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(entry -> DynamicTest.dynamicTest(entry[0], () -> check(folder.resolve(entry[0]), entry)));
    }

    private static void check(Path file, String[] entry) throws IOException {
        Invocation run = Invocation.of("solve", "--format", "jsonl", file.toString());
        List<JsonNode> rows = new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(run.out())
                .readAll();
        List<JsonNode> read = rows.stream()
                .filter(row -> !row.get("status").asText().equals("unreadable"))
                .toList();
        if (read.isEmpty() && entry[1].equals("read-or-refuse")) {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err().replace(file.toString(), "") + run.out()).contains(entry[4]);
            return;
        }
        assertThat(read)
                .map(row -> row.get("puzzle").asText())
                .isEqualTo(Files.readAllLines(Path.of(file + ".expected")));
        assertThat(rows).hasSize(read.size() + Integer.parseInt(entry[3]));
        if (!entry[2].isEmpty()) {
            assertThat(read).map(row -> row.get("solution_check").asText()).containsExactly(entry[2].split(" ", -1));
        }
        if (rows.size() > read.size()) {
            assertThat(run.out()).contains(entry[4]);
        }
    }
}
