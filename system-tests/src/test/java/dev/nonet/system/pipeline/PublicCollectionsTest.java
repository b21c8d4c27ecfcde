package dev.nonet.system.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.testkit.PublicData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublicCollectionsTest {
    @Test
    void referenceVerdictsComeOutOfThePipelineAndOfSolveAlike(@TempDir Path folder) throws IOException {
        Path verdicts = PublicData.path("verdicts.csv");
        List<String[]> expected = Files.readAllLines(verdicts).stream()
                .skip(1)
                .map(row -> row.split(",", -1))
                .toList();

        try (Pipeline pipeline = Pipeline.running(folder)) {
            pipeline.drop("verdicts.csv", Files.readString(verdicts));
            Api api = pipeline.api();
            String id = api.awaitState("verdicts.csv", "done");

            assertThat(api.column(id, "limit=10000", "status"))
                    .isEqualTo(expected.stream().map(row -> row[1]).toList());
            assertThat(api.column(id, "limit=10000&status=unique", "solution"))
                    .isEqualTo(expected.stream()
                            .map(row -> row[2])
                            .filter(solution -> !solution.isEmpty())
                            .toList());
            assertThat(api.text("collections/" + id + "/export"))
                    .isEqualTo(Invocation.of("solve", "--format", "csv", verdicts.toString())
                            .out());
        }
    }

    @Test
    void referenceHardnessComesOutOfThePipelineAndOfSolveAlike(@TempDir Path folder) throws IOException {
        List<String[]> expected = Files.readAllLines(PublicData.path("hardness.tsv")).stream()
                .skip(1)
                .map(row -> row.split("\t", -1))
                .toList();
        String puzzles = expected.stream().map(row -> row[0] + "\n").collect(Collectors.joining());
        try (Pipeline pipeline = Pipeline.running(folder)) {
            Api api = pipeline.api();
            String id = api.awaitState(api.upload("hardness.txt", "structure", puzzles), "done");

            assertThat(api.column(id, "limit=10000", "redundant_clues"))
                    .isEqualTo(expected.stream().map(row -> row[2]).toList());
            assertThat(api.column(id, "limit=10000&minimal=true", "puzzle"))
                    .isEqualTo(expected.stream()
                            .filter(row -> row[2].equals("0"))
                            .map(row -> row[0])
                            .toList());
            assertThat(api.text("collections/" + id + "/export"))
                    .isEqualTo(Invocation.withInput(puzzles, "solve", "--with", "structure", "--format", "csv")
                            .out());
        }
    }
}
