package dev.nonet.analysis.job;

import dev.nonet.core.generate.Generated;
import dev.nonet.core.generate.GenerationPlan;
import dev.nonet.core.generate.Generator;
import dev.nonet.core.search.Solver;
import dev.nonet.core.variant.GeneratedVariant;
import dev.nonet.core.variant.VariantGenerator;
import dev.nonet.core.variant.VariantRecipe;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * The numbered attempts at one kind of puzzle, each of which may make one.
 *
 * @param runners makes a runner for one thread
 * @param numberOf the attempt that made a puzzle
 * @param largestBlock the most attempts that a thread takes at once
 */
public record Attempts<T>(Supplier<Runner<T>> runners, ToLongFunction<T> numberOf, int largestBlock) {
    /** Rating a puzzle takes far longer than making it, so smaller blocks cost little and keep the progress moving. */
    private static final int RATED_BLOCK = 128;

    /** Up to this side a variant usually takes milliseconds. Beyond, it may take seconds. */
    private static final int LARGEST_QUICK_SIDE = 9;

    private static final int QUICK_VARIANT_BLOCK = 16;

    private static final int FIRST_BLOCK = 8;

    @FunctionalInterface
    public interface Runner<T> {
        /** The first puzzles, up to {@code wanted}, that {@code size} attempts from {@code first} on make. */
        List<T> run(long first, int size, int wanted);
    }

    public static Attempts<Generated> of(GenerationPlan plan, long seed) {
        return new Attempts<>(
                () -> new Generator(plan, seed, Solver.create())::run,
                Generated::attempt,
                plan.recipe().ratings().isPresent() ? RATED_BLOCK : Generator.FULL_BATCH);
    }

    public static Attempts<GeneratedVariant> of(VariantRecipe recipe, long seed) {
        return new Attempts<>(
                () -> runner(new VariantGenerator(recipe, seed)),
                GeneratedVariant::attempt,
                areQuick(recipe) ? QUICK_VARIANT_BLOCK : 1);
    }

    static boolean areQuick(VariantRecipe recipe) {
        return recipe.rules().side() <= LARGEST_QUICK_SIDE;
    }

    /** The size of the block that starts at this attempt. The first are small, since few puzzles may be wanted. */
    public static int blockAt(long first, int largest) {
        return (int) Math.min(largest, FIRST_BLOCK + first);
    }

    private static Runner<GeneratedVariant> runner(VariantGenerator generator) {
        return (first, size, wanted) -> {
            List<GeneratedVariant> made = new ArrayList<>();
            for (long number = first; number < first + size && made.size() < wanted; number++) {
                generator.attempt(number).ifPresent(made::add);
            }
            return made;
        };
    }
}
