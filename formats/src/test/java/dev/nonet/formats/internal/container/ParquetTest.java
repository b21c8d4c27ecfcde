package dev.nonet.formats.internal.container;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.cells;
import static dev.nonet.formats.SampleFiles.grid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.nonet.formats.ParquetFiles;
import dev.nonet.formats.PuzzleReader;
import dev.nonet.formats.PuzzleRecord;
import dev.nonet.formats.Read;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParquetTest {
    @Test
    void columnsMayBeStringsListsOrBinaryText() throws Exception {
        for (String puzzle : List.of(
                "'" + A + "'", "[" + cells(A, ",", "NULL") + "]", "'Solve:\n" + grid(A) + "'", "encode('" + A + "')")) {
            Read read = Read.of(ParquetFiles.of(
                    "SELECT range AS id, if(range = 1, NULL, %s) AS question, '%s' AS answer FROM range(3000)"
                            .formatted(puzzle, S)));
            assertThat(read.puzzles()).hasSize(3000).startsWith(A, UNREADABLE, A);
            assertThat(read.get(2999).suppliedSolution()).isEqualTo(S);
            assertThat(read.get(2999).fields()).containsExactly(entry("id", "2999"));
        }
    }

    @Test
    void structsAreFlattenedAsObjectsAre() throws Exception {
        String record = "{'name': 'Monday', 'puzzle': '%s', 'solution': '%s', 'by': {'name': 'Ann'}}".formatted(A, S);
        Read read = Read.of(ParquetFiles.of("SELECT 7 AS id, " + record + " AS game"));

        assertThat(read.records())
                .isEqualTo(Read.of(("{'id': 7, 'game': " + record + "}").replace('\'', '"'))
                        .records());
        assertThat(read.solutions()).containsExactly(S);
        assertThat(read.get(0).fields()).containsExactly(entry("id", "7"), entry("game.by.name", "Ann"));
    }

    @Test
    void theAnswerInAConversationIsChecked() throws Exception {
        String turns = "[{'role': 'user', 'content': '%s'}, {'role': 'assistant', 'content': '%s'}]".formatted(A, S);
        Read read = Read.of(ParquetFiles.of("SELECT " + turns + " AS messages"));

        assertThat(read.puzzles()).containsExactly(A);
        assertThat(read.solutions()).containsExactly(S);
        assertThat(read.records())
                .isEqualTo(Read.of(("{'messages': " + turns + "}").replace('\'', '"'))
                        .records());
    }

    @Test
    void picturesTimesAndOddNamesAreOwnColumns() throws Exception {
        byte[] file = ParquetFiles.of("SELECT '" + A + "' AS puzzle, {'bytes': '\\x89PNG\\xFF'::BLOB} AS image,"
                + " TIMESTAMPTZ '2024-01-31 12:00:00+01' AS \"at\", 1 AS \"a\"\" ', *\"");
        TimeZone zone = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));
            assertThat(Read.of(file).get(0).fields())
                    .containsExactly(
                            entry("image.bytes", "(5 bytes)"),
                            entry("at", "2024-01-31 11:00:00+00"),
                            entry("a\" ', *", "1"));
        } finally {
            TimeZone.setDefault(zone);
        }
    }

    @Test
    void aFilesNameIsNoPattern(@TempDir Path folder) throws Exception {
        Files.write(folder.resolve("a.parquet"), ParquetFiles.of("SELECT '" + B + "' AS puzzle"));
        for (String name : List.of("*.parquet", "[a].parquet", "it's.gz")) {
            Path file = Files.write(folder.resolve(name), ParquetFiles.of("SELECT '" + A + "' AS puzzle"));
            List<PuzzleRecord> records = new ArrayList<>();
            new PuzzleReader(9).read(file, Read.into(records));
            assertThat(records)
                    .extracting(record -> record.puzzle().orElseThrow().toString())
                    .containsExactly(A);
        }
    }

    @Test
    void damageIsRefusedWithItsOwnCause() throws Exception {
        byte[] file = ParquetFiles.of("SELECT '" + A + "' AS puzzle, md5(range::VARCHAR) AS id FROM range(130000)");
        assertThat(Read.refusal(Arrays.copyOf(file, file.length - 9))).contains("Parquet", "cut short");
        Arrays.fill(file, file.length * 9 / 10, file.length - 2000, (byte) 0xFF);
        assertThat(Read.refusal(file)).contains("Parquet").doesNotContain("pending query", ".spool");
    }
}
