package dev.nonet.core.internal.propagate;

import dev.nonet.core.internal.variant.Constraints.Group;

/**
 * The candidates of each cell, and their propagation to a fixed point: naked singles first, then the propagators in
 * turn, then hidden singles. The masks are the whole state, so a search saves a position by copying them.
 *
 * <pre>
 * masks[cell]                 bit d - 1: the digit d is a candidate; one bit alone means solved
 * dueHouses, duePropagators   a bit for each that has lost a candidate since it last ran, as the Network numbers them
 * </pre>
 *
 * <p>At a fixed point nothing is due, and every solved cell has been struck from its peers.
 */
final class Domains {
    private static final int[] NO_CELLS = {};

    final Network network;
    final int[] masks;

    /** Solved cells that have yet to be struck from their peers. */
    private final int[] solved;

    private final int[] hits;
    private int pending;
    private long dueHouses;
    private long duePropagators;
    private int[] failedCells = NO_CELLS;

    Domains(Network network) {
        this.network = network;
        masks = new int[network.cells];
        solved = new int[network.cells + 1];
        hits = new int[network.cells + 1];
    }

    /** All ones if the mask has at most one digit, and otherwise 0. This and the next take the place of branches. */
    static int ifSingle(int mask) {
        return ((mask & (mask - 1)) - 1) >> 31;
    }

    /** All ones if the mask has a digit, and otherwise 0. */
    static int ifAny(int mask) {
        return -mask >> 31;
    }

    /** Starts from the givens, with 0 for a blank, and propagates. Returns false at a contradiction. */
    boolean start(byte[] givens) {
        int[] taken = hits;
        int wrong = 0;
        for (int cell = 0; cell < masks.length; cell++) {
            masks[cell] = 1 << givens[cell] >> 1;
            taken[cell] = ~network.allowed[cell];
            wrong |= masks[cell] & taken[cell];
        }
        for (Group group : network.groups) {
            int used = 0;
            for (int cell : group.cells()) {
                wrong |= used & masks[cell];
                used |= masks[cell];
            }
            for (int cell : group.cells()) {
                taken[cell] |= used;
            }
        }
        pending = 0;
        for (int cell = 0; cell < masks.length; cell++) {
            int blank = ~ifAny(masks[cell]);
            int mask = masks[cell] | (~taken[cell] & blank);
            masks[cell] = mask;
            wrong |= ~ifAny(mask);
            solved[pending] = cell;
            pending -= ifSingle(mask) & blank;
        }
        dueHouses = everyBit(network.houses.length, network.housesPerBit);
        duePropagators = everyBit(network.propagators.length, network.propagatorsPerBit);
        return wrong == 0 && propagate();
    }

    /** Returns to a fixed point that was saved from {@link #masks}. */
    void restore(int[] saved) {
        System.arraycopy(saved, 0, masks, 0, masks.length);
        pending = 0;
        dueHouses = 0;
        duePropagators = 0;
    }

    /** Strikes all other candidates of the cell. Returns false if none is left. */
    boolean keep(int cell, int digits) {
        int mask = masks[cell] & digits;
        if (mask != masks[cell]) {
            if (mask == 0) {
                return false;
            }
            update(cell, mask);
        }
        return true;
    }

    /** Strikes a digit that one of these cells must hold from every cell that sees all its places among them. */
    boolean strikeFromCommonPeers(int[] cells, int count, int digit) {
        int words = network.words;
        int places = 0;
        for (int at = 0; at < count; at++) {
            hits[places] = cells[at] * words;
            places -= ifAny(masks[cells[at]] & digit);
        }
        for (int word = 0; word < words && places > 0; word++) {
            long common = -1;
            for (int at = 0; at < places; at++) {
                common &= network.peerSets[hits[at] + word];
            }
            for (; common != 0; common &= common - 1) {
                if (!keep(word * Long.SIZE + Long.numberOfTrailingZeros(common), ~digit)) {
                    return false;
                }
            }
        }
        return places > 0;
    }

    /** Returns false at a contradiction. */
    boolean propagate() {
        failedCells = NO_CELLS;
        boolean consistent = true;
        for (int turn = 0; consistent; ) {
            if (pending > 0) {
                consistent = strikeFromPeers(solved[--pending]);
            } else if (duePropagators != 0) {
                turn = (turn + Long.numberOfTrailingZeros(Long.rotateRight(duePropagators, turn))) % Long.SIZE;
                consistent = runPropagators(turn++);
            } else if (dueHouses != 0) {
                consistent = searchHouses(Long.numberOfTrailingZeros(dueHouses));
            } else {
                break;
            }
        }
        return consistent;
    }

    /** The cells of the propagator that found the last contradiction, if one did. */
    int[] failedCells() {
        return failedCells;
    }

    boolean isSolved() {
        int open = 0;
        for (int mask : masks) {
            open |= mask & (mask - 1);
        }
        return open == 0;
    }

    /** Of a solved position. */
    byte[] digits() {
        byte[] digits = new byte[masks.length];
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = (byte) (Integer.numberOfTrailingZeros(masks[cell]) + 1);
        }
        return digits;
    }

    private boolean searchHouses(int bit) {
        dueHouses &= ~(1L << bit);
        int first = bit * network.housesPerBit;
        for (int at = first; at < Math.min(first + network.housesPerBit, network.houses.length); at++) {
            if (!placeHiddenSingles(network.houses[at])) {
                return false;
            }
        }
        return true;
    }

    private boolean runPropagators(int bit) {
        duePropagators &= ~(1L << bit);
        int first = bit * network.propagatorsPerBit;
        for (int at = first; at < Math.min(first + network.propagatorsPerBit, network.propagators.length); at++) {
            if (pending > 0) {
                duePropagators |= 1L << bit;
                break;
            }
            if (!network.propagators[at].narrow(this)) {
                failedCells = network.propagators[at].cells();
                return false;
            }
        }
        return true;
    }

    /** Lists the peers that have the digit before it changes any, which spares a mispredicted branch for each. */
    private boolean strikeFromPeers(int cell) {
        int digit = masks[cell];
        int count = 0;
        for (int peer : network.peers[cell]) {
            hits[count] = peer;
            count -= ifAny(masks[peer] & digit);
        }
        for (int at = 0; at < count; at++) {
            int mask = masks[hits[at]] ^ digit;
            if (mask == 0) {
                return false;
            }
            update(hits[at], mask);
        }
        return true;
    }

    private boolean placeHiddenSingles(int[] house) {
        int once = 0;
        int twice = 0;
        int placed = 0;
        for (int cell : house) {
            int mask = masks[cell];
            twice |= once & mask;
            once |= mask;
            placed |= mask & ifSingle(mask);
        }
        int hidden = once & ~twice & ~placed;
        for (int at = 0; hidden != 0; at++) {
            int mask = masks[house[at]] & hidden;
            if (mask != 0) {
                if (ifSingle(mask) == 0) {
                    return false;
                }
                update(house[at], mask);
                hidden ^= mask;
            }
        }
        return once == network.allDigits;
    }

    private void update(int cell, int mask) {
        masks[cell] = mask;
        solved[pending] = cell;
        pending -= ifSingle(mask);
        dueHouses |= network.houseBits[cell];
        duePropagators |= network.propagatorBits[cell];
    }

    private static long everyBit(int count, int perBit) {
        return count == 0 ? 0 : -1L >>> -((count + perBit - 1) / perBit);
    }
}
