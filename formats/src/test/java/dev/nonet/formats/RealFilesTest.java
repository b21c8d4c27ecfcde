package dev.nonet.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.nonet.testkit.PublicData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Files from public repositories. Those that may be refused are read all the same. */
class RealFilesTest {
    private static final Map<String, String> CAUSES = Map.of(
            "dream-4x4.jsonl", "4x4",
            "oblig-6x6.txt", "6x6",
            "kr-16x16-lines.txt", "16x16",
            "acs-25x25.txt", "25x25",
            "alphadoku-25x25.csv", "25x25",
            "corniel-killer.md", "killer");
    private static final Map<String, List<String>> PROBLEMS = Map.of(
            "mwo-seven-sheets.xlsx", List.of("'a' at r8c7"),
            "pejhan-three-sizes.xlsx", List.of("4x4", "16x16"));

    @TestFactory
    Stream<DynamicTest> eachDoesWhatTheIndexWants() throws IOException {
        Path folder = PublicData.path("real-files");
        return Files.readAllLines(folder.resolve("INDEX.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(entry -> dynamicTest(entry[0], () -> check(folder, entry[0], entry[1])));
    }

    private static void check(Path folder, String name, String wanted) throws IOException {
        byte[] bytes = Files.readAllBytes(folder.resolve(name));
        if (wanted.equals("refuse")) {
            assertThat(Read.refusal(bytes)).contains(CAUSES.get(name));
            return;
        }
        Read read = Read.of(bytes);
        assertThat(read.puzzles().stream().filter(puzzle -> !puzzle.equals(Read.UNREADABLE)))
                .as(name)
                .containsExactlyElementsOf(Files.readAllLines(folder.resolve(name + ".expected")));
        assertThat(read.records().stream().map(PuzzleRecord::problem).filter(problem -> !problem.isEmpty()))
                .as(name)
                .zipSatisfy(
                        PROBLEMS.getOrDefault(name, List.of()),
                        (problem, cause) -> assertThat(problem).contains(cause));
    }
}
