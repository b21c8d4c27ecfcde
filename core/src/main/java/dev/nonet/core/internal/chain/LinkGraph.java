package dev.nonet.core.internal.chain;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;

/**
 * The implications of a fixed board, as numbered links from node to node: first all the strong ones (false to true),
 * then the weak. A node's links lie side by side in the scale's order. Reusable.
 *
 * <p>A chain can pass only through a <em>relay</em>, a candidate that has a strong link. So links join relays alone,
 * until another candidate is {@linkplain #addStart added} as the start of a chain.
 */
final class LinkGraph {
    private static final int MOST_LINKS = Geometry.CANDIDATES * (Geometry.SIDES + Geometry.MOST_RIVALS);
    private static final int[] ZEROS = new int[Nodes.COUNT];

    /** For each node: {@code its first link << 16 | one past its last}. */
    private final int[] spans = new int[Nodes.COUNT];

    /** For each link: {@code source << 16 | target}. */
    private final int[] links = new int[MOST_LINKS];

    /** For each constraint, its members that are relays. */
    private final int[] relaysIn = new int[Geometry.CONSTRAINTS];

    private final int[] pairs = new int[Geometry.CONSTRAINTS + 1];
    private final int[] relays = new int[Geometry.CANDIDATES];
    private int relayCount;
    private int weakSides;
    private int strongLinks;
    private int relayLinks;
    private int count;

    static int sourceOf(int link) {
        return link >> Short.SIZE;
    }

    static int targetOf(int link) {
        return (char) link;
    }

    /** Takes its strong links in houses from these digits alone. */
    void build(LogicBoard board, ChainFamily family, int digits) {
        System.arraycopy(ZEROS, 0, spans, 0, spans.length);
        System.arraycopy(ZEROS, 0, relaysIn, 0, relaysIn.length);
        weakSides = family.weakSides;
        for (int i = listPairs(board, family, digits) - 1; i >= 0; i--) {
            int members = board.open(pairs[i]);
            markRelay(Geometry.member(pairs[i], Bits.first(members)));
            markRelay(Geometry.member(pairs[i], Bits.first(Bits.rest(members))));
        }
        relayCount = 0;
        count = 0;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            for (int left = relaysIn[cell]; left != 0; left = Bits.rest(left)) {
                addStrongLinks(board, family.strongSides, Geometry.candidate(cell, Bits.first(left)));
            }
        }
        strongLinks = count;
        for (int i = 0; i < relayCount; i++) {
            addWeakLinks(relays[i]);
        }
        relayLinks = count;
    }

    /** Gives a candidate its weak links, which a relay has already. At most once for each. */
    void addStart(int candidate) {
        if (!isRelay(candidate)) {
            addWeakLinks(candidate);
        }
    }

    private int listPairs(LogicBoard board, ChainFamily family, int digits) {
        int found = 0;
        for (int cell = 0; cell < Cells.COUNT && Bits.has(family.strongSides, 0); cell++) {
            pairs[found] = cell;
            found += Bits.oneIfPair(board.digits(cell));
        }
        for (int left = Bits.has(family.strongSides, 1) ? digits : 0; left != 0; left = Bits.rest(left)) {
            for (int constraint = Geometry.constraint(0, Bits.first(left));
                    constraint < Geometry.CONSTRAINTS;
                    constraint += 9) {
                pairs[found] = constraint;
                found += Bits.oneIfPair(board.open(constraint));
            }
        }
        return found;
    }

    private void markRelay(int candidate) {
        for (int side = 0; side < Geometry.SIDES; side++) {
            relaysIn[Geometry.constraintOn(candidate, side)] |= Geometry.bitOn(candidate, side);
        }
    }

    /** Writes a link for every side and keeps the strong ones, since a branch here would often be mispredicted. */
    private void addStrongLinks(LogicBoard board, int sides, int candidate) {
        int node = Nodes.isFalse(candidate);
        int next = count;
        for (int side = 0; side < Geometry.SIDES; side++) {
            int constraint = Geometry.constraintOn(candidate, side);
            int members = board.open(constraint);
            int other = Geometry.member(constraint, Bits.first(members & ~Geometry.bitOn(candidate, side)));
            links[next] = node << Short.SIZE | Nodes.isTrue(other);
            next += Bits.oneIfPair(members) & (sides >> side);
        }
        relays[relayCount++] = candidate;
        keep(node, next);
    }

    private void addWeakLinks(int candidate) {
        int node = Nodes.isTrue(candidate);
        int next = count;
        for (int side = Bits.first(weakSides); side < Geometry.SIDES; side++) {
            int constraint = Geometry.constraintOn(candidate, side);
            int others = relaysIn[constraint] & Geometry.newRivalsOn(candidate, side);
            for (; others != 0; others = Bits.rest(others)) {
                links[next++] = node << Short.SIZE | Nodes.isFalse(Geometry.member(constraint, Bits.first(others)));
            }
        }
        keep(node, next);
    }

    private void keep(int node, int end) {
        spans[node] = count << Short.SIZE | end;
        count = end;
    }

    boolean isRelay(int candidate) {
        return spans[Nodes.isFalse(candidate)] != 0;
    }

    boolean linksWithinCells() {
        return Bits.has(weakSides, 0);
    }

    int relays() {
        return relayCount;
    }

    /** Relays come in ascending order. */
    int relay(int index) {
        return relays[index];
    }

    /** To be read by {@link #sourceOf} and {@link #targetOf}. The caller must not change the array. */
    int[] links() {
        return links;
    }

    int strongLinks() {
        return strongLinks;
    }

    /** The number of links, strong and weak, among relays. */
    int relayLinks() {
        return relayLinks;
    }

    /** The node's first link. */
    int start(int node) {
        return spans[node] >> Short.SIZE;
    }

    /** One past the node's last link. */
    int end(int node) {
        return (char) spans[node];
    }

    int target(int link) {
        return targetOf(links[link]);
    }
}
