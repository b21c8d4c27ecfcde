package dev.nonet.formats.results;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** Extra, slower work on each puzzle. */
public enum Analysis {
    RATING,
    CANONICAL;

    /**
     * Reads names joined by commas, plus signs or spaces, in any order and letter case.
     *
     * @throws IllegalArgumentException naming a word that is no analysis
     */
    public static Set<Analysis> parseAll(String names) {
        Set<Analysis> analyses = EnumSet.noneOf(Analysis.class);
        for (String name : names.toLowerCase(Locale.ROOT)
                .replace('+', ',')
                .replace(' ', ',')
                .split(",", -1)) {
            switch (name) {
                case "rating" -> analyses.add(RATING);
                case "canonical" -> analyses.add(CANONICAL);
                case "" -> {}
                default ->
                    throw new IllegalArgumentException("'" + name + "' is not an analysis; use rating or canonical");
            }
        }
        return Collections.unmodifiableSet(analyses);
    }

    /** The inverse of {@link #parseAll}, in a fixed order: {@code rating+canonical}. */
    public static String join(Set<Analysis> analyses) {
        return String.join(
                "+", analyses.stream().sorted().map(Analysis::toString).toList());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
