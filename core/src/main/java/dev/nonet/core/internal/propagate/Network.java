package dev.nonet.core.internal.propagate;

import dev.nonet.core.internal.variant.Constraints;
import dev.nonet.core.internal.variant.Constraints.Group;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Constraints made ready for the search, once for all the puzzles that share them. For one thread at a time.
 *
 * <p>One bit of a long stands for a house, or for a run of houses if there are more than 64. Propagators have a long of
 * their own. So two ORs note all that has to look at a changed cell again.
 */
final class Network {
    final int side;
    final int cells;
    final int allDigits;

    /** Every group whose digits differ, stated or implied. */
    final List<Group> groups;

    /** The groups that hold every digit. */
    final int[][] houses;

    /** Cheap ones first. */
    final Propagator[] propagators;

    /** By cell: its candidates before any given, and the cells that must differ from it. */
    final int[] allowed;

    final int[][] peers;
    final long[] houseBits;
    final long[] propagatorBits;
    final int housesPerBit;
    final int propagatorsPerBit;

    /** The peers again, as a set of {@link #words} longs for each cell. */
    final long[] peerSets;

    final int words;
    final boolean hasSums;

    Network(Constraints constraints, DigitSets digitSets) {
        side = constraints.side();
        cells = side * side;
        allDigits = (1 << side) - 1;
        words = CellBits.words(cells);
        groups = new ArrayList<>(constraints.groups());
        groups.addAll(constraints.impliedGroups());
        allowed = new int[cells];
        Arrays.fill(allowed, allDigits);
        constraints.restrictions().forEach(restriction -> allowed[restriction.cell()] &= restriction.digits());

        peerSets = new long[cells * words];
        List<int[]> full = new ArrayList<>();
        for (Group group : groups) {
            addPeers(group.cells());
            if (group.cells().length == side) {
                full.add(group.cells());
            }
        }
        peers = new int[cells][];
        long[] set = new long[words];
        for (int cell = 0; cell < cells; cell++) {
            peerSets[cell * words + (cell >> 6)] &= ~(1L << cell);
            System.arraycopy(peerSets, cell * words, set, 0, words);
            peers[cell] = CellBits.cells(set);
        }
        houses = full.toArray(new int[0][]);
        housesPerBit = perBit(houses.length);
        houseBits = bits(houses, housesPerBit);

        List<Group> cages = new ArrayList<>(groups);
        cages.removeIf(group -> group.sum() == Constraints.NO_SUM);
        hasSums = !cages.isEmpty();
        propagators = propagators(constraints, cages, digitSets).toArray(new Propagator[0]);
        int[][] watched = new int[propagators.length][];
        Arrays.setAll(watched, index -> propagators[index].cells());
        propagatorsPerBit = perBit(watched.length);
        propagatorBits = bits(watched, propagatorsPerBit);
    }

    boolean arePeers(int one, int other) {
        return (peerSets[one * words + (other >> 6)] >>> other & 1) != 0;
    }

    private List<Propagator> propagators(Constraints constraints, List<Group> cages, DigitSets digitSets) {
        List<Propagator> all = new ArrayList<>(NonConsecutiveNeighbours.of(constraints.neighbours(), cells));
        if (hasSums) {
            cages.forEach(cage -> all.add(new DistinctSum(cage.cells(), cage.sum(), digitSets)));
            all.addAll(new ImpliedSums(this, cages, digitSets).find());
        }
        return all;
    }

    private void addPeers(int[] group) {
        long[] set = CellBits.of(group, words);
        for (int word = 0; word < words; word++) {
            for (int cell : group) {
                peerSets[cell * words + word] |= set[word];
            }
        }
    }

    private static int perBit(int count) {
        return (count + Long.SIZE - 1) / Long.SIZE;
    }

    private long[] bits(int[][] lists, int perBit) {
        long[] bits = new long[cells];
        for (int index = 0; index < lists.length; index++) {
            long bit = 1L << (index / perBit);
            for (int cell : lists[index]) {
                bits[cell] |= bit;
            }
        }
        return bits;
    }
}
