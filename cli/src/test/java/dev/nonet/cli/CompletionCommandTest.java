package dev.nonet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.testkit.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionCommandTest {
    private static final String PRESS_TAB = """
            source "$1"
            COMP_LINE=$2 COMP_POINT=${#2}
            read -ra COMP_WORDS <<< "$2"
            if [[ $2 == *' ' ]]; then COMP_WORDS+=(''); fi
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _complete_nonet 2>/dev/null
            echo "${COMPREPLY[*]}"
            """;

    @TempDir
    Path folder;

    @Test
    void bashOffersEveryCommand() throws IOException {
        assertThat(offered("nonet ").split(" "))
                .containsAll(ParserTest.commands().toList());
    }

    @ParameterizedTest
    @CsvSource({
        "nonet sub, submit",
        "nonet export --hard, --hardest",
        "nonet export --format par, parquet",
        "nonet query --status uns, unsolvable",
        "nonet solve --format gr, grid",
        "nonet explain --grids ne, needed",
        "nonet bench --job ke, kernel",
        "nonet generate --to ht, html"
    })
    void bashCompletesCommandsOptionsAndValues(String typed, String completed) throws IOException {
        assertThat(offered(typed)).isEqualTo(completed);
    }

    private String offered(String typed) throws IOException {
        Path script = Files.writeString(
                folder.resolve("nonet"), Invocation.of("completion").out());
        Process bash = new ProcessBuilder(
                        Tools.find("bash").toString(), "-c", PRESS_TAB, "bash", script.toString(), typed)
                .start();
        return new String(bash.getInputStream().readAllBytes(), UTF_8).strip();
    }
}
