package dev.nonet.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.PuzzleReader;
import dev.nonet.formats.Read;
import dev.nonet.formats.RecordBatch;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VariantRoundTripTest {
    private static final List<Rules> RULES = List.of(
            Rules.of(4),
            Rules.of(5),
            Rules.of(6),
            Rules.of(8),
            Rules.of(10),
            Rules.of(12),
            Rules.of(16),
            Rules.of(25),
            Rules.parse(6, "boxes=3x2"),
            Rules.parse(9, "diagonal,anti-king"),
            Rules.parse(4, "jigsaw=1112132233423444,even-odd=EO.............."),
            Rules.parse(4, "killer=3:1112/7:1314"));

    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource
    void whatAFormHoldsReadsBackAndTheRestIsLeftOut(PuzzleFormat format) throws IOException {
        for (Rules rules : RULES) {
            List<VariantPuzzle> puzzles = List.of(puzzle(rules), puzzle(rules));
            byte[] file = written(puzzles, format::open);

            if (format.holdsVariant(puzzles.get(0))) {
                assertThat(read(file)).as(new String(file, UTF_8)).isEqualTo(texts(puzzles));
            } else {
                assertThat(file).isEqualTo(written(List.of(), format::open));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"LINE", "GRID", "SPACED", "NAMED", "CSV", "JSONL"})
    void kindsMayBeMixedWithClassicPuzzles(PuzzleFormat format) throws IOException {
        List<VariantPuzzle> puzzles = mixed();
        puzzles.removeIf(puzzle -> !format.holdsVariant(puzzle));

        assertThat(read(written(puzzles, format::open))).isEqualTo(texts(puzzles));
    }

    @Test
    void parquetHoldsThemAll() throws IOException {
        List<VariantPuzzle> puzzles = mixed();

        assertThat(read(written(puzzles, PuzzleWriter::parquet))).isEqualTo(texts(puzzles));
    }

    private List<VariantPuzzle> mixed() {
        List<VariantPuzzle> puzzles = new ArrayList<>(List.of(puzzle(Rules.of(9))));
        RULES.forEach(rules -> puzzles.add(puzzle(rules)));
        puzzles.add(puzzle(Rules.of(9)));
        return puzzles;
    }

    /** Some cells of a grid that is solved under the usual boxes; none of a killer. */
    private VariantPuzzle puzzle(Rules rules) {
        int side = rules.side();
        int boxRows = rules.boxes().map(boxes -> boxes.rows()).orElse(1);
        StringBuilder cells = new StringBuilder();
        for (int cell = 0; cell < side * side; cell++) {
            int row = cell / side;
            int digit = (row % boxRows * (side / boxRows) + row / boxRows + cell) % side + 1;
            cells.append(VariantPuzzle.symbol(rules.cages().isEmpty() && random.nextBoolean() ? digit : 0));
        }
        return VariantPuzzle.of(rules, cells);
    }

    private static List<String> texts(List<VariantPuzzle> puzzles) {
        return puzzles.stream().map(VariantPuzzle::toString).toList();
    }

    private static byte[] written(List<VariantPuzzle> puzzles, Function<ByteArrayOutputStream, PuzzleWriter> form)
            throws IOException {
        RecordBatch batch = new RecordBatch(1);
        puzzles.forEach(puzzle -> batch.addVariant(1, puzzle));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (PuzzleWriter writer = form.apply(out)) {
            writer.write(batch);
        }
        return out.toByteArray();
    }

    private static List<String> read(byte[] file) throws IOException {
        List<String> texts = new ArrayList<>();
        new PuzzleReader(100).read(new ByteArrayInputStream(file), batch -> {
            for (int slot = 0; slot < batch.size(); slot++) {
                String classic = batch.puzzles()
                        .get(slot)
                        .map(String::valueOf)
                        .orElse(batch.problems().get(slot));
                texts.add(batch.variant(slot).map(String::valueOf).orElse(classic));
            }
        });
        return texts;
    }

    @ParameterizedTest
    @EnumSource(names = {"CSV", "JSONL"})
    void anOwnColumnThatGivesWayDoesNotTakeTheNameOfAnother(PuzzleFormat format) throws IOException {
        RecordBatch batch = new RecordBatch(1);
        batch.addVariant(1, puzzle(Rules.of(6)));
        batch.field("size").set(0, "small");
        batch.field("file_size").set(0, "2 KB");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (PuzzleWriter writer = format.open(out)) {
            writer.write(batch);
        }
        assertThat(Read.of(out.toByteArray()).get(0).fields())
                .isEqualTo(Map.of("file_file_size", "small", "file_size", "2 KB"));
    }
}
