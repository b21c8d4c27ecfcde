package dev.nonet.results.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.nonet.core.Status;
import dev.nonet.formats.ReadReport;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A collection as the API shows it. Times are ISO 8601.
 *
 * @param total absent until the file has been read through once
 * @param drops how often this content was dropped or uploaded; {@code repeat} if more than once
 * @param rate records a second
 * @param reason why it failed
 * @param waitingFor why it does not move, where that is known
 * @param options those that it was read with
 * @param notes what the user should know about its results, a sentence each
 * @param update the results that are to replace those shown; {@code rate} and {@code secondsLeft} are then theirs
 * @param job only if a job makes its puzzles; {@code total} is then absent until they are all made
 * @param statistics only when one collection is asked for
 */
public record CollectionView(
        String id,
        String name,
        State state,
        Optional<Long> total,
        long stored,
        Map<Status, Long> counts,
        List<String> analyses,
        String createdAt,
        String droppedAt,
        Optional<String> finishedAt,
        int drops,
        boolean repeat,
        List<String> otherNames,
        long rate,
        Optional<Long> secondsLeft,
        long errors,
        Optional<String> reason,
        Optional<String> waitingFor,
        Optional<ReadReport> read,
        Map<String, String> options,
        long wrongSolutions,
        List<String> notes,
        Optional<Update> update,
        @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<JobView> job,
        @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Statistics> statistics) {

    /** Whether no work on it is under way or to come. */
    public boolean hasEnded() {
        return state.isOver() && update.map(next -> next.state().isOver()).orElse(true);
    }

    /** The adding of {@code analyses}, or where there are none, a new reading of the file. */
    public record Update(
            List<String> analyses, State state, long stored, Optional<Long> total, Optional<String> reason) {}

    /**
     * A column that results can be filtered and sorted by. A number has {@code bars}; a flag, a choice or a label has
     * {@code counts}.
     */
    public record FieldView(
            String name,
            String kind,
            Optional<String> analysis,
            String description,
            List<String> choices,
            List<Bar> bars,
            Map<String, Long> counts,
            String title,
            int decimals,
            boolean minor) {}

    /** Histograms leave out empty bars. {@code columns} are those of its results, and {@code ownColumns} those of them that the file gave. */
    public record Statistics(
            List<String> columns,
            List<Bar> clues,
            List<Bar> guesses,
            List<Bar> ratings,
            Optional<String> ratingScale,
            Map<String, Long> levels,
            Map<String, Long> techniques,
            Map<String, Long> solutionChecks,
            List<StatsView.FailureView> recentErrors,
            List<FieldView> fields,
            List<String> ownColumns) {}

    /** The results with a value from {@code min} to {@code max}, both included. */
    public record Bar(Number min, Number max, long count) {}
}
