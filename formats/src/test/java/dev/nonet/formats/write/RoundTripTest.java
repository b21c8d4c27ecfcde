package dev.nonet.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Grid;
import dev.nonet.core.PencilMarks;
import dev.nonet.core.Puzzle;
import dev.nonet.formats.Packed;
import dev.nonet.formats.PuzzleRecord;
import dev.nonet.formats.Read;
import dev.nonet.formats.RecordBatch;
import dev.nonet.testkit.RandomPuzzles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever is written reads back the same, as far as the form holds it. */
class RoundTripTest {
    private static final List<String> PIECES = List.of(
            "Müller",
            "数独",
            "😀",
            "=1+1",
            "-3",
            "@a",
            "'",
            "\"",
            ",",
            ";",
            "|",
            "<&>",
            "#",
            "//",
            "\\",
            " ",
            "\t",
            "\n",
            "sudoku",
            "puzzle",
            "Solution",
            "Total",
            "123456789",
            "[Puzzle]",
            "{",
            "7");
    private static final Set<PuzzleFormat> WITH_FIELDS = Set.of(PuzzleFormat.CSV, PuzzleFormat.JSONL);

    private final Random random = new Random(1);
    private final RandomPuzzles source = new RandomPuzzles(1);
    private final String solved = source.solvedGrid();

    @ParameterizedTest
    @EnumSource
    void recordsReadBackAsTheyWereWritten(PuzzleFormat format) {
        for (int trial = 0; trial < 300; trial++) {
            List<PuzzleRecord> records = new ArrayList<>();
            RecordBatch batch = new RecordBatch(1);
            for (int count = 1 + random.nextInt(6); records.size() < count; ) {
                PuzzleRecord record = randomRecord(records.isEmpty());
                if (format.holds(record.puzzle().orElseThrow())) {
                    records.add(record);
                    batch.add(record);
                }
            }
            byte[] written = Packed.bytes(out -> {
                try (PuzzleWriter writer = format.open(out)) {
                    writer.write(batch);
                }
            });
            assertThat(Read.of(written).records().stream().map(record -> withoutLine(record)))
                    .as(new String(written, UTF_8))
                    .containsExactlyElementsOf(records.stream()
                            .map(record -> heldBy(format, record))
                            .toList());
        }
    }

    private static PuzzleRecord withoutLine(PuzzleRecord record) {
        return new PuzzleRecord(
                0, record.name(), record.puzzle(), record.problem(), record.suppliedSolution(), record.fields());
    }

    private static PuzzleRecord heldBy(PuzzleFormat format, PuzzleRecord record) {
        boolean whole = WITH_FIELDS.contains(format) || format == PuzzleFormat.OPENSUDOKU;
        boolean titled = format == PuzzleFormat.NAMED || format == PuzzleFormat.SDK;
        String name = whole
                ? record.name()
                : titled ? record.name().replace('\n', ' ').strip() : "";
        return new PuzzleRecord(
                0,
                name,
                record.puzzle(),
                "",
                whole ? record.suppliedSolution() : "",
                WITH_FIELDS.contains(format) ? record.fields() : Map.of());
    }

    /** Only the first may be full, since a full grid that completes the puzzle above it is read as its solution. */
    private PuzzleRecord randomRecord(boolean first) {
        String solution = source.shuffled(solved);
        int clues = new int[] {0, 1, 17, 25, 40, 70, first ? 81 : 30}[random.nextInt(7)];
        char[] cells = solution.toCharArray();
        for (int cell = 0; cell < 81; cell++) {
            cells[cell] = random.nextInt(81) < clues ? cells[cell] : '.';
        }
        Grid grid = Grid.parse(random.nextInt(5) == 0 ? source.damaged(new String(cells)) : new String(cells));
        Puzzle puzzle = random.nextInt(6) == 0 ? PencilMarks.of((cell, digit) -> random.nextInt(3) > 0) : grid;
        Map<String, String> fields = new LinkedHashMap<>();
        for (String column : List.of("id", "=sum", "a, b")) {
            if (random.nextBoolean()) {
                fields.put(column, PIECES.get(0) + randomText());
            }
        }
        return new PuzzleRecord(0, randomText(), Optional.of(puzzle), "", random.nextBoolean() ? solution : "", fields);
    }

    private String randomText() {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(4), 0, PIECES.size()).forEach(piece -> text.append(PIECES.get(piece)));
        return text.toString();
    }
}
