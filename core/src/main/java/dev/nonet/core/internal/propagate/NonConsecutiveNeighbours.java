package dev.nonet.core.internal.propagate;

import static dev.nonet.core.internal.learn.Formula.not;

import dev.nonet.core.internal.variant.Constraints.NeighbourPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The digits of a cell's neighbours are at least two away from its own. */
final class NonConsecutiveNeighbours implements Propagator {
    private final int cell;
    private int[] neighbours = {};

    private NonConsecutiveNeighbours(int cell) {
        this.cell = cell;
    }

    /** One for each cell, if there are any pairs. */
    static List<NonConsecutiveNeighbours> of(List<NeighbourPair> pairs, int cells) {
        List<NonConsecutiveNeighbours> all = new ArrayList<>();
        for (int cell = 0; cell < cells && !pairs.isEmpty(); cell++) {
            all.add(new NonConsecutiveNeighbours(cell));
        }
        for (NeighbourPair pair : pairs) {
            all.get(pair.one()).add(pair.other());
            all.get(pair.other()).add(pair.one());
        }
        return all;
    }

    private void add(int neighbour) {
        neighbours = Arrays.copyOf(neighbours, neighbours.length + 1);
        neighbours[neighbours.length - 1] = neighbour;
    }

    @Override
    public int[] cells() {
        return new int[] {cell};
    }

    @Override
    public boolean narrow(Domains domains) {
        int mask = domains.masks[cell];
        int nearAll = around(Integer.lowestOneBit(mask)) & around(Integer.highestOneBit(mask));
        for (int at = 0; nearAll != 0 && at < neighbours.length; at++) {
            if (!domains.keep(neighbours[at], ~nearAll)) {
                return false;
            }
        }
        return true;
    }

    private static int around(int digit) {
        return digit << 1 | digit | digit >> 1;
    }

    /** Of two consecutive digits in two neighbouring cells, at most one is there. */
    @Override
    public void encode(Encoding encoding) {
        for (int neighbour : neighbours) {
            for (int digit = 1; digit < encoding.side(); digit++) {
                encoding.formula.clause(not(encoding.holds(cell, digit)), not(encoding.holds(neighbour, digit + 1)));
            }
        }
    }
}
