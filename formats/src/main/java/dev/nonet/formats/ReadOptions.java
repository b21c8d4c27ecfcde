package dev.nonet.formats;

import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.collect.Ellipsis;
import dev.nonet.formats.internal.collect.Limits;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the user says about a file, where the file leaves a doubt. Immutable; equal options give equal readings. */
public final class ReadOptions {
    private static final String PUZZLE_COLUMN = "puzzle_column";
    private static final String SOLUTION_COLUMN = "solution_column";
    private static final String RULES = "rules";

    /** The keys of {@link #of} and {@link #asMap}. */
    public static final List<String> NAMES = List.of(PUZZLE_COLUMN, SOLUTION_COLUMN, RULES);

    public static final ReadOptions NONE = new ReadOptions(new TreeMap<>());

    private final Map<String, String> values;

    private ReadOptions(SortedMap<String, String> values) {
        this.values = Collections.unmodifiableSortedMap(values);
    }

    /**
     * A key may have a hyphen for its underscore. A blank value leaves its option unset.
     *
     * @throws IllegalArgumentException naming the key or value that is wrong
     */
    public static ReadOptions of(Map<String, String> options) {
        SortedMap<String, String> values = new TreeMap<>();
        options.forEach((key, text) -> {
            String name = key.strip().replace('-', '_');
            if (!NAMES.contains(name)) {
                throw new IllegalArgumentException(
                        "'" + Ellipsis.shorten(key) + "' is no reading option; they are " + String.join(", ", NAMES));
            }
            String value = name.equals(RULES) ? rules(text) : column(name, text);
            if (!value.isEmpty() && !value.equals(values.computeIfAbsent(name, unset -> value))) {
                throw new IllegalArgumentException(name + " is given twice");
            }
        });
        String puzzles = values.get(PUZZLE_COLUMN);
        if (puzzles != null && puzzles.equals(values.get(SOLUTION_COLUMN))) {
            throw new IllegalArgumentException(
                    PUZZLE_COLUMN + " and " + SOLUTION_COLUMN + " both name '" + puzzles + "'");
        }
        return new ReadOptions(values);
    }

    private static String column(String option, String text) {
        if (text.length() > Limits.NAME_LENGTH) {
            throw new IllegalArgumentException(option + " has more than " + Limits.NAME_LENGTH + " characters");
        }
        return text.strip();
    }

    private static String rules(String text) {
        Rules.checkNames(text);
        return Arrays.stream(text.toLowerCase(Locale.ROOT).split(","))
                .map(String::strip)
                .filter(rule -> !rule.isEmpty())
                .distinct()
                .sorted()
                .collect(Collectors.joining(","));
    }

    /** The column or key that holds the puzzles. */
    public Optional<String> puzzleColumn() {
        return Optional.ofNullable(values.get(PUZZLE_COLUMN));
    }

    /** The column or key that holds the solutions to check. */
    public Optional<String> solutionColumn() {
        return Optional.ofNullable(values.get(SOLUTION_COLUMN));
    }

    /** Rules that the file does not state, as {@link Rules#with(String)} takes them; empty for none. */
    public String rules() {
        return values.getOrDefault(RULES, "");
    }

    /** The options that are set, sorted by key and each in its one spelling; {@link #of} reads them back. */
    public Map<String, String> asMap() {
        return values;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReadOptions that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
