package dev.nonet.system.guides;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each guide works as it is written, and gives what its text says. */
class GuidesTest {
    @TempDir
    private Path scratch;

    /** {@code service.md} starts services on fixed ports, and is followed by {@code .ci/first-run}. */
    @Test
    void everyGuideIsFollowed() {
        assertThat(GuideRun.GUIDES.toFile().list())
                .containsExactlyInAnyOrder("book.md", "data-set.md", "hunt.md", "service.md");
    }

    @Test
    void aSpreadsheetBecomesABookOfThreeChapters() throws IOException {
        GuideRun run = GuideRun.of("book.md", scratch);

        assertThat(run.output())
                .contains("38 unique, 1 multiple, 1 invalid; 2 wrong supplied solutions", "the book has 32 puzzles");
        assertThat(run.puzzles("report.xlsx")).hasSize(40);
        assertThat(run.output()).contains("selected 3 of 40");
        assertThat(run.puzzles("rejected.xlsx")).hasSize(20);
        assertThat(run.puzzles("classic.csv"))
                .hasSize(20)
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(run.puzzles("examples/grids.txt"));
        try (PDDocument book = Loader.loadPDF(new File(run.path("book.pdf")))) {
            PDFTextStripper text = new PDFTextStripper();
            assertThat(text.getText(book))
                    .containsSubsequence("Sudoku for All", "Contents", "Children", "Classic", "Killer", "Solutions")
                    .doesNotContain(".csv", "seed 1");
        }
    }

    @Test
    void rawPuzzlesBecomeADataSetWithNoLeakAndAScore() throws IOException {
        GuideRun run = GuideRun.of("data-set.md", scratch);

        List<String> train = run.puzzles("train.parquet");
        List<String> test = run.puzzles("test.parquet");
        assertThat(test).hasSizeBetween(100, 106);
        assertThat(train.size() + test.size() + run.puzzles("dropped.csv").size())
                .isEqualTo(1040);
        assertThat(run.puzzles("augmented.parquet")).hasSize(4 * train.size());
        assertThat(run.puzzles("traces.jsonl")).isEqualTo(run.puzzles("augmented.parquet"));
        assertThat(Invocation.of("solve", run.path("augmented.parquet"), "--strict")
                        .status())
                .isZero();
        assertThat(Invocation.of(
                                "select",
                                run.path("test.parquet"),
                                "--in",
                                run.path("augmented.parquet"),
                                "--by",
                                "solution")
                        .err())
                .contains("selected 0 of " + test.size());
        assertThat(run.output()).containsPattern("easy +(\\d+) +\\1 ").containsPattern("hard +[1-9]\\d* +0 ");
        assertThat(run.puzzles("large-test.parquet")).hasSize(100);
    }

    @Test
    void eachRoundOfAHuntFindsNewMinimalPuzzles() throws IOException {
        GuideRun run = GuideRun.of("hunt.md", scratch);

        List<String> found = run.puzzles("new.csv");
        assertThat(found).doesNotHaveDuplicates().doesNotContainAnyElementsOf(run.puzzles("examples/minimal.txt"));
        assertThat(Invocation.of("select", run.path("new.csv"), "--minimal").err())
                .contains("selected " + found.size() + " of " + found.size());
        assertThat(run.puzzles("best.csv")).hasSize(10).isSubsetOf(found);
        assertThat(run.output()).containsPattern("(?m)^[1-9.]{81} ED=\\d");
        assertThat(run.puzzles("newer.csv")).isNotEmpty().doesNotContainAnyElementsOf(found);
    }
}
