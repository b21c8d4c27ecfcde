package dev.nonet.cli.derive;

import dev.nonet.analysis.derive.DerivePlanner;
import dev.nonet.analysis.derive.Estimate;
import dev.nonet.analysis.derive.ParentSurvey;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.Terminal;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Tells the user how long a slow derivation will take: by a guess before it starts, and then by its own pace. */
final class Forecast {

    private static final Duration BETWEEN_REPORTS = Duration.ofMinutes(1);

    private final Terminal terminal;
    private final ParentSurvey survey;
    private final LongSupplier nanoTime;
    private final long start;
    private long lastReport;
    private double secondsDone;

    Forecast(Terminal terminal, ParentSurvey survey, LongSupplier nanoTime) {
        this.terminal = terminal;
        this.survey = survey;
        this.nanoTime = nanoTime;
        start = nanoTime.getAsLong();
        lastReport = start;
    }

    /** Throws a {@link RequestException} if the work could never end. */
    void announce(int cores) {
        if (survey.seconds() > DerivePlanner.LONGEST.toSeconds()) {
            throw new RequestException(
                    "this would take " + Estimate.inWords(survey.seconds()) + " on one core" + survey.noteOnCostliest()
                            + "; the limit is " + Estimate.inWords((double) DerivePlanner.LONGEST.toSeconds()));
        } else if (survey.seconds() / cores >= Estimate.WORTH_A_WARNING.toSeconds()) {
            terminal.say("estimate: this will take " + Estimate.inWords(survey.seconds() / cores) + " on "
                    + Figures.count(cores, "core") + survey.noteOnCostliest());
        }
    }

    /** Takes the guess for a task that is done. */
    void advance(double seconds) {
        secondsDone += seconds;
        long now = nanoTime.getAsLong();
        if (now - lastReport >= BETWEEN_REPORTS.toNanos() && secondsDone < survey.seconds()) {
            double share = secondsDone / survey.seconds();
            double elapsed = (double) Duration.ofNanos(now - start).toSeconds();
            terminal.say((int) (100 * share) + "% done; " + Estimate.inWords(elapsed / share - elapsed) + " to go");
            lastReport = now;
        }
    }
}
