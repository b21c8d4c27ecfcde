package dev.nonet.analysis.job;

import dev.nonet.analysis.Task;
import dev.nonet.core.generate.GenerationPlan;
import dev.nonet.core.variant.VariantGenerator;
import dev.nonet.core.variant.VariantRecipe;
import dev.nonet.formats.RecordBatch;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A job that makes puzzles to a recipe: either classic ones or variants.
 *
 * @param maxAttempts the attempts in a row that may make nothing before it gives up
 */
public record GenerateJob(
        Map<String, String> options,
        long count,
        long seed,
        long maxAttempts,
        Optional<GenerationPlan> classic,
        Optional<VariantRecipe> variant)
        implements Job {
    public static final String NAME = "generate";
    public static final long MAX_ATTEMPTS = 200_000;
    public static final long MAX_ATTEMPTS_WHEN_RATING = 60_000;
    public static final long MAX_ATTEMPTS_FOR_VARIANTS = 1_000;
    public static final long MAX_ATTEMPTS_FOR_LARGE_VARIANTS = 100;

    static final List<String> OPTIONS = List.of(
            "count",
            "seed",
            "size",
            "rules",
            "difficulty",
            "rating",
            "clues",
            "holes",
            "symmetry",
            "minimal",
            "unbiased",
            "max_attempts");

    /** Without rating a block is so quick that sending it as a task would cost more than its work. */
    private static final int UNRATED_BLOCKS_A_TASK = 8;

    /** See {@link Job#of}. */
    public static GenerateJob of(Map<String, String> given) {
        JobOptions options = new JobOptions(given);
        long count = options.number("count", 1, 0);
        RecipeText recipe = new RecipeText(options);
        Optional<GenerationPlan> classic = recipe.isClassic() ? Optional.of(recipe.classicPlan()) : Optional.empty();
        Optional<VariantRecipe> variant = classic.isPresent() ? Optional.empty() : Optional.of(recipe.variantRecipe());
        long usualMax = classic.map(plan -> isRated(plan) ? MAX_ATTEMPTS_WHEN_RATING : MAX_ATTEMPTS)
                .orElse(
                        variant.filter(Attempts::areQuick).isPresent()
                                ? MAX_ATTEMPTS_FOR_VARIANTS
                                : MAX_ATTEMPTS_FOR_LARGE_VARIANTS);
        return new GenerateJob(
                options.only(OPTIONS),
                count,
                options.seed(),
                options.number("max_attempts", usualMax, 1),
                classic,
                variant);
    }

    /** Looks deeper than {@link #of}, which takes a search, and throws as it does. */
    public void checkPossible() {
        variant.ifPresent(VariantGenerator::checkPossible);
    }

    /** As it stands after this progress. */
    public Quota quota(JobProgress progress) {
        return new Quota(count, maxAttempts, progress.puzzles(), progress.lastSource());
    }

    /** Why it ended with only so many puzzles. */
    public String shortfall(long made) {
        return String.format(
                Locale.ROOT,
                "made %,d of %,d, then gave up after %,d attempt%s in a row; ask for less, or raise --max-attempts",
                made,
                count,
                maxAttempts,
                maxAttempts == 1 ? "" : "s");
    }

    @Override
    public Iterator<Task> tasks(Iterator<RecordBatch> parents) {
        int largest = attempts().largestBlock()
                * (classic.filter(plan -> !isRated(plan)).isPresent() ? UNRATED_BLOCKS_A_TASK : 1);
        return Stream.iterate(0L, first -> count > 0, first -> first + Attempts.blockAt(first, largest))
                .map(first -> new Task(new RecordBatch(1), 1, first, first + Attempts.blockAt(first, largest), 0))
                .iterator();
    }

    @Override
    public Made run(Task task) {
        return classic.isPresent()
                ? run(task, Attempts.of(classic.get(), seed), (records, made) -> records.add(1, made.puzzle()))
                : run(
                        task,
                        Attempts.of(variant.orElseThrow(), seed),
                        (records, made) -> records.addVariant(1, made.puzzle()));
    }

    @Override
    public JobProgress advance(JobProgress before, Task task, TaskYield made) {
        Quota quota = quota(before);
        made.sources().forEach(quota::take);
        return new JobProgress(
                before.tasks() + 1,
                quota.made(),
                quota.made(),
                quota.lastSuccess(),
                Map.of(),
                0,
                quota.endsBefore(task.end()));
    }

    @Override
    public Optional<Long> expectedPuzzles(long parents) {
        return Optional.of(count);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GenerateJob job && options.equals(job.options);
    }

    @Override
    public int hashCode() {
        return options.hashCode();
    }

    private Attempts<?> attempts() {
        return classic.isPresent() ? Attempts.of(classic.get(), seed) : Attempts.of(variant.orElseThrow(), seed);
    }

    private <T> Made run(Task task, Attempts<T> attempts, BiConsumer<RecordBatch, T> adder) {
        Attempts.Runner<T> runner = attempts.runners().get();
        RecordBatch records = new RecordBatch(attempts.largestBlock());
        List<Long> sources = new ArrayList<>();
        for (long first = task.first();
                first < task.end() && sources.size() < count;
                first += attempts.largestBlock()) {
            int size = (int) Math.min(attempts.largestBlock(), task.end() - first);
            for (T made : runner.run(first, size, (int) Math.min(size, count - sources.size()))) {
                adder.accept(records, made);
                sources.add(attempts.numberOf().applyAsLong(made));
            }
        }
        return new Made(records, new TaskYield(records.size(), sources, Map.of()));
    }

    private static boolean isRated(GenerationPlan plan) {
        return plan.recipe().ratings().isPresent();
    }
}
