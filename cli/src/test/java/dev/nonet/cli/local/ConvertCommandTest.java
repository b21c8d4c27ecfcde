package dev.nonet.cli.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.formats.write.PuzzleFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ConvertCommandTest {
    private static final String A = "63..7.2.........4..7.5.4......1......2..85...49.6..8..2.3........1.63...58......4";
    private static final String B = "..9.2..........4.16......2..6...1.7448....5..3...7..6.2...5.....3..9.6.7..48....9";

    @ParameterizedTest
    @EnumSource
    void everyFormConvertsBackToTheSameLines(PuzzleFormat format) {
        Invocation there = Invocation.withInput(A + " one\n" + B + "\n", "convert", "--to", format.toString());
        Invocation back = Invocation.withInput(there.out(), "convert", "--to", "line");
        assertThat(back.out()).isEqualTo(A + "\n" + B + "\n");
        assertThat(there.status()).isEqualTo(back.status()).isEqualTo(ExitStatus.OK);
    }

    @Test
    void theHeaderOfCsvNamesTheColumnsOfEveryFile(@TempDir Path folder) throws IOException {
        Path first = Files.writeString(folder.resolve("first"), A);
        Path second = Files.writeString(folder.resolve("second"), "name;puzzle;level\n=2+2;" + B + ";-1\n");
        assertThat(Invocation.of("convert", first.toString(), second.toString(), "--to", "csv")
                        .out())
                .isEqualTo("puzzle,name,level\n" + A + ",,\n" + B + ",'=2+2,-1\n");
    }

    @Test
    void whatIsLeftOutIsReportedWithItsLine() {
        Invocation run = Invocation.withInput(
                A + "\n" + A.substring(1) + "\n" + "12345678.".repeat(81), "convert", "--to", "opensudoku");
        assertThat(run.status()).isEqualTo(ExitStatus.INCOMPLETE);
        assertThat(run.out()).containsOnlyOnce("<game");
        assertThat(run.err())
                .contains("line 2: unreadable: 80 cells", "line 3: left out: opensudoku cannot hold pencil marks");
    }

    @Test
    void parquetReadsBackAsTheSameTable(@TempDir Path folder) {
        String table = "puzzle,name,id\n" + A + ",数独,007\n" + B + ",,8\n";
        String file = folder.resolve("table.parquet").toString();

        assertThat(Invocation.withInput(table, "convert", "--to", "parquet", "-o", file)
                        .status())
                .isZero();
        assertThat(Invocation.of("convert", file, "--to", "csv").out()).isEqualTo(table);
    }

    @Test
    void svgAndHtmlDrawEveryPuzzle() {
        assertThat(Invocation.withInput(A, "convert", "--to", "SVG").out())
                .startsWith("<svg xmlns=")
                .endsWith("</svg>\n");
        assertThat(Invocation.withInput(A + " one\n" + B, "convert", "--to", "html")
                        .out())
                .containsSubsequence("<!doctype html>", "one", "<svg", "<svg", "</html>");
        assertThat(Invocation.withInput(A, "convert", "--to", "png").err())
                .contains("use one of line,", "parquet, svg, html");
    }

    @Test
    void aRefusedFileLeavesAnEarlierOutputAsItWas(@TempDir Path folder) throws IOException {
        Path output = Files.writeString(folder.resolve("out.txt"), "earlier");

        Invocation run = Invocation.withInput("no puzzle here", "convert", "--to", "line", "-o", output.toString());

        assertThat(run.status()).isEqualTo(ExitStatus.INCOMPLETE);
        assertThat(output).hasContent("earlier");
        assertThat(run.err()).contains("out.txt is not written");
    }

    @Test
    void aRefusedFileIsNamedWithItsCause() {
        Invocation run =
                Invocation.withInput("version https://git-lfs.github.com/spec/v1\n", "convert", "--to", "line");
        assertThat(run.status()).isEqualTo(ExitStatus.INCOMPLETE);
        assertThat(run.err()).startsWith("nonet: standard input: a Git LFS pointer");
    }
}
