package dev.nonet.formats.internal.variant;

import dev.nonet.core.variant.Boxes;
import dev.nonet.core.variant.Diagonal;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A game ID of Simon Tatham's Solo, such as {@code 2x3:1a2_6b5...}. Before the colon stand the boxes, or the side and
 * {@code j} for a jigsaw, with {@code x} for diagonals and {@code k} for a killer. After it stand the givens, the walls
 * of the regions, the walls of the cages and their sums.
 */
final class SoloId implements VariantForm {
    private static final LazyPattern FORM = new LazyPattern("(?<![\\w:])(\\d{1,2})(?:x(\\d{1,2})|(?=j))"
            + "((?:[jxka]|r[24]|md?[248]|d[a-z]){0,6}+)(?::|%3A)(\\d{0,2}+[a-z_][\\da-z_]*+(?:,[\\da-z_]++){0,3}+)");
    private static final LazyPattern DIFFICULTY = new LazyPattern("d[a-z]");
    private static final LazyPattern RUN_OR_NUMBER = new LazyPattern("[a-z]|\\d{1,3}");

    /** The open edges that a {@code z} stands for. Solo writes the first, and some versions read the second. */
    private static final int[] LONGEST_RUNS = {25, 26};

    @Override
    public String name() {
        return "Solo game ID";
    }

    @Override
    public Optional<MatchResult> find(String text) {
        return text.indexOf(':') < 0 && !text.contains("%3A")
                ? Optional.empty()
                : FORM.find(text).filter(found -> !isTitle(found.group(4)));
    }

    /** Such as {@code 4x4:easy}. */
    private static boolean isTitle(String description) {
        return description.chars().allMatch(symbol -> symbol >= 'a' && symbol < 'z');
    }

    @Override
    public VariantPuzzle read(MatchResult found) {
        String flags = DIFFICULTY.matcher(found.group(3)).replaceAll("");
        int rows = Integer.parseInt(found.group(1));
        int columns = found.group(2) == null ? 1 : Integer.parseInt(found.group(2));
        int side = rows * columns;
        boolean jigsaw = flags.contains("j") || columns == 1;
        boolean killer = flags.contains("k");
        String[] parts = found.group(4).split(",", -1);
        int needed = 1 + (jigsaw ? 1 : 0) + (killer ? 2 : 0);
        if (parts.length < needed) {
            throw new IllegalArgumentException(parts.length + " parts where " + needed + " are needed");
        }
        Rules rules = Rules.of(side);
        rules = rules.with(jigsaw ? Regions.jigsaw(enclosed(parts[1], side)) : Boxes.of(rows, columns));
        rules = flags.contains("x") ? rules.with(Diagonal.BOTH) : rules;
        if (killer) {
            rules = rules.with(Regions.cages(enclosed(parts[needed - 2], side), numbers(parts[needed - 1], side)));
        }
        List<String> givens = Arrays.stream(numbers(parts[0], side))
                .mapToObj(number -> number == 0 ? "." : Integer.toString(number))
                .toList();
        return VariantForm.withGivens(rules, givens);
    }

    /** A number for each cell. A letter skips from 1 to 26 cells. */
    private static int[] numbers(String text, int side) {
        int[] numbers = new int[side * side];
        int cell = 0;
        for (Matcher item = RUN_OR_NUMBER.matcher(text); item.find(); ) {
            char first = text.charAt(item.start());
            if (first < 'a' && cell < numbers.length) {
                numbers[cell] = Integer.parseInt(item.group());
            }
            cell += first < 'a' ? 1 : first - 'a' + 1;
        }
        if (cell != numbers.length) {
            throw new IllegalArgumentException(cell + " cells where " + numbers.length + " are needed");
        }
        return numbers;
    }

    /** A label for each cell, which is the same where no wall parts two cells. */
    private static List<Integer> enclosed(String walls, int side) {
        int across = side * (side - 1);
        List<Integer> labels = IntStream.range(0, side * side).boxed().collect(Collectors.toList());
        openEdges(walls, 2 * across).stream().forEach(edge -> {
            int line = edge % across / (side - 1);
            int step = edge % (side - 1);
            int cell = edge < across ? line * side + step : step * side + line;
            Collections.replaceAll(labels, labels.get(cell + (edge < across ? 1 : side)), labels.get(cell));
        });
        return labels;
    }

    /** A letter is so many open edges and a wall, and {@code _} a wall alone. One more wall ends the list. */
    private static BitSet openEdges(String walls, int edges) {
        for (int longest : LONGEST_RUNS) {
            BitSet open = new BitSet();
            int edge = 0;
            for (int at = 0; at < walls.length() && edge <= edges + 1; at++) {
                char symbol = walls.charAt(at);
                int run = symbol == 'z' ? longest : Math.max(0, symbol - 'a' + 1);
                open.set(edge, edge + run);
                edge += symbol == 'z' ? run : run + 1;
            }
            if (edge == edges + 1 && open.length() <= edges) {
                return open;
            }
        }
        throw new IllegalArgumentException("the walls do not fit the grid");
    }
}
