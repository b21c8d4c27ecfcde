package dev.nonet.analysis.job;

import dev.nonet.core.generate.ClueRange;
import dev.nonet.core.generate.GenerationPlan;
import dev.nonet.core.generate.RatingRange;
import dev.nonet.core.generate.Recipe;
import dev.nonet.core.generate.Symmetry;
import dev.nonet.core.logic.Level;
import dev.nonet.core.variant.VariantLevel;
import dev.nonet.core.variant.VariantRecipe;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The options that say what kind of puzzle to make. What is wrong or impossible throws, with the reason. */
final class RecipeText {
    private static final String RATING = "(\\d{1,2}(?:\\.\\d)?)";
    private static final Pattern RANGE = Pattern.compile(RATING + "?(-" + RATING + "?)?");
    private static final Pattern COUNTS = Pattern.compile("(\\d{1,9})|(\\d{1,9})?-(\\d{1,9})?");

    private final int size;
    private final String rules;
    private final Optional<Level> level;
    private final String rating;
    private final String clues;
    private final String holes;
    private final Symmetry symmetry;
    private final boolean minimal;
    private final boolean unbiased;

    RecipeText(JobOptions options) {
        size = options.smallNumber("size", 9);
        rules = options.text("rules");
        level = options.choice("difficulty", List.of(Level.values()));
        rating = options.text("rating");
        clues = options.text("clues");
        holes = options.text("holes");
        symmetry = options.choice("symmetry", List.of(Symmetry.values())).orElse(Symmetry.NONE);
        minimal = options.flag("minimal");
        unbiased = options.flag("unbiased");
    }

    /** Whether the size and the rules are those of a classic puzzle. */
    boolean isClassic() {
        return VariantRecipe.of(size, rules, symmetry, Optional.empty(), Optional.empty())
                .isClassic();
    }

    GenerationPlan classicPlan() {
        return new GenerationPlan(new Recipe(symmetry, OptionalInt.empty(), minimal, ratings()), clueRange(), unbiased);
    }

    VariantRecipe variantRecipe() {
        if (!rating.isEmpty() || minimal || unbiased) {
            String option = !rating.isEmpty() ? "--rating" : minimal ? "--minimal" : "--unbiased";
            throw new IllegalArgumentException(option + " is only for classic puzzles");
        }
        return VariantRecipe.of(size, rules, symmetry, clueRange(), level.map(RecipeText::variantLevel));
    }

    private static VariantLevel variantLevel(Level level) {
        return switch (level) {
            case EASY -> VariantLevel.EASY;
            case HARD -> VariantLevel.HARD;
            case MEDIUM, DIABOLICAL ->
                throw new IllegalArgumentException(
                        "other sizes and rules are easy, if singles alone solve them, or hard; not " + level);
        };
    }

    private Optional<ClueRange> clueRange() {
        if (!clues.isEmpty() && !holes.isEmpty()) {
            throw new IllegalArgumentException("give --clues or --holes, not both");
        } else if (!holes.isEmpty()) {
            ClueRange blank = counts("--holes", holes);
            return Optional.of(new ClueRange(size * size - blank.most(), size * size - blank.fewest()));
        }
        return clues.isEmpty() ? Optional.empty() : Optional.of(counts("--clues", clues));
    }

    private static ClueRange counts(String option, String text) {
        Matcher range = COUNTS.matcher(text);
        if (!range.matches() || text.equals("-")) {
            throw new IllegalArgumentException(option + " takes a number or a range such as 24-30, not '" + text + "'");
        } else if (range.group(1) != null) {
            return new ClueRange(Integer.parseInt(text), Integer.parseInt(text));
        }
        return new ClueRange(
                range.group(2) == null ? 0 : Integer.parseInt(range.group(2)),
                range.group(3) == null ? Integer.MAX_VALUE : Integer.parseInt(range.group(3)));
    }

    private Optional<RatingRange> ratings() {
        if (rating.isEmpty()) {
            return level.map(RatingRange::of);
        } else if (level.isPresent()) {
            throw new IllegalArgumentException("give --difficulty or --rating, not both");
        }
        Matcher range = RANGE.matcher(rating);
        if (!range.matches() || rating.equals("-")) {
            throw new IllegalArgumentException("--rating takes a range such as 4.2-6.6, not '" + rating + "'");
        }
        int lowest = range.group(1) == null ? 0 : tenths(range.group(1));
        int highest = range.group(3) == null ? Integer.MAX_VALUE : tenths(range.group(3));
        return Optional.of(new RatingRange(lowest, range.group(2) == null ? lowest : highest));
    }

    private static int tenths(String number) {
        return (int) Math.round(10 * Double.parseDouble(number));
    }
}
