package dev.nonet.core.internal.propagate;

import dev.nonet.core.internal.variant.Constraints.Group;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The "rule of 45". Houses that share no cell have a known total. Take away the cages that lie mostly inside them: the
 * cells that are left inside, less the cells by which those cages stick out, make the difference.
 */
final class ImpliedSums {
    /** Sums of more cells than these strike too little to pay for their upkeep. */
    private static final int MAX_SIGNED = 6;

    private static final int MAX_DISTINCT = 8;

    private final Network network;
    private final DigitSets digitSets;

    /** Cages that share no cell, and the cells of each as a set. */
    private final List<Group> cages = new ArrayList<>();

    private final List<long[]> cageSets = new ArrayList<>();
    private final Set<KnownSum> known = new HashSet<>();
    private final List<Propagator> found = new ArrayList<>();

    private record KnownSum(BitSet cells, int total) {}

    ImpliedSums(Network network, List<Group> allCages, DigitSets digitSets) {
        this.network = network;
        this.digitSets = digitSets;
        long[] covered = new long[network.words];
        for (Group cage : allCages) {
            long[] set = CellBits.of(cage.cells(), network.words);
            known.add(new KnownSum(BitSet.valueOf(set), cage.sum()));
            if (CellBits.countCommon(set, covered) == 0) {
                CellBits.toggleAll(covered, set);
                cages.add(cage);
                cageSets.add(set);
            }
        }
    }

    /** From each run of houses that follow each other in the network's list and share no cell. Smallest first. */
    List<Propagator> find() {
        long[][] houses = new long[network.houses.length][];
        int[][] overlaps = new int[houses.length][cages.size()];
        for (int house = 0; house < houses.length; house++) {
            long[] set = CellBits.of(network.houses[house], network.words);
            houses[house] = set;
            Arrays.setAll(overlaps[house], cage -> CellBits.countCommon(set, cageSets.get(cage)));
            considerWholeCages(set, overlaps[house]);
        }
        for (int first = 0; first < houses.length; first++) {
            considerRuns(houses, overlaps, first);
        }
        found.sort(Comparator.comparingInt(sum -> sum.cells().length));
        return found;
    }

    /** What a house has outside the cages that lie wholly in it is a cage too. */
    private void considerWholeCages(long[] house, int[] overlaps) {
        long[] rest = house.clone();
        int total = DigitSets.sumUpTo(network.side);
        for (int cage = 0; cage < overlaps.length; cage++) {
            if (overlaps[cage] == cages.get(cage).cells().length) {
                CellBits.toggleAll(rest, cageSets.get(cage));
                total -= cages.get(cage).sum();
            }
        }
        consider(house, rest, total);
    }

    private void considerRuns(long[][] houses, int[][] overlaps, int first) {
        long[] area = new long[network.words];
        long[] rest = new long[network.words];
        // By cage: how many more of its cells the area can take in before it has most of them.
        int[] slack = new int[cages.size()];
        Arrays.setAll(slack, cage -> cages.get(cage).cells().length / 2);
        int total = 0;
        for (int last = first; last < houses.length && CellBits.countCommon(area, houses[last]) == 0; last++) {
            CellBits.toggleAll(area, houses[last]);
            CellBits.toggleAll(rest, houses[last]);
            total += DigitSets.sumUpTo(network.side);
            for (int cage = 0; cage < slack.length; cage++) {
                int before = slack[cage];
                slack[cage] -= overlaps[last][cage];
                if ((before ^ slack[cage]) < 0) {
                    CellBits.toggleAll(rest, cageSets.get(cage));
                    total -= cages.get(cage).sum();
                }
            }
            consider(area, rest, total);
        }
    }

    /** The cells of {@code rest} in the area, less those outside it, make the total. */
    private void consider(long[] area, long[] rest, int total) {
        int size = CellBits.countCommon(rest, rest);
        if (size > Math.max(MAX_DISTINCT, MAX_SIGNED)
                || (size == 0 && total == 0)
                || !known.add(new KnownSum(BitSet.valueOf(rest), Math.abs(total)))) {
            return;
        }
        long[] part = new long[rest.length];
        Arrays.setAll(part, word -> rest[word] & area[word]);
        int[] plus = CellBits.cells(part);
        CellBits.toggleAll(part, rest);
        int[] minus = CellBits.cells(part);
        if (minus.length == 0 && allDiffer(plus)) {
            found.add(new DistinctSum(plus, total, digitSets));
        } else if (plus.length == 0 && allDiffer(minus)) {
            found.add(new DistinctSum(minus, -total, digitSets));
        } else if (size <= MAX_SIGNED) {
            found.add(new SignedSum(plus, minus, total));
        }
    }

    private boolean allDiffer(int[] cells) {
        for (int one = 0; one < cells.length; one++) {
            for (int other = 0; other < one; other++) {
                if (!network.arePeers(cells[one], cells[other])) {
                    return false;
                }
            }
        }
        return cells.length <= network.side;
    }
}
