package dev.nonet.formats.internal.text;

import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.zeros;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.formats.Read;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FastLinesTest {
    private static final List<String> BEFORE =
            List.of("", "", "", "", "00015097c6c3 ", "7 ", "sudoku ", "é ", "a  ", "# ", "x");
    private static final List<String> PUZZLES =
            List.of(A, A, zeros(B), zeros(B), S, A.substring(1), A.replace('4', 'k'));
    private static final List<String> AFTER = List.of(
            "",
            "",
            "",
            "  7.2",
            " ED=7.2/1.5/1.5",
            " ED=",
            " 11.9 11.9",
            " ",
            " 1/",
            " .5",
            " /1",
            "5",
            " a",
            " 1 ",
            " # step 2",
            " # 2 a",
            " # Answer");
    private static final List<String> ENDS = List.of("\n", "\n", "\r\n", "\r");

    /** The first record of a batch never takes the fast path, so batches of one are its slow twin. */
    @Test
    void theFastPathGivesWhatTheSlowOneDoes() throws IOException {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        for (int line = 0; line < 20_000; line++) {
            for (List<String> choices : List.of(BEFORE, PUZZLES, AFTER, ENDS)) {
                text.append(choices.get(random.nextInt(choices.size())));
            }
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        Read slow = Read.attempt(bytes, 1);
        Read fast = Read.attempt(bytes, 1000);
        assertThat(fast.records())
                .hasSameSizeAs(slow.records())
                .zipSatisfy(slow.records(), (one, other) -> assertThat(one).isEqualTo(other));
        assertThat(fast.report()).isEqualTo(slow.report());
    }
}
