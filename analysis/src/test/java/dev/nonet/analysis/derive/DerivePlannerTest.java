package dev.nonet.analysis.derive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.analysis.Task;
import dev.nonet.core.Grid;
import dev.nonet.core.derive.Derivation;
import dev.nonet.core.derive.Obstacle;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.RecordBatch;
import dev.nonet.testkit.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DerivePlannerTest {
    static Stream<Derivation> longWork() {
        return Stream.of(new Derivation.Shuffles(25_000), new Derivation.Neighbours(1, 2));
    }

    @ParameterizedTest
    @MethodSource("longWork")
    void theChildrenDoNotDependOnHowTheWorkIsCut(Derivation derivation) {
        RecordBatch parents = batchOf(Samples.A, Samples.AMBIGUOUS);
        parents.suppliedSolutions().set(0, Samples.A_SOLVED);
        List<Task> tasks = tasks(derivation, parents);
        RecordDeriver deriver = new RecordDeriver(derivation, 1);

        List<String> whole = rows(deriver.run(new Task(parents, 1, 0, Long.MAX_VALUE, 0)));
        List<String> joined =
                tasks.stream().flatMap(task -> rows(deriver.run(task)).stream()).toList();

        assertThat(tasks).anyMatch(task -> task.first() > 0);
        assertThat(whole.size()).isGreaterThan(1_000);
        assertThat(joined.equals(whole)).isTrue();
    }

    @Test
    void recordsThatAreNotTakenCostNextToNothingAndAreCountedOnce() {
        Derivation all = new Derivation.AllMinimal();
        RecordBatch parents = batchOf(Samples.AMBIGUOUS);
        parents.addUnreadable(2, "too short");
        parents.addVariant(3, VariantPuzzle.of(Rules.parse(9, "diagonal"), Samples.A));
        List<Task> tasks = tasks(all, parents);

        assertThat(tasks).hasSize(1);
        DerivedRecords derived = new RecordDeriver(all, 0).run(tasks.get(0));
        assertThat(derived.children().size()).isZero();
        assertThat(derived.passedOver())
                .isEqualTo(Map.of(Obstacle.MULTIPLE, 1L, Obstacle.UNREADABLE, 1L, Obstacle.NOT_CLASSIC, 1L));
    }

    @Test
    void longOwnColumnsMakeForSmallerTasks() {
        Derivation shuffles = new Derivation.Shuffles(10_000);
        RecordBatch parents = batchOf(Samples.A);
        assertThat(tasks(shuffles, parents)).hasSize(1);

        parents.field("story").set(0, "x".repeat(50_000));

        assertThat(tasks(shuffles, parents)).allMatch(task -> task.end() == task.first() + 1);
    }

    private static List<Task> tasks(Derivation derivation, RecordBatch parents) {
        List<Task> tasks = new ArrayList<>();
        new DerivePlanner(derivation).tasks(parents, 1).forEach(tasks::add);
        return tasks;
    }

    private static List<String> rows(DerivedRecords derived) {
        RecordBatch children = derived.children();
        List<String> rows = new ArrayList<>();
        for (int slot = 0; slot < children.size(); slot++) {
            rows.add(children.puzzles().get(slot).orElseThrow()
                    + children.suppliedSolutions().get(slot)
                    + children.field(RecordDeriver.PARENT).get(slot));
        }
        return rows;
    }

    private static RecordBatch batchOf(String... puzzles) {
        RecordBatch batch = new RecordBatch(puzzles.length);
        for (String puzzle : puzzles) {
            batch.add(batch.size() + 1, Grid.parse(puzzle));
        }
        return batch;
    }
}
