package dev.nonet.formats.internal.variant;

import dev.nonet.core.variant.EvenOdd;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * puzzlekit's text: a line with the size, such as {@code 9 9}, and a grid of cells set apart by spaces. The grid may have
 * {@code E} and {@code O} for even and odd. A second grid labels jigsaw regions, or cages whose sums the first holds.
 */
final class SizedGrids implements VariantForm {
    private static final LazyPattern FORM =
            new LazyPattern("\\A\\s*+(\\d{1,2}) \\1 *+\\R((?:\\s*+[\\w.-]{1,3}+[ \\t])[\\w\\s.\\[\\]-]++)\\z");
    private static final int SAMURAI_SIDE = 21;

    @Override
    public String name() {
        return "sized grids";
    }

    @Override
    public Optional<MatchResult> find(String text) {
        return text.indexOf('\n') < 0 ? Optional.empty() : FORM.find(text);
    }

    @Override
    public VariantPuzzle read(MatchResult found) {
        int side = Integer.parseInt(found.group(1));
        List<String> cells = cells(found.group(2), side);
        List<String> first = cells.subList(0, side * side);
        List<String> second = cells.subList(side * side, cells.size());
        if (side == SAMURAI_SIDE && first.stream().allMatch(cell -> Alphabet.number(cell) <= CLASSIC_SIDE)) {
            throw VariantForm.unsupported(List.of("samurai"));
        }
        Rules rules = Rules.of(side);
        if (!second.isEmpty() && !second.equals(first)) {
            int[] numbers = first.stream().mapToInt(Regions::sum).toArray();
            boolean jigsaw = Regions.groups(second).size() == side
                    && Regions.arePatches(second, side)
                    && Arrays.stream(numbers).allMatch(number -> number <= side);
            return jigsaw
                    ? VariantForm.withGivens(rules.with(Regions.jigsaw(second)), first)
                    : killer(rules, second, numbers);
        } else if (side <= CLASSIC_SIDE && first.stream().anyMatch(SizedGrids::isParity)) {
            String marks =
                    first.stream().map(cell -> isParity(cell) ? cell : ".").collect(Collectors.joining());
            List<String> givens = first.stream()
                    .map(cell -> isParity(cell) || cell.matches("[.0]") ? "-" : cell)
                    .toList();
            return VariantForm.withGivens(rules.with(EvenOdd.of(marks)), givens);
        }
        return VariantForm.withGivens(rules, first);
    }

    private static VariantPuzzle killer(Rules rules, List<String> labels, int[] sums) {
        Rules caged = rules.with(Regions.cages(labels, sums));
        if (caged.cages().size()
                < labels.stream()
                        .filter(label -> !label.matches("[-.0]"))
                        .distinct()
                        .count()) {
            throw new IllegalArgumentException("the second grid is neither " + rules.side()
                    + " jigsaw regions nor cages that each have a sum in the first");
        }
        return VariantForm.withoutGivens(caged);
    }

    private static boolean isParity(String cell) {
        return cell.equals("E") || cell.equals("O");
    }

    /** Of one grid or two. A heading in brackets is left out. */
    private static List<String> cells(String text, int side) {
        List<String> cells = new ArrayList<>();
        int rows = 0;
        for (String line : text.lines().toList()) {
            List<String> row = Stream.of(line.replace('\t', ' ').split(" "))
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            if (row.size() == side) {
                cells.addAll(row);
                rows++;
            } else if (!line.isBlank() && !line.startsWith("[")) {
                throw new IllegalArgumentException(
                        "row " + (rows + 1) + " has " + row.size() + " cells where " + side + " are needed");
            }
        }
        if (rows == 0 || (rows != side && rows != 2 * side)) {
            throw new IllegalArgumentException(rows + " rows where " + side + " or " + 2 * side + " are needed");
        }
        return cells;
    }
}
