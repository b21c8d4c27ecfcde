package dev.nonet.core.generate;

import dev.nonet.core.Cells;
import dev.nonet.core.logic.Level;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What kind of puzzle to make. The constructor refuses, with the reason, a recipe that is known to be impossible.
 *
 * @param clues the exact number of givens; if absent, as few as the digging leaves
 * @param minimal whether every single given must be needed
 */
public record Recipe(Symmetry symmetry, OptionalInt clues, boolean minimal, Optional<RatingRange> ratings) {
    /** Random minimal puzzles of any difficulty. */
    public static final Recipe ANY = new Recipe(Symmetry.NONE, OptionalInt.empty(), true, Optional.empty());

    private static final int FEWEST_CLUES = 17;
    private static final int MOST_CLUES_KNOWN_MINIMAL = 40;

    /** Fewer empty cells always leave one of them alone in a house. */
    private static final int FEWEST_HOLES_WITHOUT_FULL_HOUSE = 4;

    public Recipe {
        if (clues.isPresent()) {
            checkClues(clues.getAsInt(), symmetry, minimal);
            if (ratings.isPresent()) {
                checkRatings(Cells.COUNT - clues.getAsInt(), ratings.get());
            }
        }
    }

    /** Puzzles of this level that look like a newspaper's. */
    public static Recipe of(Level level) {
        return new Recipe(Symmetry.ROTATE180, OptionalInt.empty(), false, Optional.of(RatingRange.of(level)));
    }

    private static void checkClues(int clues, Symmetry symmetry, boolean minimal) {
        if (clues < FEWEST_CLUES) {
            throw new IllegalArgumentException(
                    "no puzzle with fewer than 17 clues (more than 64 holes) has exactly one solution");
        } else if (clues > Cells.COUNT) {
            throw new IllegalArgumentException("a grid has only 81 cells");
        } else if (minimal && clues > MOST_CLUES_KNOWN_MINIMAL) {
            throw new IllegalArgumentException("no minimal puzzle with more than 40 clues is known");
        } else if (!symmetry.fits(clues)) {
            throw new IllegalArgumentException("no pattern with the symmetry " + symmetry + " has " + clues + " clues");
        }
    }

    private static void checkRatings(int holes, RatingRange ratings) {
        if (holes == 0 ? ratings.lowest() > 0 : holes < FEWEST_HOLES_WITHOUT_FULL_HOUSE && ratings.lowest() > 10) {
            throw new IllegalArgumentException("a puzzle with " + holes + " holes cannot be that hard");
        }
    }
}
