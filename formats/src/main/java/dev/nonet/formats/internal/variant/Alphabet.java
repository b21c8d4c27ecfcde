package dev.nonet.formats.internal.variant;

import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The symbols of a grid of any size: numbers, {@code 1-9A-P}, {@code 0-9A-F} or letters alone. A grid has one kind of
 * blank, so that a slip is reported and never read as a missing clue.
 */
public final class Alphabet {
    private static final int NO_VALUE = -1;
    private static final int HIGHEST_DIGIT = 9;
    private static final int MOST_QUOTED = 12;

    private static final String[] ASCII =
            IntStream.range(0, 128).mapToObj(Character::toString).toArray(String[]::new);

    private Alphabet() {}

    /**
     * One character a cell, as {@link VariantPuzzle#of} takes them.
     *
     * @throws IllegalArgumentException naming the first cell that is neither a value nor the blank
     */
    public static String spell(List<String> cells, int side) {
        boolean lettersAlone = cells.stream().noneMatch(cell -> number(cell) > 0);
        int[] values =
                cells.stream().mapToInt(cell -> value(cell, lettersAlone, side)).toArray();
        String mark = commonestMark(cells, values);
        boolean fromZero = side > HIGHEST_DIGIT && countsFromZero(values, side, !mark.isEmpty());
        StringBuilder spelt = new StringBuilder(values.length);
        for (int cell = 0; cell < values.length; cell++) {
            int value = values[cell];
            boolean fits = value == NO_VALUE
                    ? cells.get(cell).equals(mark)
                    : value <= side && (value > 0 || fromZero || mark.isEmpty());
            if (!fits) {
                String text = cells.get(cell);
                throw new IllegalArgumentException("'" + text.substring(0, Math.min(text.length(), MOST_QUOTED))
                        + "' at r" + (cell / side + 1) + "c" + (cell % side + 1) + " is neither a value of a " + side
                        + "x" + side + " grid nor its blank");
            }
            spelt.append(VariantPuzzle.symbol(value == NO_VALUE ? 0 : fromZero ? value + 1 : value));
        }
        return spelt.toString();
    }

    public static List<String> characters(String text) {
        String[] cells = new String[text.length()];
        Arrays.setAll(cells, at -> character(text.charAt(at)));
        return Arrays.asList(cells);
    }

    /** Most cells are one character, so their strings are shared. */
    public static String character(char symbol) {
        return symbol < ASCII.length ? ASCII[symbol] : String.valueOf(symbol);
    }

    /** The side of a grid of so many cells, or 0 if there is none that could be judged. */
    public static int side(int cells) {
        int side = (int) Math.round(Math.sqrt(cells));
        return side * side == cells && side >= Rules.MIN_SIDE && side <= Rules.MAX_SIDE ? side : 0;
    }

    /** The value of one or two digits; negative for any other text. */
    static int number(String text) {
        int number = text.isEmpty() || text.length() > 2 ? NO_VALUE : 0;
        for (int at = 0; number != NO_VALUE && at < text.length(); at++) {
            char symbol = text.charAt(at);
            number = symbol >= '0' && symbol <= '9' ? 10 * number + symbol - '0' : NO_VALUE;
        }
        return number;
    }

    /** An {@code x} is a blank wherever it is too high to be a value. */
    private static int value(String cell, boolean lettersAlone, int side) {
        char letter = cell.length() == 1 ? Character.toUpperCase(cell.charAt(0)) : 0;
        if (letter < 'A' || letter > 'Z') {
            return number(cell);
        }
        int value = letter - 'A' + 1 + (lettersAlone ? 0 : HIGHEST_DIGIT);
        return letter == 'X' && value > side ? NO_VALUE : value;
    }

    /** Empty unless a mark is commoner than the zeros that could be blanks, or they are few enough to be values. */
    private static String commonestMark(List<String> cells, int[] values) {
        Map<String, Integer> counts = new TreeMap<>();
        int zeros = 0;
        for (int cell = 0; cell < values.length; cell++) {
            String text = cells.get(cell);
            zeros += values[cell] == 0 ? 1 : 0;
            if (values[cell] == NO_VALUE && (text.length() == 1 || text.matches("-1|\\.\\.|--|__"))) {
                counts.merge(text, 1, Integer::sum);
            }
        }
        int toBeat = zeros * zeros > values.length ? zeros : 0;
        return counts.entrySet().stream()
                .filter(count -> count.getValue() > toBeat)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
    }

    /** Zero is a value in a large grid that lacks its highest one, if something else is blank or no row has two. */
    private static boolean countsFromZero(int[] values, int side, boolean otherBlank) {
        int[] zeroRows = IntStream.range(0, values.length)
                .filter(cell -> values[cell] == 0)
                .map(cell -> cell / side)
                .toArray();
        return zeroRows.length > 0
                && Arrays.stream(values).noneMatch(value -> value == side)
                && (otherBlank || Arrays.stream(zeroRows).distinct().count() == zeroRows.length);
    }
}
