package dev.nonet.formats.internal.collect;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;

/** Finds the columns that the user named, and remembers whether the file had them anywhere. */
public final class ChosenColumns {
    private static final int MOST_LISTED = 20;

    /** From the closest match to the loosest. A nested key is also found by its last part. */
    private static final List<BiPredicate<String, String>> MATCHES = List.of(
            String::equals,
            String::equalsIgnoreCase,
            (name, wanted) -> name.toLowerCase(Locale.ROOT).endsWith("." + wanted.toLowerCase(Locale.ROOT)));

    private final Set<String> found = new HashSet<>();
    private final Set<String> seen = new LinkedHashSet<>();

    private final UserChoices choices;

    ChosenColumns(UserChoices choices) {
        this.choices = choices;
    }

    /** The place of the name that was chosen for the puzzles, or -1. */
    public int puzzles(List<String> names) {
        return find(choices.puzzleColumn(), names);
    }

    /** The place of the name that was chosen for the solutions, or -1. */
    public int solutions(List<String> names) {
        return find(choices.solutionColumn(), names);
    }

    private int find(Optional<String> wanted, List<String> names) {
        if (wanted.isEmpty()) {
            return -1;
        }
        for (BiPredicate<String, String> match : MATCHES) {
            for (int place = 0; place < names.size(); place++) {
                if (match.test(names.get(place), wanted.get())) {
                    found.add(wanted.get());
                    return place;
                }
            }
        }
        for (int place = 0; place < names.size() && seen.size() < MOST_LISTED; place++) {
            if (!names.get(place).isEmpty()) {
                seen.add(Ellipsis.shorten(names.get(place)));
            }
        }
        return -1;
    }

    /** Refuses a file that has columns, but not this one. Says whether the name was found. */
    public boolean require(String wanted) throws Refusal {
        if (!found.contains(wanted) && !seen.isEmpty()) {
            throw new Refusal("there is no column or key '" + wanted + "'; the file has " + String.join(", ", seen));
        }
        return found.contains(wanted);
    }
}
