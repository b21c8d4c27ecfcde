package dev.nonet.cli.pipeline;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Samples;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Prints how long queries take on ten million stored results, while ten million more are solved and stored. */
@Tag("speed")
class QuerySpeedTest {
    static final int BLOCKS = 100;
    static final int BLOCK_LINES = 100_000;

    @Test
    void queriesWhileAnotherCollectionLoads(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("puzzles");
        List<String> puzzles = writePuzzles(file);
        Random random = new Random(1);
        try (Pipeline pipeline = Pipeline.running(folder).startWorker()) {
            Api api = pipeline.api();
            Files.copy(file, pipeline.inbox().resolve("stored.txt"));
            String stored = "collections/" + api.awaitState("stored.txt", "done");
            Map<String, Supplier<String>> queries = new LinkedHashMap<>();
            queries.put("lookup by puzzle", () -> "puzzles/" + puzzles.get(random.nextInt(BLOCKS)));
            queries.put("a page", () -> stored + "/results?after=" + random.nextInt(BLOCKS * BLOCK_LINES));
            queries.put("statistics", () -> stored);
            queries.put("a page by guesses", () -> stored + "/results?limit=50&sort=-guesses");

            Files.writeString(file, Samples.A + "\n", StandardOpenOption.APPEND);
            Files.move(file, pipeline.inbox().resolve("loading.txt"));
            api.awaitCollection("loading.txt", found -> found.get("stored").asLong() > 0);
            Map<String, List<Long>> millis = new LinkedHashMap<>();
            while (api.collections("loading.txt").get(0).get("state").asText().equals("solving")) {
                queries.forEach((name, path) -> {
                    long start = System.nanoTime();
                    api.text(path.get());
                    millis.computeIfAbsent(name, unused -> new ArrayList<>())
                            .add((System.nanoTime() - start) / 1_000_000);
                });
            }

            assertThat(api.collections("loading.txt").get(0).get("stored").asLong())
                    .isEqualTo(BLOCKS * BLOCK_LINES + 1);
            millis.forEach((name, times) -> {
                times.sort(null);
                System.out.printf(
                        "%-18s %4d requests, median %3d ms, 95th percentile %3d ms%n",
                        name, times.size(), times.get(times.size() / 2), times.get(times.size() * 95 / 100));
            });
        }
    }

    /** Returns a puzzle of each block. The blocks are one set of puzzles, with the digits renamed for each. */
    private static List<String> writePuzzles(Path file) throws IOException {
        byte[] block = Samples.lines(1, BLOCK_LINES).getBytes(US_ASCII);
        List<Character> digits = new ArrayList<>(List.of('1', '2', '3', '4', '5', '6', '7', '8', '9'));
        List<String> puzzles = new ArrayList<>();
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int number = 0; number < BLOCKS; number++) {
                Collections.shuffle(digits, new Random(number));
                for (int at = 0; at < block.length; at++) {
                    block[at] = block[at] >= '1'
                            ? (byte) digits.get(block[at] - '1').charValue()
                            : block[at];
                }
                out.write(block);
                puzzles.add(new String(block, 82 * number, 81, US_ASCII));
            }
        }
        return puzzles;
    }
}
