package dev.nonet.formats;

import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.MARKS;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.banded;
import static dev.nonet.formats.SampleFiles.cells;
import static dev.nonet.formats.SampleFiles.grid;
import static dev.nonet.formats.SampleFiles.nested;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.nonet.formats.Packed.Entry;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes give records or a refusal. */
@Tag("fuzz")
class ReaderFuzzTest {
    /** An input that starts so is put into a workbook, since no mutation of a zip would get past its checksums. */
    private static final String SHEET = "<sheetData>";

    static Stream<byte[]> seeds() {
        List<Entry> entries = List.of(new Entry("a/p.txt", A), new Entry("README", "words"));
        Stream<String> texts = Stream.of(
                "49151\n# c\n" + A + "\n//label\nid " + B + " 7.2\n" + A + ":1:" + S + "\n" + MARKS,
                "#Aa\n#Dd\n[Puzzle]\n" + grid(A) + "[State]\n" + grid(S),
                "Grid 01\n" + banded(grid(A, SampleFiles::boxed), "-----------") + "\nSolution\n" + grid(S)
                        + grid(B.replace('.', '-')),
                grid(A, row -> "| " + cells(row, " ", "2368") + " |")
                        + grid(B, row -> "|" + cells(row, "|", " ") + "|"),
                "Sudoku X 1\n" + A + "\nPuzzle 2\n" + B + "\nSolutions\n2. no idea\nAnswer 1: " + S,
                "> [code]" + grid(A, row -> "r1 " + row + "   " + row) + "[/code]\n" + B.replaceAll(".{72}", "$0\n"),
                "2x2k:p,l____________,10c10c10c10c\n.Cage~3~R1C1~R1C2.~R4C4_2\n" + A + "||H\n" + B + " killer=3:1112\n"
                        + "3x3::k:3841:3841:" + "0:".repeat(79) + "\n" + "j<<<<<<>^".repeat(9) + "\n4 4\n"
                        + "1 E O -\n".repeat(8),
                "sudoku a\n" + A.replace('.', ':') + "\nsudoku b " + cells(B, " ", "0"),
                "t,,\nid,name,puzzle,solution,type\n1,\"a\n\"\"b\"," + A + "," + S + ",x\n2,,6.3E+80,,\n",
                ",0,1,2,3,4,5,6,7,8\n" + grid(A, row -> "1," + cells(row, ",", "") + ",," + cells(row, ",", "0")),
                grid(A, row -> cells(row, ",", "").replaceAll(",+$", "")),
                "{\"grids\":[\"" + A + "\",null],\"solutions\":[6.3E+80,\"" + S + "\"],\"" + B + "\":1}",
                "1," + cells(A, ",", "0") + "\n2," + cells(B + S, ",", ""),
                "0200\n4302\n3401\n0004\n" + "1.D....4.A58....\n".repeat(16) + "A = 1 B = 2 C = 3",
                "{\"a\":[{\"grid\":" + nested(A, "null") + ",\"solution\":\"" + S + "\",\"m\":{\"name\":1}},[\"n\",\""
                        + B + "\"]],\"cages\":[]}",
                "{\"input\":\"" + grid(A).replace("\n", "\\n") + "\"}\n[" + nested(B, "[1,2]") + "]\n",
                "[" + "{\"row\":1,\"col\":9,\"value\":5,\"given\":true},".repeat(17) + "]",
                "<?xml version='1.0'?><o v='2'><game data='" + A + "'/><b n='x'>" + grid(B, row -> "<r>" + row + "</r>")
                        + "</b><g data='version: 1 " + "1|-|0|".repeat(81) + "'/></o>",
                SHEET
                        + "<row r='2'><c r='B2' t='s'><v>0</v></c><c t='inlineStr'><is><t>_x0041_</t></is></c></row><row><c r='B3' t='s'><v>1</v></c><c s='1'><v>45000.5</v></c></row></sheetData>",
                SHEET
                        + grid(
                                A,
                                row -> "<row><c><v>" + cells(row, "</v></c><c><v>", "")
                                        + "</v></c><c><f>SUM(A1)</f><v>9</v></c></row>")
                        + "</sheetData>");
        Stream<byte[]> binary = Stream.of(
                A.getBytes(UTF_16),
                Packed.zip(entries),
                Arrays.copyOf(Packed.tar(entries), 3072),
                Packed.compressed("gz", A.getBytes(UTF_8)));
        return Stream.concat(texts.map(text -> text.getBytes(UTF_8)), binary);
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "10m")
    @Timeout(10)
    void anyBytesGiveRecordsOrARefusal(byte[] input) throws IOException {
        // Parquet is decoded by DuckDB's native code, which the fuzzer cannot see into.
        if (!new String(input, ISO_8859_1).startsWith("PAR1")) {
            check(input);
        }
    }

    static void check(byte[] input) throws IOException {
        byte[] file = new String(input, ISO_8859_1).startsWith(SHEET) ? workbook(input) : input;
        try {
            Read read = Read.attempt(file, 2);
            assertThat(read.records()).isNotEmpty().hasSize((int) read.report().records());
            for (PuzzleRecord record : read.records()) {
                assertThat(record.line()).isPositive();
                assertThat(read.report().columns()).containsAll(record.fields().keySet());
            }
        } catch (RefusedFileException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }

    private static byte[] workbook(byte[] sheet) {
        return Packed.workbook(sheet, "<sst><si><t>puzzle</t></si><si><t>" + A + "</t></si></sst>");
    }
}
