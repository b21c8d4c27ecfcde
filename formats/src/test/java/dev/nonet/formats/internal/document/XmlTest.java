package dev.nonet.formats.internal.document;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.grid;
import static dev.nonet.formats.SampleFiles.zeros;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.formats.PuzzleRecord;
import dev.nonet.formats.Read;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XmlTest {
    private static final String OPEN_SUDOKU = """
            <?xml version="1.0" encoding="UTF-8"?>
            <opensudoku>
              <name>Mine</name><created>2009-09-16</created>
              <game data="123"/>
              <game data="%s"/>
              <game data='%s' note='R &amp; D'/>
            </opensudoku>
            """.formatted(zeros(A), zeros(B));

    @Test
    void eachGameIsARecord() {
        Read read = Read.of(OPEN_SUDOKU);
        assertThat(read.puzzles()).containsExactly(UNREADABLE, A, B);
        assertThat(read.records()).extracting(PuzzleRecord::line).containsExactly(4L, 5L, 6L);
        assertThat(read.get(2).fields()).containsEntry("note", "R & D");
        assertThat(read.report().form()).isEqualTo("OpenSudoku XML");
    }

    @Test
    void itMayBeSavedAgainOrPasted() {
        assertThat(Read.of(OPEN_SUDOKU.getBytes(UTF_16)).puzzles()).endsWith(A, B);
        assertThat(Read.of("\n```xml\n" + OPEN_SUDOKU + "```\n").puzzles()).endsWith(A, B);
    }

    @Test
    void onlyTheGivensOfASavedGameAreThePuzzle() {
        String cells = eachCell(cell -> S.charAt(cell) + "|-|" + (A.charAt(cell) == '.' ? 1 : 0) + "|");
        assertThat(Read.of("<opensudoku version='2'><folder name='f'><game data='version: 3&#10;" + cells
                                + "'/></folder></opensudoku>")
                        .puzzles())
                .containsExactly(A);
        String elements = eachCell(cell -> "<Cell><x>%d</x><y>%d</y><value>%s</value><origin>%s</origin></Cell>"
                .formatted(cell % 9, cell / 9, S.charAt(cell), A.charAt(cell) == '.' ? "Calculated" : "User"));
        assertThat(Read.of("<Sudoku version='1'>" + elements + "</Sudoku>").puzzles())
                .containsExactly(A);
    }

    @Test
    void puzzlesMayBeTextOrRows() {
        Read read = Read.of("<all><item><name>a</name><puzzle>" + A + "</puzzle><solution>" + S
                + "</solution></item><puzzle id='2'>\n" + grid(B) + "</puzzle><board>"
                + grid(A, row -> "<row>" + row + "</row>") + "</board></all>");
        assertThat(read.puzzles()).containsExactly(A, B, A);
        assertThat(read.solutions()).containsExactly(S, "", "");
    }

    @Test
    void noExternalEntityIsResolved(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), B);
        String doctype = "<!DOCTYPE a [<!ENTITY x SYSTEM '" + other.toUri() + "'>]>";
        assertThat(Read.refusal(doctype + "<a><puzzle>&x;</puzzle></a>"))
                .contains("entity")
                .doesNotContain(B);
        assertThat(Read.of("<!DOCTYPE a SYSTEM '" + folder.resolve("absent.dtd").toUri() + "'><a>" + A + "</a>")
                        .puzzles())
                .containsExactly(A);
    }

    @Test
    void aDocumentCutShortIsRefused() {
        assertThat(Read.refusal(OPEN_SUDOKU.substring(0, 200))).contains("cut short");
    }

    private static String eachCell(IntFunction<String> text) {
        return IntStream.range(0, 81).mapToObj(text).collect(Collectors.joining());
    }
}
