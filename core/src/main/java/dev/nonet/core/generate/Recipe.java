package dev.nonet.core.generate;

import dev.nonet.core.Cells;
import dev.nonet.core.logic.Level;
import dev.nonet.core.logic.step.Technique;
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

    static final int FEWEST_CLUES = 17;
    private static final int MOST_CLUES_KNOWN_MINIMAL = 40;

    /** Fewer empty cells always leave one of them alone in a house. */
    private static final int FEWEST_HOLES_WITHOUT_FULL_HOUSE = 4;

    public Recipe {
        if (clues.isPresent()) {
            Optional<String> objection = objectionTo(clues.getAsInt(), symmetry, minimal, ratings);
            if (objection.isPresent()) {
                throw new IllegalArgumentException(objection.get());
            }
        }
    }

    /** Puzzles of this level that look like a newspaper's. */
    public static Recipe of(Level level) {
        return new Recipe(Symmetry.ROTATE180, OptionalInt.empty(), false, Optional.of(RatingRange.of(level)));
    }

    /** Why no such puzzle has this many givens, if that is known. */
    static Optional<String> objectionTo(int clues, Symmetry symmetry, boolean minimal, Optional<RatingRange> ratings) {
        int holes = Cells.COUNT - clues;
        int lowest = ratings.map(RatingRange::lowest).orElse(0);
        if (clues < FEWEST_CLUES) {
            return Optional.of("no puzzle with fewer than 17 clues (more than 64 holes) has exactly one solution");
        } else if (clues > Cells.COUNT) {
            return Optional.of("a grid has only 81 cells");
        } else if (minimal && clues > MOST_CLUES_KNOWN_MINIMAL) {
            return Optional.of("no minimal puzzle with more than 40 clues is known");
        } else if (!symmetry.fits(clues)) {
            return Optional.of("no pattern with the symmetry " + symmetry + " has " + clues + " clues");
        } else if (holes == 0
                ? lowest > 0
                : holes < FEWEST_HOLES_WITHOUT_FULL_HOUSE && lowest > Technique.FULL_HOUSE.baseRating()) {
            return Optional.of("a puzzle with " + holes + " holes cannot be that hard");
        }
        return Optional.empty();
    }
}
