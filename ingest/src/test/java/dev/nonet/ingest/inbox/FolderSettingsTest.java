package dev.nonet.ingest.inbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.analysis.Analyses;
import dev.nonet.formats.ReadOptions;
import dev.nonet.messaging.Instructions;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FolderSettingsTest {
    private Inbox inbox;
    private InboxScanner scanner;
    private FolderSettings settings;
    private Duration now = Duration.ZERO;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        inbox = new Inbox(folder);
        scanner = new InboxScanner(inbox, Duration.ofSeconds(1), () -> now.toNanos());
        settings = new FolderSettings(inbox, instructions("grid", false, Map.of("solution_column", "answer")));
    }

    @Test
    void aNearerKeyOverridesAFartherOneAndAnalysesAddUp() throws IOException {
        write("", "puzzle-column = quiz \nwith=structure");
        write("rating/x", "Puzzle_Column: grid\nsolution_column=\npublish=true");
        settle();

        assertThat(rulingFor("a.csv"))
                .isEqualTo(
                        ready("grid,structure", false, Map.of("puzzle_column", "quiz", "solution_column", "answer")));
        assertThat(rulingFor("rating/x/y/a.csv"))
                .isEqualTo(ready("rating,grid,structure", true, Map.of("puzzle_column", "grid")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileAsWindowsSavesItIsRead(String encoding) throws IOException {
        Files.writeString(
                inbox.root().resolve("Nonet.properties"),
                "\uFEFFsolution_column=Lösung\r\n",
                Charset.forName(encoding));
        settle();

        assertThat(rulingFor("a.csv")).isEqualTo(ready("grid", false, Map.of("solution_column", "Lösung")));
    }

    @ParameterizedTest
    @CsvSource({
        "rule=diagonal, is no setting",
        "with=ratings, is not an analysis",
        "rules=samurai, samurai",
        "publish=perhaps, true or false",
        "puzzle_column=answer, both name",
        "with=\\u12, Malformed"
    })
    void aWrongFileHoldsBackItsFolderUntilItIsMended(String line, String fault) throws IOException {
        write("x", line);
        settle();

        assertThat(settings.faults()).singleElement().asString().contains("nonet.properties", fault);
        assertThat(rulingFor("x/y/a.txt")).isEqualTo(new FolderSettings.Wrong());
        assertThat(rulingFor("a.txt")).isInstanceOf(FolderSettings.Ready.class);

        write("x", "");
        scan();
        assertThat(rulingFor("x/y/a.txt")).isEqualTo(new FolderSettings.Unsettled());

        settle();
        assertThat(settings.faults()).isEmpty();
        assertThat(rulingFor("x/y/a.txt")).isEqualTo(rulingFor("a.txt"));
    }

    private void write(String folder, String text) throws IOException {
        Files.writeString(Files.createDirectories(inbox.root().resolve(folder)).resolve("nonet.properties"), text);
    }

    private void scan() throws IOException {
        settings = settings.after(scanner.scan());
    }

    private void settle() throws IOException {
        scan();
        now = now.plusSeconds(1);
        scan();
    }

    private FolderSettings.Decision rulingFor(String file) {
        return settings.of(inbox.root().resolve(file));
    }

    private static FolderSettings.Ready ready(String with, boolean publish, Map<String, String> options) {
        return new FolderSettings.Ready(instructions(with, publish, options));
    }

    private static Instructions instructions(String with, boolean publish, Map<String, String> options) {
        return new Instructions(Analyses.parse(with), ReadOptions.of(options), publish);
    }
}
