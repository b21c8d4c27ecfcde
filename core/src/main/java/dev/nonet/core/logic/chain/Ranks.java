package dev.nonet.core.logic.chain;

/**
 * Rates proofs and puts them in the scale's order of preference. A rank is one number, and the lowest wins:
 *
 * <pre>
 * | rating: 13 bits | complexity: 24 | tie key: 3 | order of discovery: 23 |
 * </pre>
 */
final class Ranks {
    static final long WORST = Long.MAX_VALUE;

    private static final int DISCOVERY_BITS = 23;
    private static final int COMPLEXITY_SHIFT = DISCOVERY_BITS + 3;
    private static final int RATING_SHIFT = COMPLEXITY_SHIFT + 24;
    private static final int MOST_COMPLEX = (1 << 24) - 1;

    private Ranks() {}

    /** A tenth for each of 4, 6, 8, 12, 16, 24, 32, ... that the complexity less two exceeds. */
    static int lengthBonus(int complexity) {
        int bonus = 0;
        for (int bar = 4; complexity - 2 > bar; bonus++) {
            bar = bonus % 2 == 0 ? bar * 3 / 2 : bar * 4 / 3;
        }
        return bonus;
    }

    /** The rank among proofs of one base rating. */
    static long of(int complexity, int tieKey, int discovery) {
        return (long) Math.min(complexity, MOST_COMPLEX) << COMPLEXITY_SHIFT
                | (long) tieKey << DISCOVERY_BITS
                | discovery;
    }

    /**
     * What to add to a rank when proofs of different base ratings compete. The scale adds tenths as doubles and
     * compares the sums exactly, so 6.6 + 0.6 beats 7.0 + 0.2 by a rounding error, and that error is kept here.
     */
    static long ratingPart(int baseRating, int complexity) {
        int bonus = lengthBonus(complexity);
        double added = 0;
        for (int i = 0; i < bonus; i++) {
            added += 0.1;
        }
        double exact = (baseRating + bonus) / 10.0;
        long error = Math.round((baseRating / 10.0 + added - exact) / Math.ulp(exact));
        return (32L * (baseRating + bonus) + error) << RATING_SHIFT;
    }

    static int complexity(long rank) {
        return (int) (rank >>> COMPLEXITY_SHIFT) & MOST_COMPLEX;
    }
}
