package dev.nonet.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nonet.core.Grid;
import dev.nonet.core.PencilMarks;
import dev.nonet.core.Puzzle;
import dev.nonet.core.logic.Rating;
import dev.nonet.core.search.Solver;
import dev.nonet.formats.PuzzleRecord;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.results.Analysis;
import dev.nonet.formats.results.ResultBatch;
import dev.nonet.formats.results.ResultColumns;
import dev.nonet.formats.results.ResultFormat;
import dev.nonet.testkit.RandomPuzzles;
import dev.nonet.testkit.SlowSolver;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MessageCodecTest {
    static final Drop DROP = new Drop("0123456789abcdef01234567", 5);
    static final ResultColumns COLUMNS = new ResultColumns(Set.of(Analysis.values()), true, List.of("note"));

    @Test
    void aSolvedChunkComesBackWithEveryColumn() throws UndecodableException {
        ResultBatch results = results(60);

        var decoded = (SolvedChunk) MessageCodec.decode(MessageCodec.encode(new SolvedChunk(DROP, 3, 9, results)));

        assertThat(csv(decoded.results()))
                .isEqualTo(csv(results))
                .contains("unique", "multiple", "invalid", "unreadable", "right", "wrong");
    }

    @Test
    void aMessageCutAnywhereIsRefused() {
        byte[] whole = MessageCodec.encode(new SolvedChunk(DROP, 0, 9, results(6)));
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> MessageCodec.decode(cut)).isInstanceOf(UndecodableException.class);
        }
    }

    @Test
    void aNewerFormatIsRefusedByName() {
        assertThatThrownBy(() -> decode("{\"format\":2,\"message\":{\"type\":\"other\"}}"))
                .hasMessageContaining("format 2");
    }

    @Test
    void missingPartsAndIdsThatCouldBePathsAreRefused() {
        String progress =
                new String(MessageCodec.encode(new Progress(DROP, ChunkSet.EMPTY, Progress.Outcome.OPEN, 1)), UTF_8);

        assertThatThrownBy(() -> decode("{\"format\":1}")).isInstanceOf(UndecodableException.class);
        assertThatThrownBy(() -> decode(progress.replace("\"stored\":[],", "")))
                .isInstanceOf(UndecodableException.class);
        assertThatThrownBy(() -> decode(progress.replace("0123", "../."))).hasMessageContaining("not a collection id");
    }

    @Test
    void aFieldAddedLaterIsIgnored() throws UndecodableException {
        var beat = new Heartbeat("a", 1, Optional.empty(), "", false);

        assertThat(decode(new String(MessageCodec.encode(beat), UTF_8).replace("\"id\"", "\"new\":1,\"id\"")))
                .isEqualTo(beat);
    }

    private static Message decode(String json) throws UndecodableException {
        return MessageCodec.decode(json.getBytes(UTF_8));
    }

    private static String csv(ResultBatch results) {
        return new String(ResultFormat.CSV.render(COLUMNS, results), UTF_8);
    }

    private static ResultBatch results(int size) {
        RandomPuzzles random = new RandomPuzzles(1);
        RecordBatch records = new RecordBatch(1);
        for (int slot = 0; slot < size; slot++) {
            String text = random.withClues(30 + slot % 30);
            Grid givens = Grid.parse(slot % 5 == 1 ? random.damaged(text) : text);
            Puzzle puzzle = slot % 5 == 2
                    ? PencilMarks.of((cell, digit) -> givens.allows(cell, digit) && cell + digit != 9)
                    : givens;
            String supplied = slot % 2 == 0 ? SlowSolver.solutions(text, 1).get(0) : "x".repeat(slot % 3);
            long line = 1L + slot + slot / 7 * 5_000_000_000L;
            records.add(
                    slot % 5 == 3
                            ? PuzzleRecord.unreadable(line, "cause " + slot)
                            : new PuzzleRecord(
                                    line,
                                    "ü".repeat(slot % 2),
                                    Optional.of(puzzle),
                                    "",
                                    supplied,
                                    Map.of("note", "n".repeat(slot % 4))));
        }
        return new ResultBatch(
                100,
                records,
                Solver.scalar().solve(records.puzzles()),
                Map.of(0, new Rating(72, 15, 12, "Forcing chain", true)),
                Map.of(4, Grid.parse(random.withClues(20))),
                "");
    }
}
