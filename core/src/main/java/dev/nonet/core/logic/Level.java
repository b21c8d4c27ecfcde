package dev.nonet.core.logic;

import java.util.Locale;

/** How hard a puzzle is for people, by its ER. */
public enum Level {
    EASY(0, 14),
    MEDIUM(15, 24),
    HARD(25, 49),
    DIABOLICAL(50, Integer.MAX_VALUE);

    private final int lowest;
    private final int highest;

    Level(int lowest, int highest) {
        this.lowest = lowest;
        this.highest = highest;
    }

    /** The level of an ER in tenths. */
    public static Level of(int er) {
        for (Level level : values()) {
            if (er >= level.lowest && er <= level.highest) {
                return level;
            }
        }
        throw new IllegalArgumentException(er + " is not a rating");
    }

    /** The lowest ER of this level, in tenths. */
    public int lowest() {
        return lowest;
    }

    /** The highest ER of this level, in tenths; {@link Integer#MAX_VALUE} for the last. */
    public int highest() {
        return highest;
    }

    /** The name used in output and options, such as {@code easy}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
