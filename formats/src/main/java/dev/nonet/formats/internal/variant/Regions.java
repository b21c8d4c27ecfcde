package dev.nonet.formats.internal.variant;

import dev.nonet.core.variant.Cage;
import dev.nonet.core.variant.Jigsaw;
import dev.nonet.core.variant.Killer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Maps with a label for each cell, which say what region or cage it is in. */
public final class Regions {
    private static final LazyPattern SUM = new LazyPattern("\\d{1,3}");

    private Regions() {}

    /**
     * Whether the labels lie in patches. Connected regions have nearly as many equal neighbours as there are cells;
     * a solution has none, however it is spoiled.
     */
    public static boolean arePatches(List<String> labels, int side) {
        Collection<List<Integer>> groups = groups(labels);
        return 2 * equalNeighbours(labels, side) >= labels.size()
                && groups.size() >= side
                && groups.stream().allMatch(group -> group.size() < 2 * side);
    }

    /** Whether the cells could be labels of regions or cages: none is blank, and unlike a solution's they touch. */
    public static boolean areLabels(List<String> cells, int side) {
        return cells.stream().allMatch(cell -> Character.isLetterOrDigit(cell.charAt(0)))
                && groups(cells).stream().allMatch(group -> group.size() <= side)
                && equalNeighbours(cells, side) >= side;
    }

    private static int equalNeighbours(List<String> labels, int side) {
        int equal = 0;
        for (int cell = 1; cell < labels.size(); cell++) {
            equal += cell % side > 0 && labels.get(cell).equals(labels.get(cell - 1)) ? 1 : 0;
            equal += cell >= side && labels.get(cell).equals(labels.get(cell - side)) ? 1 : 0;
        }
        return equal;
    }

    public static Jigsaw jigsaw(List<?> labels) {
        return Jigsaw.of(labels.stream().mapToInt(labels::indexOf).toArray());
    }

    /** A cage's sum, which in a large grid may have three digits; negative for any other text. */
    static int sum(String text) {
        return SUM.matcher(text).matches() ? Integer.parseInt(text) : -1;
    }

    /** The cells of each label, in the order of their first cells. */
    static Collection<List<Integer>> groups(List<?> labels) {
        Map<Object, List<Integer>> groups = new LinkedHashMap<>();
        for (int cell = 0; cell < labels.size(); cell++) {
            groups.computeIfAbsent(labels.get(cell), label -> new ArrayList<>()).add(cell);
        }
        return groups.values();
    }

    /** @param sums for each cell; a cage has its sum in one of its cells or in each, and is no cage without one */
    static Killer cages(List<?> labels, int[] sums) {
        List<Cage> cages = new ArrayList<>();
        for (List<Integer> cells : groups(labels)) {
            int[] stated = cells.stream()
                    .mapToInt(cell -> sums[cell])
                    .filter(sum -> sum > 0)
                    .distinct()
                    .toArray();
            if (stated.length > 1) {
                throw new IllegalArgumentException("a cage has the sums " + stated[0] + " and " + stated[1]);
            } else if (stated.length == 1) {
                cages.add(new Cage(stated[0], cells));
            }
        }
        return Killer.of(cages);
    }
}
