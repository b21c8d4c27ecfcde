package dev.nonet.cli.common;

import dev.nonet.core.logic.Rater;
import picocli.CommandLine.Option;

/** {@code --budget}, for every command that rates. */
@HelpHeading(HelpHeading.WORK)
public final class BudgetOption {
    @Option(
            names = "--budget",
            paramLabel = "N",
            description = "The work that a slow analysis may spend on a puzzle, in implications followed. Default:"
                    + " ${DEFAULT-VALUE}, which takes a few minutes.")
    private long budget = Rater.DEFAULT_BUDGET;

    public long get() {
        RequestException.requireAtLeast(1, "--budget", budget);
        return budget;
    }
}
