package dev.nonet.formats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Three puzzles, and ways to write them down. */
public final class SampleFiles {
    public static final String A = "63..7.2.........4..7.5.4......1......2..85...49.6..8..2.3........1.63...58......4";
    public static final String B = "..9.2..........4.16......2..6...1.7448....5..3...7..6.2...5.....3..9.6.7..48....9";
    public static final String C = "..28...9....3.6..83.4...1.......39.18..5.9...1..7........97......3.....54.6..5..9";

    /** The solution of A. */
    public static final String S = "634871259915326748872594136358149627126785493497632815263458971741963582589217364";

    /** A with 1 and 9 eliminated from each blank cell. */
    public static final String MARKS = A.chars()
            .mapToObj(cell -> cell == '.' ? ".2345678." : "123456789".replaceAll("[^" + (char) cell + "]", "."))
            .collect(Collectors.joining());

    private SampleFiles() {}

    public static String zeros(String puzzle) {
        return puzzle.replace('.', '0');
    }

    public static List<String> rows(String puzzle) {
        return new ArrayList<>(IntStream.range(0, 9)
                .mapToObj(row -> puzzle.substring(9 * row, 9 * row + 9))
                .toList());
    }

    /** Nine lines, each ended. */
    public static String grid(String puzzle) {
        return grid(puzzle, row -> row);
    }

    public static String grid(String puzzle, UnaryOperator<String> style) {
        return rows(puzzle).stream().map(row -> style.apply(row) + "\n").collect(Collectors.joining());
    }

    /** A line between the bands. */
    public static String banded(String grid, String between) {
        List<String> lines = new ArrayList<>(grid.lines().toList());
        lines.add(6, between);
        lines.add(3, between);
        return String.join("\n", lines) + "\n";
    }

    /** The cells joined by a separator, with the given text for each blank. */
    public static String cells(String cells, String separator, String blank) {
        return Arrays.stream(cells.split(""))
                .map(cell -> cell.equals(".") ? blank : cell)
                .collect(Collectors.joining(separator));
    }

    public static String boxed(String row) {
        return row.substring(0, 3) + "|" + row.substring(3, 6) + "|" + row.substring(6);
    }

    /** Nine arrays in an array. */
    public static String nested(String puzzle, String blank) {
        return rows(puzzle).stream()
                .map(row -> "[" + cells(row, ",", blank) + "]")
                .collect(Collectors.joining(",", "[", "]"));
    }
}
