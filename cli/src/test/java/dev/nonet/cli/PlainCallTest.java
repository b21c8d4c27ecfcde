package dev.nonet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.testkit.Samples;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainCallTest {
    @Test
    void theThreadsMayStandAmongTheFiles() {
        assertThat(PlainCall.of("rate", "a", "--threads", "12", "b"))
                .contains(new PlainCall(true, List.of(Path.of("a"), Path.of("b")), 12, List.of()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "count a",
                "solve --strict a",
                "solve -",
                "solve --with",
                "solve --with colour",
                "solve --with grid --with depth",
                "rate --with grid",
                "solve --threads",
                "solve --threads 0",
                "solve --threads 2000",
                "solve --threads two",
                "solve -- --threads 2",
                "rate --threads 1 --threads 2"
            })
    void anyOtherCallIsLeftToTheParser(String call) {
        assertThat(PlainCall.of(call.split(" "))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "solve --with depth,canonical", "rate"})
    void theParserGivesTheSameResults(String command) {
        String puzzles = Samples.lines(1, 5) + Samples.CLASHING + "\n12345\n";
        Invocation plain = Invocation.withInput(puzzles, (command + " --threads 2").split(" "));
        Invocation parsed = Invocation.withInput(puzzles, (command + " --threads=2").split(" "));

        assertThat(plain.out()).isEqualTo(parsed.out()).hasLineCount(7);
        assertThat(plain.status()).isEqualTo(parsed.status());
    }
}
