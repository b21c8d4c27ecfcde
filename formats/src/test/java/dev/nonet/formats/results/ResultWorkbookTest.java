package dev.nonet.formats.results;

import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.C;
import static dev.nonet.formats.SampleFiles.S;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.search.Solver;
import dev.nonet.formats.PuzzleReader;
import dev.nonet.formats.Read;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.poi.util.DefaultTempFileCreationStrategy;
import org.apache.poi.util.TempFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultWorkbookTest {
    @Test
    void gridsAndFormulasAreTextAndCountsAreNumbers() throws IOException {
        String sheet = parts(workbook("name,puzzle\n=1+1," + A, 9)).get("xl/worksheets/sheet1.xml");

        assertThat(sheet)
                .contains("<c r=\"A2\" t=\"n\"><v>1.0</v></c>", ">=1+1</t>", ">" + S + "</t>")
                .doesNotContain("<f>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoë 佐藤 😀", "<b>&amp;]]>", "a\u0007b", "_x0041_", "_x0041\u0007b", "a\uFFFFb", "a_x"})
    void anyTextIsWellFormedAndReadsBack(String name) throws Exception {
        String json = "{\"puzzle\":\"" + A + "\",\"note\":\"" + name.replace("\u0007", "\\u0007") + "\"}";
        byte[] workbook = workbook(json, 9);

        for (String part : parts(workbook).values()) {
            DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(part.getBytes(UTF_8)));
        }
        assertThat(Read.of(workbook).get(0).fields()).containsEntry("note", name);
    }

    @Test
    void aFullSheetGoesOnInAnotherWithTheSameHeader() throws IOException {
        String two = "name,puzzle\n\"two\nlines\"," + A + "\nb," + B + "\n";

        assertThat(parts(workbook(two, 3))).doesNotContainKey("xl/worksheets/sheet2.xml");
        byte[] three = workbook(two + "c," + C, 3);
        assertThat(parts(three).get("xl/worksheets/sheet2.xml"))
                .contains(">status<", C)
                .doesNotContain(B);
        assertThat(Read.of(three).puzzles()).containsExactly(A, B, C);
    }

    @Test
    void theSameResultsGiveTheSameBytesInAnyZoneAndKeepTheirOrderOverManySheets() throws IOException {
        List<String> names = IntStream.range(0, 12).mapToObj(row -> "n" + row).toList();
        String file = "name,puzzle\n" + String.join("," + A + "\n", names) + "," + A;
        byte[] first = workbook(file, 2);
        TimeZone zone = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));
            assertThat(workbook(file, 2)).isEqualTo(first);
        } finally {
            TimeZone.setDefault(zone);
        }
        assertThat(parts(first).get("docProps/core.xml")).doesNotContain("created");
        assertThat(Read.of(first).names()).isEqualTo(names);
    }

    @Test
    void poisSharedFolderMayBelongToAnotherUser(@TempDir Path folder) throws IOException {
        Path shared = Files.createDirectory(folder.resolve("poifiles"));
        TempFile.setTempFileCreationStrategy(new DefaultTempFileCreationStrategy(shared.toFile()));
        // No permission would stop a test that runs as root.
        Files.delete(shared);
        Files.createFile(shared);
        try {
            assertThat(Read.of(workbook(A, 9)).puzzles()).containsExactly(A);
        } finally {
            TempFile.setTempFileCreationStrategy(new DefaultTempFileCreationStrategy());
        }
    }

    @Test
    void aCellIsCutToWhatExcelHolds() throws IOException {
        assertThat(parts(workbook("name,puzzle\n" + "word ".repeat(8000) + "," + A, 9))
                        .get("xl/worksheets/sheet1.xml"))
                .contains(">" + "word ".repeat(6553) + "w…<");
    }

    @Test
    void onlyTheHeaderCountsAsPassedOver() throws IOException {
        assertThat(Read.of(workbook(A + "\n" + B, 9)).report().linesPassedOver())
                .isEqualTo(1);
    }

    private static byte[] workbook(String file, int rowsInASheet) throws IOException {
        ResultColumns columns = new ResultColumns(Set.of(), false, List.of("note"));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ResultWorkbook workbook = new ResultWorkbook(columns, out, rowsInASheet);
        new PuzzleReader(10)
                .read(
                        new ByteArrayInputStream(file.getBytes(UTF_8)),
                        batch -> workbook.write(ResultFormat.SHEET_ROWS.render(
                                columns,
                                new ResultBatch(
                                        1, batch, Solver.scalar().solve(batch.puzzles()), Map.of(), Map.of(), ""))));
        workbook.finish();
        return out.toByteArray();
    }

    private static Map<String, String> parts(byte[] workbook) throws IOException {
        Map<String, String> parts = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(workbook))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                parts.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return parts;
    }
}
