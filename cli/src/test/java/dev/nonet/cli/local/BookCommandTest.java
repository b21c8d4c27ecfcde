package dev.nonet.cli.local;

import static dev.nonet.testkit.Samples.A;
import static dev.nonet.testkit.Samples.B;
import static dev.nonet.testkit.Samples.C;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.testkit.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookCommandTest {
    private static final String PUZZLES = A + " a\n" + B + " b\n" + C + " c\n";

    @TempDir
    private Path folder;

    @Test
    void aChapterIsTheFileThatIsNamedEvenIfItWasSelectedFromOthers() throws IOException {
        Path merged = Files.writeString(
                folder.resolve("mornings.csv"), "puzzle,file\n" + A + ",acme.csv\n" + B + ",bolt.csv\n");
        Path plain = Files.writeString(folder.resolve("evenings.txt"), C + "\n" + A + "\n");

        Invocation run = book("", merged.toString(), plain.toString(), "--chapters", "file");

        assertThat(text())
                .containsSubsequence("Contents", "Mornings", "Evenings")
                .doesNotContain("Acme", "Bolt");
        assertThat(run.err()).contains("1 puzzle is printed a second time: line 2 of " + plain);
    }

    @Test
    void aTableOfResultsMakesTheBookThatItsPuzzlesDo() throws IOException {
        String table = Invocation.withInput(PUZZLES, "solve", "--with", "rating,effort", "--format", "csv")
                .out();
        String[] options = {"--chapters", "level", "--sort=-effort", "--page", "6x9in", "--title", "Three"};

        assertThat(book(PUZZLES, options).status()).isZero();
        byte[] fromPuzzles = Files.readAllBytes(pdf());
        assertThat(book(table, options).status()).isZero();

        assertThat(pdf()).hasBinaryContent(fromPuzzles);
        assertThat(text())
                .containsSubsequence("Three", "3 puzzles with solutions", "Contents", "Puzzle 3", "Solution 3");
    }

    @Test
    void aPuzzleThatIsNotUniqueIsNamedAndAnEarlierBookStays() throws IOException {
        String puzzles = PUZZLES + Samples.AMBIGUOUS + " twins\n";
        Files.writeString(pdf(), "earlier");

        Invocation refused = book(puzzles);

        assertThat(refused.status()).isEqualTo(ExitStatus.INCOMPLETE);
        assertThat(refused.err()).contains("line 4 ('twins') is multiple", "--allow-unsound");
        assertThat(pdf()).hasContent("earlier");
        assertThat(book(puzzles, "--allow-unsound", "--solutions", "none", "--no-names")
                        .status())
                .isZero();
        assertThat(text()).contains("Puzzle 4").doesNotContain("Solution", "twins");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --chapters=colour  | there is no column 'colour'; use any of
            --sort=-colour     | there is no column 'colour'; use any of
            --page=a9          | 'a9' is not a page size
            --page=55x60mm     | is too small for
            --per-page=30      | is too small for the puzzle at line 1
            --per-page=0       | from 1 to 48 puzzles
            --inner-margin=20  | '20' is not a length
            --font=absent.ttf  | absent.ttf: no such file
            """)
    void aWrongRequestIsRefusedBeforeAnyWork(String option, String cause) {
        Invocation run = book(PUZZLES, option);

        assertThat(run.status()).isEqualTo(ExitStatus.FAILED);
        assertThat(run.err()).contains(cause).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aVariantIsLabelledWithTheDifficultyThatGenerateGaveIt() throws IOException {
        String children = Invocation.of("generate", "--size=6", "--difficulty=easy", "--seed=1", "--to=csv")
                .out();

        assertThat(book(children).status()).isZero();
        assertThat(text()).containsIgnoringCase("easy");
    }

    private Invocation book(String input, String... options) {
        return Invocation.withInput(
                input,
                Stream.concat(Stream.of("book", "-o", pdf().toString()), Stream.of(options))
                        .toArray(String[]::new));
    }

    private Path pdf() {
        return folder.resolve("book.pdf");
    }

    private String text() throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf().toFile())) {
            return new PDFTextStripper().getText(document);
        }
    }
}
