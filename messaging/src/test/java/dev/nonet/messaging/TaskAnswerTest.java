package dev.nonet.messaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.Judge;
import dev.nonet.analysis.Task;
import dev.nonet.analysis.job.Job;
import dev.nonet.core.Grid;
import dev.nonet.core.derive.Obstacle;
import dev.nonet.formats.RecordBatch;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TaskAnswerTest {
    private static final String PUZZLE =
            ".....5.97..5.9.6.2..6....8.9...5127.2...4..........8.......7...4.2...1.....82...9";
    private static final int KAFKA_LIMIT = 1_000_000;

    @Test
    void whateverOneParentYieldsComesInMessagesThatKafkaTakes() throws UndecodableException {
        RecordBatch parent = new RecordBatch(1);
        parent.add(1, Grid.parse(PUZZLE));
        parent.field("note")
                .set(0, new Random(1).ints(40).mapToObj(Integer::toHexString).collect(Collectors.joining()));
        Job job = Job.of(Map.of(Job.KIND, "shuffles", "copies", "20000"));
        List<TaskAnswer> parts = answer(job, new Task(parent, 1, 0, Long.MAX_VALUE, 0));
        assertThat(parts)
                .hasSizeGreaterThan(1)
                .allSatisfy(part -> assertThat(MessageCodec.encode(part)).hasSizeLessThan(KAFKA_LIMIT));
        assertThat(parts.stream()
                        .mapToInt(part -> part.results().orElseThrow().size())
                        .sum())
                .isEqualTo(20_000);
    }

    @Test
    void aPieceThatMakesNothingIsAnsweredToo() throws UndecodableException {
        RecordBatch parent = new RecordBatch(1);
        parent.addUnreadable(1, "too short");
        List<TaskAnswer> parts = answer(Job.of(Map.of(Job.KIND, "expanded")), new Task(parent, 1, 0, 1, 0));
        assertThat(parts).singleElement().satisfies(part -> {
            assertThat(part.results()).isEmpty();
            assertThat(part.figures().passedOver()).containsEntry(Obstacle.UNREADABLE, 1L);
            assertThat(MessageCodec.decode(MessageCodec.encode(part))).isEqualTo(part);
        });
    }

    private static List<TaskAnswer> answer(Job job, Task task) throws UndecodableException {
        byte[] sent =
                MessageCodec.encode(new TaskOrder(new Drop("ab".repeat(12), 1, Drop.FROM_STORE), 0, 0, job, task));
        Judge judge = new Judge(1);
        return TaskAnswer.answering(
                (TaskOrder) MessageCodec.decode(sent), records -> judge.judge(1, records, Analyses.NONE));
    }
}
