package dev.nonet.core.variant;

import dev.nonet.core.generate.ClueRange;
import dev.nonet.core.internal.compose.RandomCages;
import dev.nonet.core.internal.compose.RandomGrid;
import dev.nonet.core.internal.compose.RandomRegions;
import dev.nonet.core.internal.compose.SinglesSolver;
import dev.nonet.core.internal.dig.Dice;
import dev.nonet.core.internal.propagate.DigitSets;
import dev.nonet.core.internal.propagate.GridSearch;
import dev.nonet.core.internal.propagate.SearchBudget;
import dev.nonet.core.internal.propagate.Solutions;
import dev.nonet.core.internal.variant.Symbols;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;

/**
 * Makes puzzles of other sizes and rules, each proved unique. An attempt is a function of the recipe, the seed and its
 * number alone, so attempts can be shared out among threads or machines in any way. For one thread at a time.
 *
 * <p>An attempt draws regions, fills a grid, draws cages, and takes givens away. A given stays if the proof that it can
 * go would take long, so a large puzzle may have a few to spare.
 */
public final class VariantGenerator {
    /** About a second, to find any grid under rules that all the puzzles share. */
    private static final SearchBudget FIRST_GRID = new SearchBudget(200, 12_000_000);

    /** Some hundredths of a second, for regions or cages that are cheap to draw again. */
    private static final SearchBudget LAYOUT = new SearchBudget(2000, 600_000);

    /** Some thousandths of a second, for one digit more or one given less. */
    private static final SearchBudget STEP = new SearchBudget(200, 30_000);

    private static final int MAX_CAGE_REDRAWS = 40;

    private final VariantRecipe recipe;
    private final long seed;
    private final int side;
    private final DigitSets digitSets;

    public VariantGenerator(VariantRecipe recipe, long seed) {
        this.recipe = recipe;
        this.seed = seed;
        side = recipe.rules().side();
        digitSets = new DigitSets(side);
    }

    /**
     * Looks for one grid that obeys the recipe's shared rules, for about a second at most.
     *
     * @throws IllegalArgumentException if there is none, or none was found
     */
    public static void checkPossible(VariantRecipe recipe) {
        Rules rules = recipe.jigsaw() ? recipe.rules().with(Boxes.NONE) : recipe.rules();
        int side = rules.side();
        Solutions found = new GridSearch(rules.constraints(), new DigitSets(side)).anyGrid(FIRST_GRID);
        if (found.grids().isEmpty()) {
            throw new IllegalArgumentException("no " + side + "x" + side + " grid "
                    + (found.overBudget() ? "was found that obeys " : "obeys ")
                    + String.join(", ", recipe.rules().names()) + "; leave a rule out");
        }
    }

    /**
     * Empty if this attempt misses the recipe.
     *
     * @throws CancellationException if the thread is interrupted, which it then stays
     */
    public Optional<GeneratedVariant> attempt(long number) {
        Dice dice = new Dice(seed, number);
        Optional<Rules> houses = recipe.jigsaw() ? withRegions(dice) : Optional.of(recipe.rules());
        Optional<byte[]> grid = houses.flatMap(
                rules -> RandomGrid.fill(searchFor(rules), recipe.jigsaw() ? LAYOUT : FIRST_GRID, STEP, dice));
        if (grid.isEmpty()) {
            return Optional.empty();
        }
        Optional<Rules> complete = recipe.killer() ? withCages(houses.orElseThrow(), grid.get(), dice) : houses;
        return complete.flatMap(rules -> dig(number, rules, grid.get(), dice));
    }

    /** Empty also if the regions have come out as boxes. */
    private Optional<Rules> withRegions(Dice dice) {
        return RandomRegions.draw(side, dice)
                .map(labels -> recipe.rules().with(Jigsaw.of(labels)))
                .filter(rules -> rules.find(Jigsaw.class).isPresent());
    }

    /** Redraws the cages wherever a second solution differs, until there is none. */
    private Optional<Rules> withCages(Rules houses, byte[] grid, Dice dice) {
        RandomCages cages = new RandomCages(side, grid, dice);
        for (int redraws = 0; redraws <= MAX_CAGE_REDRAWS; redraws++) {
            Rules rules = houses.with(Killer.of(cages.cages().stream()
                    .map(cells ->
                            Cage.of(Arrays.stream(cells).map(cell -> grid[cell]).sum(), cells))
                    .toList()));
            Solutions found = searchFor(rules).solve(new byte[grid.length], 2, LAYOUT);
            List<byte[]> grids = found.grids();
            if (found.overBudget()) {
                break;
            } else if (grids.size() == 1) {
                return Optional.of(rules);
            }
            cages.redrawAround(Arrays.mismatch(grids.get(0), grids.get(1)));
        }
        return Optional.empty();
    }

    private Optional<GeneratedVariant> dig(long number, Rules rules, byte[] grid, Dice dice) {
        GridSearch search = searchFor(rules);
        SinglesSolver singles = new SinglesSolver(search.constraints(), digitSets);
        ClueRange range = recipe.clues().orElse(new ClueRange(0, grid.length));
        int fewest = Math.max(range.fewest(), 0);
        int aim = recipe.clues().isEmpty() ? 0 : fewest + dice.roll(Math.min(range.most(), grid.length) - fewest + 1);
        boolean mustBeEasy = recipe.level().equals(Optional.of(VariantLevel.EASY));
        byte[] givens = grid.clone();
        int clues = givens.length;
        int[][] orbits = recipe.symmetry().orbits(side);
        dice.shuffle(orbits);
        for (int[] orbit : orbits) {
            Predicate<byte[]> stillSound =
                    mustBeEasy ? singles::solve : left -> recipe.killer() || isForced(search, left, orbit, grid);
            if (clues - orbit.length >= aim && tryWithout(givens, orbit, stillSound)) {
                clues -= orbit.length;
            }
        }
        VariantLevel level = singles.solve(givens) ? VariantLevel.EASY : VariantLevel.HARD;
        if (clues > range.most() || level != recipe.level().orElse(level)) {
            return Optional.empty();
        }
        VariantPuzzle puzzle = VariantPuzzle.of(rules, Symbols.text(givens));
        return Optional.of(new GeneratedVariant(number, puzzle, Symbols.text(grid), level));
    }

    /** Blanks the cells if the puzzle passes the test without them. */
    private static boolean tryWithout(byte[] givens, int[] cells, Predicate<byte[]> test) {
        byte[] left = givens.clone();
        for (int cell : cells) {
            left[cell] = 0;
        }
        boolean passes = test.test(left);
        if (passes) {
            System.arraycopy(left, 0, givens, 0, left.length);
        }
        return passes;
    }

    /** Whether it is proved that no solution differs from the grid in one of these cells. */
    private static boolean isForced(GridSearch search, byte[] givens, int[] cells, byte[] grid) {
        return Arrays.stream(cells)
                .allMatch(cell ->
                        search.solveWithout(givens, cell, grid[cell], STEP).isRefuted());
    }

    private GridSearch searchFor(Rules rules) {
        return new GridSearch(rules.constraints(), digitSets);
    }
}
