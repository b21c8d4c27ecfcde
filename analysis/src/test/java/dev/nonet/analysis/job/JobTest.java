package dev.nonet.analysis.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.analysis.Task;
import dev.nonet.formats.RecordBatch;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class JobTest {
    private static final Task FIRST_TEN = new Task(new RecordBatch(1), 1, 0, 10, 0);

    @Test
    void generatingKeepsNoMoreThanTheCount() {
        JobProgress progress = generate("2", "100").advance(JobProgress.START, FIRST_TEN, yieldOf(1, 4, 5));
        assertThat(progress.puzzles()).isEqualTo(2);
        assertThat(progress.hasEnded()).isTrue();
    }

    @Test
    void aPuzzleThatComesAfterThePatienceHasRunOutIsNotKept() {
        JobProgress progress = generate("9", "3").advance(JobProgress.START, FIRST_TEN, yieldOf(2, 5, 9));
        assertThat(progress.puzzles()).isEqualTo(2);
        assertThat(progress.hasEnded()).isTrue();
        assertThat(generate("9", "3")
                        .advance(JobProgress.START, FIRST_TEN, yieldOf(2, 5, 8))
                        .hasEnded())
                .isFalse();
    }

    @Test
    void aParentWhoseChildrenSpanTasksIsCountedOnce() {
        Job job = Job.of(Map.of(Job.KIND, "neighbours"));
        JobProgress first = job.advance(JobProgress.START, FIRST_TEN, yieldOf(1, 3));
        assertThat(job.advance(first, FIRST_TEN, yieldOf(3, 4)).sources()).isEqualTo(3);
    }

    @Test
    void aSeedThatHasNoSayMakesNoOtherJob() {
        assertThat(Job.of(Map.of(Job.KIND, "minimal", "all", "true", "seed", "1")))
                .isEqualTo(Job.of(Map.of(Job.KIND, "minimal", "all", "true")));
        assertThat(Job.of(Map.of(Job.KIND, "minimal", "seed", "1")))
                .isNotEqualTo(Job.of(Map.of(Job.KIND, "minimal", "seed", "2")));
    }

    private static Job generate(String count, String patience) {
        return Job.of(Map.of(Job.KIND, "generate", "count", count, "max_attempts", patience));
    }

    private static TaskYield yieldOf(long... sources) {
        return new TaskYield(sources.length, LongStream.of(sources).boxed().toList(), Map.of());
    }
}
