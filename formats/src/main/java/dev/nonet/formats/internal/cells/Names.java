package dev.nonet.formats.internal.cells;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What the name of a column, a key or an element says about its values. Case and punctuation do not count. */
public final class Names {
    /** The {@link #puzzleRank} of {@code puzzle}, and that of the likes of {@code grid}. */
    public static final int PLAIN_PUZZLE_NAME = 3;

    public static final int PUZZLE_NAME = 2;

    /** The {@link #solutionRank} of {@code solution}. */
    public static final int PLAIN_SOLUTION_NAME = 2;

    private static final Set<String> PUZZLE = Set.of("puzzle", "puzzles", "quiz", "quizzes");
    private static final Set<String> PUZZLE_TOO =
            setOf("sudoku sudokus question problem grid board givens input mission unsolved initial original data "
                    + "value values cells prompt");
    private static final Set<String> SOLUTION =
            setOf("solution solutions answer answers solved output outputs target targets ideal lösung solución");
    private static final List<String> NAME = List.of("name", "puzzlename", "title", "label");

    private Names() {}

    /** The words of a list that is set apart by spaces. */
    public static Set<String> setOf(String words) {
        return Set.of(words.split(" ", -1));
    }

    /** 3 for {@code puzzle}, 2 for the likes of {@code grid}, 1 for a name with such a word in it, otherwise 0. */
    public static int puzzleRank(String name) {
        List<String> words = words(name);
        if (!Collections.disjoint(SOLUTION, words)) {
            return 0;
        } else if (words.size() == 1) {
            return PUZZLE.contains(words.get(0))
                    ? PLAIN_PUZZLE_NAME
                    : PUZZLE_TOO.contains(words.get(0)) ? PUZZLE_NAME : 0;
        }
        return Collections.disjoint(PUZZLE, words) && Collections.disjoint(PUZZLE_TOO, words) ? 0 : 1;
    }

    /** 2 for {@code solution} or {@code answer}, 1 for a name with such a word in it, otherwise 0. */
    public static int solutionRank(String name) {
        List<String> words = words(name);
        return Collections.disjoint(SOLUTION, words) ? 0 : words.size() == 1 ? PLAIN_SOLUTION_NAME : 1;
    }

    /** Highest for {@code name}, and 0 for what does not name a record. */
    public static int nameRank(String name) {
        int place = NAME.indexOf(joined(name));
        return place < 0 ? 0 : NAME.size() - place;
    }

    /** What the names of a series, such as {@code puzzle1} and {@code puzzle2}, have in common. */
    public static String withoutDigits(String name) {
        StringBuilder letters = new StringBuilder();
        name.chars().filter(symbol -> !Character.isDigit(symbol)).forEach(letters::appendCodePoint);
        return letters.toString();
    }

    /** The name of an own column that the file gives none, by its place from 0. */
    public static String unnamed(int column) {
        return "field_" + (column + 1);
    }

    /** The {@link #words} run together, so that {@code box_rows} and {@code boxRows} are one name. */
    public static String joined(String name) {
        return String.join("", words(name));
    }

    /** Runs of letters and runs of digits, in lower case. A capital after a small letter starts a word. */
    public static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (int start = 0, end = 0; start < text.length(); start = Math.max(end, start + 1)) {
            end = start;
            while (end < text.length()
                    && Character.isLetterOrDigit(text.charAt(end))
                    && (end == start || continues(text.charAt(end - 1), text.charAt(end)))) {
                end++;
            }
            if (end > start) {
                words.add(text.substring(start, end).toLowerCase(Locale.ROOT));
            }
        }
        return words;
    }

    private static boolean continues(char before, char next) {
        return Character.isDigit(before) == Character.isDigit(next)
                && !(Character.isLowerCase(before) && Character.isUpperCase(next));
    }
}
