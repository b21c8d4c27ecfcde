package dev.nonet.core.generate;

import dev.nonet.core.Cells;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A recipe with a range of clues, or with grids that are all equally likely. The constructor refuses, with the reason, a plan that is known to be
 * impossible.
 *
 * @param clues for a recipe with no exact number of givens. Each attempt aims at a random number in the range, and counts
 *     if it ends anywhere in it. A range of one number gives the same puzzles as that exact number.
 * @param unbiased whether every solved grid is equally likely. That is slower, and a seed then gives other puzzles.
 */
public record GenerationPlan(Recipe recipe, Optional<ClueRange> clues, boolean unbiased) {
    public GenerationPlan {
        if (clues.isPresent() && recipe.clues().isPresent()) {
            throw new IllegalArgumentException("give an exact number of clues or a range, not both");
        } else if (clues.isPresent()
                && possibleIn(clues.get(), recipe).findAny().isEmpty()) {
            int likeliest = Math.min(clues.get().most(), Math.max(clues.get().fewest(), Recipe.FEWEST_CLUES));
            throw new IllegalArgumentException(objectionTo(likeliest, recipe).orElseThrow());
        }
    }

    /** The recipe and nothing more. */
    public static GenerationPlan of(Recipe recipe) {
        return new GenerationPlan(recipe, Optional.empty(), false);
    }

    /** The numbers of givens to aim at, ascending; none if any will do. */
    int[] clueCounts() {
        return (clues.isPresent() ? possibleIn(clues.get(), recipe) : recipe.clues().stream()).toArray();
    }

    private static IntStream possibleIn(ClueRange range, Recipe recipe) {
        return IntStream.rangeClosed(Math.max(range.fewest(), Recipe.FEWEST_CLUES), Math.min(range.most(), Cells.COUNT))
                .filter(count -> objectionTo(count, recipe).isEmpty());
    }

    private static Optional<String> objectionTo(int count, Recipe recipe) {
        return Recipe.objectionTo(count, recipe.symmetry(), recipe.minimal(), recipe.ratings());
    }
}
