package dev.nonet.formats;

import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.grid;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.formats.Packed.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
    @TempDir
    private Path folder;

    private final List<Path> files = new ArrayList<>();
    private final List<String> outcomes = new ArrayList<>();

    @Test
    void hostileFilesEndWithTheirCauseUnderAHeapOf256Megabytes() throws Exception {
        expect("endless-line", swollen("", "7", 500), "longer than the limit");
        expect("long-line", swollen(A + "\n", "7", 3, "\n" + A), "3 records");
        expect("empty-lines", swollen("", "\n", 500), "no puzzle within");
        expect("words", swollen("", "one, two\n", 500), "no puzzle within");
        expect("separators", swollen("", ",".repeat(500_000) + "\n", 500), "no puzzle within");
        expect("other-rule", swollen("Thermo Sudoku\n", A + "\n", 500), "thermo");
        expect("json-spaces", swollen("[{\"a\":1},", " ", 2000), "expands beyond");
        expect("json-ones", swollen("[", "1,", 500), "no puzzle within");
        expect("json-depth", swollen("", "[", 500), "deeper than");
        expect("json-string", swollen("[\"", "a", 500), "longer than the limit");
        expect("json-columns", swollen("{\"puzzles\":[", "\"" + A + "\",", 60, "]}"), "748980 records");
        expect("xml-depth", swollen("<?xml version='1.0'?>", "<a>", 500), "deeper than");
        expect("xml-comment", swollen("<?xml version='1.0'?><a><!--", "a", 500), "longer than the limit");
        expect(
                "xml-entities",
                "<!DOCTYPE a [<!ENTITY x 'xx'><!ENTITY y '&x;&x;'>]><a>&y;</a>".getBytes(UTF_8),
                "entity");
        expect("tar-name", swollen(longNameHeader(), "a", 500), "header is longer");
        expect(
                "zip-directory",
                Packed.zip(IntStream.range(0, 150)
                        .mapToObj(entry -> new Entry(entry + "a".repeat(60_000), ""))
                        .toList()),
                "directory is longer");
        expect("sheet-cell", sheet("<row><c t='inlineStr'><is>", "<t>" + "a".repeat(999) + "</t>"), "longer than");
        expect("sheet-row", sheet("<row>", "<c><v>1</v></c>"), "limit of 2048 columns");
        byte[] nested = A.getBytes(UTF_8);
        for (int layer = 0; layer < 20; layer++) {
            nested = Packed.zip(List.of(new Entry("inner", nested)));
        }
        expect("nested", nested, "nested deeper");

        List<String> lines = Forked.read("-Xmx256m", files);
        lines.forEach(System.out::println);
        assertThat(lines)
                .zipSatisfy(outcomes, (line, outcome) -> assertThat(line).contains(outcome));
    }

    @Test
    void plainTextLoadsNoLibraryOfAnotherForm() throws Exception {
        files.add(Files.writeString(folder.resolve("plain"), "# one\n" + A + " named\nGrid 2\n" + grid(A)));
        assertThat(Forked.read("-verbose:class", files))
                .anyMatch(line -> line.startsWith("plain: 2 records"))
                .noneMatch(line ->
                        line.matches(".*(fasterxml|org.apache|duckdb|wstx|tukaani|luben|util.regex.Pattern ).*"));
    }

    private void expect(String name, byte[] bytes, String outcome) throws IOException {
        files.add(Files.write(folder.resolve(name), bytes));
        outcomes.add(outcome);
    }

    /** A small file that unpacks to its start, so many megabytes of one text, and its end. */
    private static byte[] swollen(String start, String repeated, int megabytes, String... end) {
        byte[] megabyte = Packed.compressed(
                "zstd", repeated.repeat((1 << 20) / repeated.length()).getBytes(UTF_8));
        return Packed.bytes(out -> {
            out.write(Packed.compressed("zstd", start.getBytes(UTF_8)));
            for (int count = 0; count < megabytes; count++) {
                out.write(megabyte);
            }
            out.write(Packed.compressed("zstd", String.join("", end).getBytes(UTF_8)));
        });
    }

    private static byte[] sheet(String start, String repeated) {
        return Packed.workbook(("<sheetData>" + start + repeated.repeat(5000)).getBytes(UTF_8), "<sst/>");
    }

    private static String longNameHeader() {
        TarArchiveEntry entry = new TarArchiveEntry(TarConstants.GNU_LONGLINK, TarConstants.LF_GNUTYPE_LONGNAME);
        entry.setSize(400 << 20);
        byte[] header = new byte[512];
        entry.writeEntryHeader(header);
        return new String(header, UTF_8);
    }
}
