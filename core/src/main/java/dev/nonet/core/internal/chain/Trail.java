package dev.nonet.core.internal.chain;

import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The nodes that follow from one assumption, as entries in the order of discovery. Entry 0 is the assumption. Reusable.
 *
 * <p>Parents are not stored; they follow from each entry's <em>cause</em> and the board that the trail started on:
 *
 * <pre>
 * entry                       cause           parents
 * true node                   a constraint    the false nodes of all its other members
 * false node                  an entry        that entry, a true node
 * false node by inner find    ~its number     the false nodes among the find's premises, known before its round
 * </pre>
 *
 * <p>A trail ends at its first contradiction. Its last entry is then the node whose opposite was known, and that entry
 * is not among the nodes {@linkplain #reached reached}.
 */
final class Trail {
    /** Each candidate comes once, and one of them may come again as the contradiction. */
    static final int CAPACITY = Geometry.CANDIDATES + 1;

    private static final long[] NO_NODES = new long[Nodes.SET_WORDS];

    /** An inner find, with the number of entries there were when it was found. */
    private record Used(InnerFind innerFind, int entriesBefore) {}

    private final long[] reached = new long[Nodes.SET_WORDS];
    private final short[] entries = new short[Geometry.CANDIDATES];

    /** For each entry: {@code cause << 16 | node}. */
    private final int[] links = new int[CAPACITY + 1];

    /** A plain false node has neither: both are one more than its parent's. */
    private final short[] sizes = new short[CAPACITY];

    private final int[] costs = new int[CAPACITY];
    private final List<Used> innerFinds = new ArrayList<>();
    private int count;
    private boolean contradicted;

    void start(int assumption) {
        innerFinds.clear();
        count = 0;
        contradicted = false;
        add(assumption, 0, 1, 1);
    }

    /** Adds a node whose opposite has not been reached. */
    void add(int node, int cause, int size, int cost) {
        draft(count, node, cause);
        sizes[count] = (short) size;
        costs[count++] = cost;
    }

    void addContradiction(int node, int cause, int size, int cost) {
        contradicted = true;
        add(node, cause, size, cost);
    }

    /** Writes a plain false node past the last entry. It counts only once it is {@linkplain #keepDrafts kept}. */
    void draft(int entry, int node, int cause) {
        links[entry] = cause << Short.SIZE | node;
    }

    void keepDrafts(int entriesInAll) {
        count = entriesInAll;
    }

    /** Ends the trail. Only from now on can its nodes be looked up. */
    void finish() {
        System.arraycopy(NO_NODES, 0, reached, 0, reached.length);
        for (int entry = count - (contradicted ? 2 : 1); entry >= 0; entry--) {
            int node = node(entry);
            Nodes.add(reached, node);
            entries[Nodes.candidate(node)] = (short) entry;
        }
    }

    /** Returns the cause to give the false nodes that the inner find yields. */
    int use(InnerFind innerFind, int entriesBefore) {
        innerFinds.add(new Used(innerFind, entriesBefore));
        return ~(innerFinds.size() - 1);
    }

    int count() {
        return count;
    }

    boolean contradicted() {
        return contradicted;
    }

    long[] reached() {
        return reached;
    }

    boolean has(int node) {
        return Nodes.contains(reached, node);
    }

    /** The entry of a node that has been reached. */
    int entry(int node) {
        return entries[Nodes.candidate(node)];
    }

    int node(int entry) {
        return (short) links[entry];
    }

    int cause(int entry) {
        return links[entry] >> Short.SIZE;
    }

    /** The number of nodes in the entry's ancestry, with itself and the assumption. */
    int size(int entry) {
        return isPlainFalse(entry) ? sizes[cause(entry)] + 1 : sizes[entry];
    }

    /** The size, plus the complexity of the inner chains in the ancestry. */
    int cost(int entry) {
        return isPlainFalse(entry) ? costs[cause(entry)] + 1 : costs[entry];
    }

    private boolean isPlainFalse(int entry) {
        return entry > 0 && !Nodes.affirms(node(entry)) && !isByInnerFind(entry);
    }

    boolean isByInnerFind(int entry) {
        return cause(entry) < 0;
    }

    InnerFind innerFind(int entry) {
        return innerFinds.get(~cause(entry)).innerFind;
    }

    /** The inner find behind this entry was found with the false nodes of this many entries erased. */
    int entriesBeforeInnerFind(int entry) {
        return innerFinds.get(~cause(entry)).entriesBefore;
    }

    /** Writes the entry's ancestry, itself first and breadth first, and returns its length. */
    int ancestry(LogicBoard board, int entry, int[] ancestors) {
        long[] seen = new long[(entry >> 6) + 1];
        ancestors[0] = entry;
        int length = 1;
        for (int next = 0; next < length; next++) {
            length = addParents(board, ancestors[next], ancestors, length, seen);
        }
        return length;
    }

    int[] parents(LogicBoard board, int entry) {
        int[] parents = new int[CAPACITY];
        return Arrays.copyOf(parents, addParents(board, entry, parents, 0, new long[(entry >> 6) + 1]));
    }

    private int addParents(LogicBoard board, int entry, int[] list, int length, long[] seen) {
        if (entry == 0) {
            return length;
        } else if (Nodes.affirms(node(entry))) {
            int others = ~bitIn(cause(entry), Nodes.candidate(node(entry)));
            return addErased(cause(entry), board.open(cause(entry)) & others, entry, list, length, seen);
        } else if (!isByInnerFind(entry)) {
            return addUnseen(cause(entry), list, length, seen);
        }
        int grown = length;
        for (int premise : innerFind(entry).deduction().premises()) {
            int constraint = Deduction.constraintOf(premise);
            grown = addErased(
                    constraint, board.open(constraint) & premise, entriesBeforeInnerFind(entry), list, grown, seen);
        }
        return grown;
    }

    private int addErased(int constraint, int members, int before, int[] list, int length, long[] seen) {
        int grown = length;
        for (int left = members; left != 0; left = Bits.rest(left)) {
            int node = Nodes.isFalse(Geometry.member(constraint, Bits.first(left)));
            if (has(node) && entry(node) < before) {
                grown = addUnseen(entry(node), list, grown, seen);
            }
        }
        return grown;
    }

    private static int addUnseen(int entry, int[] list, int length, long[] seen) {
        if (Nodes.contains(seen, entry)) {
            return length;
        }
        Nodes.add(seen, entry);
        list[length] = entry;
        return length + 1;
    }

    private static int bitIn(int constraint, int candidate) {
        return Geometry.bitOn(candidate, Geometry.sideOf(constraint));
    }
}
