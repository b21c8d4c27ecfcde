package dev.nonet.cli.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Inputs that other tools get wrong, from their text to their verdicts. */
class ReadingCasesTest {
    private static final String PUZZLE =
            "63..7.2.........4..7.5.4......1......2..85...49.6..8..2.3........1.63...58......4";
    private static final String SOLUTION =
            "634871259915326748872594136358149627126785493497632815263458971741963582589217364";

    @Test
    void aLastLineNeedsNoLineEndButEveryCell() {
        assertThat(solve(PUZZLE)).singleElement().asString().contains("\"status\":\"unique\"", "\"clues\":24");
        assertThat(solve(PUZZLE.substring(0, 80)))
                .singleElement()
                .asString()
                .contains("unreadable", "\"line\":1", "80 cells");
    }

    @Test
    void aWrongGivenIsAVerdictAndNotAFaultOfReading() {
        assertThat(solve("636" + PUZZLE.substring(3)).get(0)).contains("invalid", "r1c1 and r1c3");
        assertThat(solve("635" + PUZZLE.substring(3)).get(0)).contains("unsolvable");
    }

    @Test
    void aStrayNumberTakesItsOwnPlace() {
        List<String> rows = solve(String.join(
                "\n",
                PUZZLE.replace('.', '0'),
                PUZZLE + " # s lc1(3) s",
                "12345",
                "https://example.org/?bd=" + PUZZLE));
        assertThat(rows)
                .zipSatisfy(
                        List.of("unique", "unique", "unreadable", "unique"),
                        (row, status) -> assertThat(row).contains(status));
        assertThat(rows.get(2)).contains("\"line\":3");
    }

    @Test
    void aSuppliedSolutionIsChecked() {
        String ambiguous = "63.8712.991.3267.8" + SOLUTION.substring(18);
        assertThat(solve("puzzle,solution\n" + ambiguous + "," + SOLUTION).get(0))
                .contains("multiple", "\"solution_check\":\"valid_not_unique\"");
    }

    private static List<String> solve(String input) {
        return Invocation.withInput(input, "solve", "--format", "jsonl")
                .out()
                .lines()
                .toList();
    }
}
