package dev.nonet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.testkit.Samples;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What all commands have in common. */
class ParserTest {
    /** As the help page lists them. */
    static Stream<String> commands() {
        return Invocation.of("--help")
                .out()
                .lines()
                .filter(line -> line.matches(" {2}[a-z]+ .*"))
                .map(line -> line.strip().split(" ", 2)[0]);
    }

    @Test
    void theHelpPageListsTheCommandsAndTheExitStatuses() {
        assertThat(commands()).hasSize(29).contains("up", "submit", "solve", "book", "score", "bench", "completion");
        assertThat(Invocation.of().out())
                .containsSubsequence("Check puzzles:", "\n  solve ", "Run a pipeline:", "\n  up ", "\n  restore ");
        assertThat(Invocation.of("derive", "--help").out()).contains("\n  shuffles ");
        assertThat(Invocation.of().out()).contains("Exit status:", "  2  A wrong or impossible request");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandGivesItsHelpAndTheVersion(String command) {
        Invocation help = Invocation.of(command, "--help");

        assertThat(help.status()).isZero();
        assertThat(help.out())
                .contains("Usage: nonet " + command, "Example")
                .doesNotContain("${", "from one to billions");
        assertThat(Invocation.of(command, "--version").out())
                .startsWith("nonet ")
                .isEqualTo(Invocation.of("--version").out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"shuffles", "minimal", "expanded", "neighbours"})
    void eachKindOfDeriveHasAnExampleOfItsOwn(String kind) {
        assertThat(Invocation.of("derive", kind, "--help").out())
                .contains("  nonet derive " + kind + " ")
                .doesNotContain("Exit status", "--strict", "--te-depth");
    }

    @Test
    void optionsStandUnderTheirHeadings() {
        assertThat(Invocation.of("select", "--help").out())
                .containsSubsequence("Options:", "--with=", "Filters", "--rating=", "Copies:", "--in=", "More filters:")
                .containsSubsequence("--te-depth=", "Reading files:", "--rules=", "Help:", "--version");
        assertThat(Invocation.of("generate", "--help").out())
                .containsSubsequence(
                        "--solutions ", "More about", "--holes=", "workers:", "--with=", "Server:", "--url=")
                .containsOnlyOnce("--with=");
    }

    @ParameterizedTest
    @CsvSource({
        "solve --format, --format, format, grid",
        "select --to, --format, format, xlsx",
        "export book --format, --format, format, xlsx",
        "convert --to, --format, format, svg",
        "generate --format, --format, format, html",
        "derive expanded --to, --format, format, parquet",
        "explain --format, --format, format, trace",
        "rate --scale, --scale, scale, 1.18",
        "play --level, --difficulty, level, diabolical"
    })
    void aWrongChoiceIsRefusedInOneWay(String call, String option, String noun, String choice) {
        Invocation run = Invocation.of((call + " plaid").split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err())
                .startsWith("nonet: " + option + ": 'plaid' is not a " + noun + "; use one of ")
                .contains(choice)
                .hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "rate", "count", "generate", "up", "worker"})
    void threadsHaveOneBound(String command) {
        assertThat(Invocation.of(command, "--threads", "1025"))
                .isEqualTo(new Invocation(2, "", "nonet: --threads must be from 1 to 1024, not 1025\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "rate", "explain"})
    void aBudgetOfNothingIsRefused(String command) {
        assertThat(Invocation.withInput(Samples.A, command, "--budget", "0"))
                .isEqualTo(new Invocation(2, "", "nonet: --budget must be at least 1\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a$b", "a$$b", "a$$$", "${user.home}", "a$${user.home}", "${", "${absent}"})
    void aValueFromTheEnvironmentIsTakenAsItIs(String text) {
        String value = "not a URL " + text;

        assertThat(Invocation.withEnvironment(Map.of("NONET_URL", value), "status")
                        .err())
                .contains("not '" + value + "'");
    }
}
