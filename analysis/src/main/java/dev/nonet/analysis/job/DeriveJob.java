package dev.nonet.analysis.job;

import dev.nonet.analysis.Task;
import dev.nonet.analysis.derive.DerivePlanner;
import dev.nonet.analysis.derive.DerivedRecords;
import dev.nonet.analysis.derive.RecordDeriver;
import dev.nonet.core.derive.Derivation;
import dev.nonet.core.derive.Obstacle;
import dev.nonet.formats.RecordBatch;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A job that makes puzzles from given ones. */
public record DeriveJob(Map<String, String> options, Derivation derivation, long seed) implements Job {
    /** A search is worth a longer task than on a thread. Shuffles are not: a task of them is megabytes already. */
    private static final int SEARCH_TASK_SCALE = 5;

    /** See {@link Job#of}. */
    public static DeriveJob of(Map<String, String> given) {
        JobOptions options = new JobOptions(given);
        String kind = options.text(KIND);
        List<String> names = Job.optionsOf(kind);
        Derivation derivation = switch (kind) {
            case "shuffles" -> new Derivation.Shuffles(options.number("copies", 0, 1));
            case "minimal" -> options.flag("all") ? new Derivation.AllMinimal() : new Derivation.OneMinimal();
            case "expanded" -> new Derivation.Expanded();
            default -> new Derivation.Neighbours(options.smallNumber("remove", 1), options.smallNumber("add", 1));
        };
        List<String> heeded = names.stream()
                .filter(name -> derivation.isRandom() || !name.equals("seed"))
                .toList();
        return new DeriveJob(options.only(heeded), derivation, derivation.isRandom() ? options.seed() : 0);
    }

    /** Whether a parent was passed over for want of a verdict, so that children may be missing. */
    public static boolean lacksVerdict(Map<Obstacle, Long> passedOver) {
        return passedOver.containsKey(Obstacle.UNREADABLE) || passedOver.containsKey(Obstacle.GAVE_UP);
    }

    @Override
    public Iterator<Task> tasks(Iterator<RecordBatch> parents) {
        DerivePlanner planner =
                new DerivePlanner(derivation, derivation instanceof Derivation.Shuffles ? 1 : SEARCH_TASK_SCALE);
        return new Iterator<>() {
            private Iterator<Task> ofBatch = Collections.emptyIterator();
            private long nextIndex = 1;

            @Override
            public boolean hasNext() {
                while (!ofBatch.hasNext() && parents.hasNext()) {
                    RecordBatch batch = parents.next();
                    ofBatch = planner.tasks(batch, nextIndex).iterator();
                    nextIndex += batch.size();
                }
                return ofBatch.hasNext();
            }

            @Override
            public Task next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return ofBatch.next();
            }
        };
    }

    @Override
    public Made run(Task task) {
        DerivedRecords derived = new RecordDeriver(derivation, seed).run(task);
        RecordBatch children = derived.children();
        List<Long> parents = IntStream.range(0, children.size())
                .mapToObj(slot -> children.field(RecordDeriver.PARENT).get(slot))
                .distinct()
                .map(Long::valueOf)
                .toList();
        return new Made(children, new TaskYield(children.size(), parents, derived.passedOver()));
    }

    @Override
    public JobProgress advance(JobProgress before, Task task, TaskYield made) {
        Map<Obstacle, Long> passedOver = new TreeMap<>(before.passedOver());
        made.passedOver().forEach((obstacle, count) -> passedOver.merge(obstacle, count, Long::sum));
        List<Long> newParents = made.sources().stream()
                .filter(parent -> parent > before.lastSource())
                .toList();
        return new JobProgress(
                before.tasks() + 1,
                before.puzzles() + made.puzzles(),
                before.sources() + newParents.size(),
                newParents.stream().reduce(before.lastSource(), Math::max),
                passedOver,
                before.seconds() + task.seconds(),
                false);
    }

    @Override
    public Optional<Long> expectedPuzzles(long parents) {
        // The cast saturates where the product would overflow.
        return derivation instanceof Derivation.Shuffles shuffles
                ? Optional.of((long) ((double) shuffles.copies() * parents))
                : Optional.empty();
    }
}
