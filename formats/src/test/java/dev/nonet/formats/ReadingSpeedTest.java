package dev.nonet.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.testkit.RandomPuzzles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Prints how fast one thread reads from memory, at one size and at ten times that size, and the whole heap that is live in
 * the middle of each reading. The best of three runs counts, after a run that warms the code.
 */
@Tag("speed")
class ReadingSpeedTest {
    private static final int DISTINCT = 10_000;

    private record Form(String name, int records, String start, BinaryOperator<String> record, String end) {}

    private static final List<Form> FORMS = List.of(
            new Form("plain lines", 500_000, "", (puzzle, solution) -> puzzle + "\n", ""),
            new Form("lines with fields", 100_000, "", (puzzle, solution) -> "00015097c6c3 " + puzzle + "  7.2\n", ""),
            new Form(
                    "CSV rows",
                    100_000,
                    "id,puzzle,solution,clues,difficulty\n",
                    (puzzle, solution) -> "4711," + puzzle + "," + solution + ",26,2.2\n",
                    ""),
            new Form(
                    "one-line JSON",
                    30_000,
                    "[",
                    (puzzle, solution) -> "{\"puzzle\":\"" + puzzle + "\",\"rating\":7.2},",
                    "]"),
            new Form("nine-line grids", 10_000, "", (puzzle, solution) -> SampleFiles.grid(puzzle) + "\n", ""));

    @Test
    void timeGrowsWithTheFileAndMemoryDoesNot() throws IOException {
        RandomPuzzles source = new RandomPuzzles(1);
        String puzzle = source.minimal();
        String solution = source.solvedGrid();
        for (Form form : FORMS) {
            byte[] block = Stream.generate(
                            () -> form.record().apply(source.shuffled(puzzle), source.shuffled(solution)))
                    .limit(DISTINCT)
                    .collect(Collectors.joining())
                    .getBytes(UTF_8);
            read(form, block, 5 * form.records(), batch -> {});
            for (int records : new int[] {form.records(), 10 * form.records()}) {
                long best = Long.MAX_VALUE;
                for (int run = 0; run < 3; run++) {
                    long start = System.nanoTime();
                    read(form, block, records, batch -> {});
                    best = Math.min(best, System.nanoTime() - start);
                }
                System.out.printf(
                        Locale.ROOT,
                        "%-18s %,10d records %7.0f ns each %6.2f million a second %5.1f MB live%n",
                        form.name(),
                        records,
                        (double) best / records,
                        1e3 * records / best,
                        liveMegabytes(form, block, records));
            }
        }
    }

    private static double liveMegabytes(Form form, byte[] block, int records) throws IOException {
        long[] seenAndLive = new long[2];
        read(form, block, records, batch -> {
            seenAndLive[0] += batch.size();
            if (seenAndLive[1] == 0 && seenAndLive[0] >= records * 0.8) {
                seenAndLive[1] = liveBytes();
            }
        });
        return seenAndLive[1] / 1e6;
    }

    private static long liveBytes() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static void read(Form form, byte[] block, int records, BatchSink sink) throws IOException {
        List<InputStream> parts =
                new ArrayList<>(List.of(new ByteArrayInputStream(form.start().getBytes(UTF_8))));
        for (int done = 0; done < records; done += DISTINCT) {
            parts.add(new ByteArrayInputStream(block));
        }
        parts.add(new ByteArrayInputStream(form.end().getBytes(UTF_8)));
        ReadReport report = new PuzzleReader(4096).read(new SequenceInputStream(Collections.enumeration(parts)), sink);
        assertThat(report.records()).isEqualTo(records);
    }
}
