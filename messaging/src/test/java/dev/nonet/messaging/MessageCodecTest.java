package dev.nonet.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.Judge;
import dev.nonet.analysis.TableShape;
import dev.nonet.core.Grid;
import dev.nonet.core.PencilMarks;
import dev.nonet.core.Puzzle;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.PuzzleRecord;
import dev.nonet.formats.ReadOptions;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.formats.results.ResultColumns;
import dev.nonet.formats.results.ResultFormat;
import dev.nonet.messaging.packed.ChunkReader;
import dev.nonet.messaging.packed.DamageException;
import dev.nonet.messaging.packed.PackedResults;
import dev.nonet.messaging.packed.PuzzleHash;
import dev.nonet.testkit.RandomPuzzles;
import dev.nonet.testkit.SlowSolver;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MessageCodecTest {
    static final Drop DROP = Drop.of("0123456789abcdef01234567", 5);
    static final ResultColumns COLUMNS = new TableShape(Analyses.ALL, true, true, List.of("note")).columns();

    @Test
    void aSolvedChunkComesBackWithEveryColumn() throws IOException {
        JudgedBatch results = results(60);

        var decoded = (SolvedChunk) MessageCodec.decode(MessageCodec.encode(solved(results)));

        assertThat(csv(decoded.results().reader(decoded.firstIndex()).results()))
                .isEqualTo(csv(results))
                .contains("unique", "multiple", "invalid", "unreadable", "right", "wrong");
    }

    @Test
    void anyRunOfSlotsCanBeReadAlone() throws IOException {
        JudgedBatch results = results(30);
        ChunkReader reader = PackedResults.of(results).reader(100);
        for (int from = 0; from < results.size(); from++) {
            for (int to = from + 1; to <= results.size(); to += 4) {
                assertThat(ResultFormat.CSV.rows(COLUMNS, reader.results(from, to)))
                        .isEqualTo(ResultFormat.CSV.rows(
                                COLUMNS, results, IntStream.range(from, to).toArray()));
            }
        }
    }

    @Test
    void anUnsolvedChunkKeepsItsRecordsAndWhatIsKnownOfThem() throws IOException {
        JudgedBatch results = results(30);
        var chunk =
                new Chunk(DROP, Topic.ANALYSES, 1, 100, Analyses.NONE, true, 9, results.records(), results.findings());
        var decoded = (Chunk) MessageCodec.decode(MessageCodec.encode(chunk));
        assertThat(csv(new Judge(1).judge(100, decoded.records(), decoded.analyses(), decoded.known())))
                .isEqualTo(csv(results));
    }

    @Test
    void aChangedByteIsNoticedOrHidesNothing() throws IOException {
        JudgedBatch results = results(6);
        byte[] whole = PackedResults.of(results).bytes().array();
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= (byte) (1 << at % 8);
            try {
                ChunkReader reader =
                        PackedResults.from(ByteBuffer.wrap(changed)).reader(100);
                assertThat(csv(reader.results())).isEqualTo(csv(results));
                assertThat(reader.find(PuzzleHash.of(results.records(), 4)).stream())
                        .containsExactly(4);
            } catch (DamageException noticed) {
                assertThat(noticed).hasMessageMatching(".*(checksum|cut short|cannot hold).*");
            }
        }
    }

    @Test
    void aMessageCarriesTheLowestFormatThatReadsIt() throws UndecodableException {
        var instructions = new Instructions(Analyses.parse("grid"), ReadOptions.of(Map.of("rules", "diagonal")), true);
        var manifest = Manifest.of(DROP, "a.txt", "books", instructions, Optional.empty());
        var progress = new Progress(DROP, ChunkSet.EMPTY.with(1), Progress.Outcome.OPEN, 1);
        assertThat(MessageCodec.encode(manifest))
                .asString(UTF_8)
                .startsWith("{\"format\":2,")
                .contains("\"analyses\":[\"grid\"]");
        assertThat(MessageCodec.encode(progress)).asString(UTF_8).startsWith("{\"format\":1,");
        assertThat(MessageCodec.decode(MessageCodec.encode(manifest))).isEqualTo(manifest);
        assertThat(MessageCodec.decode(MessageCodec.encode(progress))).isEqualTo(progress);
        var part = new UploadPart(DROP, "a.txt", instructions, 0, 1, ByteBuffer.wrap(new byte[] {7}));
        assertThat(MessageCodec.decode(MessageCodec.encode(part)))
                .usingRecursiveComparison()
                .ignoringFields("bytes")
                .isEqualTo(part);
    }

    @Test
    void aMessageCutAnywhereIsRefused() {
        byte[] whole = MessageCodec.encode(solved(results(6)));
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> MessageCodec.decode(cut)).isInstanceOf(UndecodableException.class);
        }
    }

    @Test
    void aNewerFormatIsRefusedByName() {
        assertThatThrownBy(() -> decode("{\"format\":3,\"message\":{\"type\":\"other\"}}"))
                .hasMessageContaining("format 3");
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
        var beat = new Heartbeat("a", 1, 0, List.of(), Optional.empty(), "", false);

        assertThat(decode(new String(MessageCodec.encode(beat), UTF_8).replace("\"id\"", "\"new\":1,\"id\"")))
                .isEqualTo(beat);
    }

    private static Message decode(String json) throws UndecodableException {
        return MessageCodec.decode(json.getBytes(UTF_8));
    }

    private static String csv(JudgedBatch results) {
        return new String(ResultFormat.CSV.rows(COLUMNS, results), UTF_8);
    }

    static SolvedChunk solved(JudgedBatch results) {
        return new SolvedChunk(DROP, 3, results.firstIndex(), 9, PackedResults.of(results));
    }

    private static JudgedBatch results(int size) {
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
        Rules small = Rules.parse(4, "diagonal");
        for (String cells : List.of("1...............", "11..............", "123443212143341.")) {
            records.addVariant(7, VariantPuzzle.of(small, cells));
            records.suppliedSolutions().set(records.size() - 1, "1234432121433412");
        }
        return new Judge(100_000).judge(100, records, Analyses.parse("rating,canonical,grid,structure"));
    }
}
