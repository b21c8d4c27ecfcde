package dev.nonet.formats;

import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.MARKS;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.grid;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import dev.nonet.formats.Packed.Entry;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the pipeline relies on, whatever the form. */
class PuzzleReaderTest {
    private static final int BATCH_TEXT = 256 << 10;

    static Stream<Named<byte[]>> files() {
        String lines = (A + "\r\n" + S + "\r\n" + B + " café\r\n12345\r\n" + grid(A)).repeat(400);
        List<Entry> entries = List.of(new Entry("one", lines), new Entry("two", lines));
        return Stream.of(
                named("lines", lines.getBytes(UTF_8)),
                named("UTF-16", lines.getBytes(UTF_16)),
                named("JSON", ("[" + ("{\"puzzle\":\"" + A + "\",\"by\":\"é\"},").repeat(1500) + "]").getBytes(UTF_8)),
                named("XML", ("<all>" + ("<game data='" + A + "'/>").repeat(1500) + "</all>").getBytes(UTF_8)),
                named("zip", Packed.zip(entries)),
                named("tar.gz", Packed.compressed("gz", Packed.tar(entries))),
                named("zstd", Packed.compressed("zstd", lines.getBytes(UTF_8))));
    }

    @ParameterizedTest
    @MethodSource("files")
    void theSameBytesGiveTheSameBatchesFromAFileOrATrickle(byte[] bytes, @TempDir Path folder) throws IOException {
        List<List<PuzzleRecord>> fromFile = new ArrayList<>();
        List<List<PuzzleRecord>> fromStream = new ArrayList<>();
        PuzzleReader reader = new PuzzleReader(500);
        ReadReport report = reader.read(Files.write(folder.resolve("misnamed[1].xlsx"), bytes), batches(fromFile));
        assertThat(reader.read(trickle(bytes), batches(fromStream))).isEqualTo(report);
        assertThat(fromStream).isEqualTo(fromFile).hasSizeGreaterThan(2);
        assertThat(fromFile.stream().mapToLong(List::size).sum()).isEqualTo(report.records());
    }

    @ParameterizedTest
    @MethodSource("files")
    void whatTheSinkThrowsPassesThroughUnchanged(byte[] bytes) {
        for (Exception thrown :
                List.of(new IOException("full"), new RefusedFileException("no"), new IllegalStateException())) {
            BatchSink sink = batch -> {
                if (thrown instanceof IOException checked) {
                    throw checked;
                }
                throw (RuntimeException) thrown;
            };
            assertThatThrownBy(() -> new PuzzleReader(10).read(new ByteArrayInputStream(bytes), sink))
                    .isSameAs(thrown);
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void aFailingDiskIsNotTheContentsFault(byte[] bytes) {
        IOException failure = new IOException("Input/output error");
        InputStream failing = new InputStream() {
            @Override
            public int read() throws IOException {
                throw failure;
            }

            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                throw failure;
            }
        };
        InputStream in = new SequenceInputStream(new ByteArrayInputStream(bytes, 0, bytes.length - 20), failing);
        assertThatThrownBy(() -> new PuzzleReader(10).read(in, batch -> {})).isSameAs(failure);
    }

    @Test
    void aBatchEndsBeforeItsTextOutgrowsOneMessage() throws IOException {
        String manyKeys =
                IntStream.range(0, 300).mapToObj(key -> ",\"k" + key + "\":1").collect(Collectors.joining());
        for (String text : List.of(
                (A + " " + "数".repeat(300) + "\n").repeat(2000),
                (MARKS + "\n").repeat(5000),
                (A + "\n").repeat(5000) + "{\"puzzle\":\"" + A + "\"" + manyKeys + "}\n" + (A + "\n").repeat(5000))) {
            List<Long> weights = new ArrayList<>();
            new PuzzleReader(100_000)
                    .read(new ByteArrayInputStream(text.getBytes(UTF_8)), batch -> weights.add(weight(batch)));
            assertThat(weights).hasSizeGreaterThan(1).allMatch(weight -> weight <= BATCH_TEXT);
        }
    }

    @Test
    void whatIsCutOrLeftOutIsNoted() {
        Read longText = Read.lines("puzzle,name,story", A + ",short," + "é".repeat(200_000));
        assertThat(longText.get(0).name()).isEqualTo("short");
        assertThat(longText.get(0).fields().get("story").getBytes(UTF_8).length).isBetween(30_000, 128 << 10);
        assertThat(longText.report().notes()).singleElement().asString().contains("128 KB");

        Read manyKeys = Read.of(IntStream.range(0, 400)
                .mapToObj(key -> "{\"puzzle\":\"" + A + "\",\"k" + key + "\":1,\"p" + key + "\":[\"" + B + "\"]}")
                .collect(Collectors.joining("\n")));
        assertThat(manyKeys.records()).hasSize(400);
        assertThat(manyKeys.report().columns()).hasSize(256);
        assertThat(manyKeys.report().notes()).hasSizeLessThan(25).anyMatch(note -> note.contains("first 256"));
    }

    private static long weight(RecordBatch batch) {
        long weight = (long) batch.size() * batch.fields().size();
        weight += String.join("", batch.fields().keySet()).getBytes(UTF_8).length;
        for (int slot = 0; slot < batch.size(); slot++) {
            PuzzleRecord record = batch.get(slot);
            String text = record.name()
                    + record.problem()
                    + record.suppliedSolution()
                    + String.join("", record.fields().values());
            weight += text.getBytes(UTF_8).length + (batch.puzzles().isPencilMarks(slot) ? 100 : 0);
        }
        return weight;
    }

    private static BatchSink batches(List<List<PuzzleRecord>> batches) {
        return batch -> batches.add(
                IntStream.range(0, batch.size()).mapToObj(batch::get).toList());
    }

    private static InputStream trickle(byte[] bytes) {
        Random random = new Random(1);
        return new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] target, int offset, int length) {
                return super.read(target, offset, Math.min(length, 1 + random.nextInt(100)));
            }

            @Override
            public int readNBytes(byte[] target, int offset, int length) {
                int done = 0;
                for (int count = 0; count >= 0 && done < length; done += Math.max(0, count)) {
                    count = read(target, offset + done, length - done);
                }
                return done;
            }
        };
    }
}
