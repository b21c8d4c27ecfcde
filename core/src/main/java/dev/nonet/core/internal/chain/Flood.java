package dev.nonet.core.internal.chain;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;

/**
 * Supposes many candidates true at once, each in a bit of its own, and spreads them all through a {@link LinkGraph}, a
 * strong and a weak link at a time. That shows which candidates refute themselves and how soon, though not by what route,
 * for less than the price of a few exact searches. Reusable.
 *
 * <pre>
 * reached[word][node]   bit b: the node, of a relay, follows from candidate supposed[64 * word + b]
 * </pre>
 */
final class Flood {
    private static final int MOST_WORDS = (Geometry.CANDIDATES + Long.SIZE - 1) / Long.SIZE;
    private static final int LINKS_PER_WORK_UNIT = 16;
    private static final long[] ZEROS = new long[Geometry.CONSTRAINTS];
    private static final short[] NONE_SUPPOSED = new short[Geometry.CANDIDATES];

    private final LinkGraph graph;
    private final int[] supposed = new int[Geometry.CANDIDATES + 1];
    private final long[][] reached = new long[MOST_WORDS][Nodes.COUNT];

    /** For each word and each relay, the supposed candidates that exclude it at once. */
    private final long[][] rivals = new long[MOST_WORDS][Geometry.CANDIDATES];

    /** For each word and each constraint, its members that are supposed. */
    private final long[][] members = new long[MOST_WORDS][Geometry.CONSTRAINTS];

    /** For each candidate, its place among those supposed plus one, or 0. */
    private final short[] numbers = new short[Geometry.CANDIDATES];

    private final long[] met = new long[Geometry.CONSTRAINTS];
    private final long[] refuted = new long[MOST_WORDS];
    private final long[] unreported = new long[MOST_WORDS];
    private final boolean[] spreading = new boolean[MOST_WORDS];
    private int words;

    Flood(LinkGraph graph) {
        this.graph = graph;
    }

    /** Chooses the candidates to suppose: those whose false nodes are in the set. */
    void choose(LogicBoard board, long[] wanted) {
        int count = 0;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            for (int left = board.digits(cell); left != 0; left = Bits.rest(left)) {
                int candidate = Geometry.candidate(cell, Bits.first(left));
                supposed[count] = candidate;
                count += Nodes.oneIfIn(wanted, Nodes.isFalse(candidate));
            }
        }
        choose(supposed, count);
    }

    /** Chooses the first so many of these. */
    void choose(int[] candidates, int count) {
        System.arraycopy(candidates, 0, supposed, 0, count);
        System.arraycopy(NONE_SUPPOSED, 0, numbers, 0, numbers.length);
        words = (count + Long.SIZE - 1) / Long.SIZE;
        for (int word = 0; word < words; word++) {
            long[] inConstraint = members[word];
            System.arraycopy(ZEROS, 0, inConstraint, 0, inConstraint.length);
            for (int i = Long.SIZE * word, end = Math.min(count, i + Long.SIZE); i < end; i++) {
                numbers[candidates[i]] = (short) (i + 1);
                addOnAllSides(inConstraint, candidates[i], 1L << i);
            }
        }
    }

    /** Supposes the chosen candidates in the graph as it is now, and follows their weak links. */
    void start() {
        for (int word = 0; word < words; word++) {
            excludeRivals(word);
            refuted[word] = 0;
            unreported[word] = 0;
            spreading[word] = true;
        }
    }

    private void excludeRivals(int word) {
        long[] bits = reached[word];
        long[] inConstraint = members[word];
        long[] excluded = rivals[word];
        long throughCells = graph.linksWithinCells() ? -1 : 0;
        for (int i = graph.relays() - 1; i >= 0; i--) {
            int relay = graph.relay(i);
            long own = bitOf(word, relay);
            long excluding =
                    ((inConstraint[Geometry.cellOf(relay)] & throughCells) | inAnyHouse(inConstraint, relay)) & ~own;
            bits[Nodes.isTrue(relay)] = own;
            bits[Nodes.isFalse(relay)] = excluding;
            excluded[relay] = excluding;
        }
    }

    private long bitOf(int word, int candidate) {
        int place = numbers[candidate] - 1;
        return place >> 6 == word ? 1L << place : 0;
    }

    private static long onAnySide(long[] byConstraint, int candidate) {
        return byConstraint[Geometry.cellOf(candidate)] | inAnyHouse(byConstraint, candidate);
    }

    private static long inAnyHouse(long[] byConstraint, int candidate) {
        return byConstraint[Geometry.constraintOn(candidate, 1)]
                | byConstraint[Geometry.constraintOn(candidate, 2)]
                | byConstraint[Geometry.constraintOn(candidate, 3)];
    }

    /**
     * Goes two links further, and returns false if that reaches nothing new. After n calls, every candidate with a
     * chain of up to 2n + 2 nodes is refuted, and every node is reached that lies so near.
     */
    boolean advance() {
        boolean grew = false;
        for (int word = 0; word < words; word++) {
            spreading[word] = spreading[word] && followStrongLinks(word);
            if (spreading[word]) {
                followWeakLinks(reached[word]);
                grew = true;
            }
        }
        return grew;
    }

    private boolean followStrongLinks(int word) {
        int[] links = graph.links();
        long[] bits = reached[word];
        long[] excluded = rivals[word];
        long fresh = 0;
        long backfired = 0;
        for (int link = graph.strongLinks() - 1; link >= 0; link--) {
            int target = LinkGraph.targetOf(links[link]);
            long arriving = bits[LinkGraph.sourceOf(links[link])];
            fresh |= arriving & ~bits[target];
            backfired |= arriving & excluded[Nodes.candidate(target)];
            bits[target] |= arriving;
        }
        unreported[word] |= backfired & ~refuted[word];
        refuted[word] |= backfired;
        return fresh != 0;
    }

    private void followWeakLinks(long[] bits) {
        int[] links = graph.links();
        for (int link = graph.strongLinks(), end = graph.relayLinks(); link < end; link++) {
            bits[LinkGraph.targetOf(links[link])] |= bits[LinkGraph.sourceOf(links[link])];
        }
    }

    /** Appends the candidates refuted since the last call to a list of this length, and returns its new length. */
    int takeRefuted(int[] candidates, int length) {
        int count = length;
        for (int word = 0; word < words; word++) {
            for (; unreported[word] != 0; unreported[word] &= unreported[word] - 1) {
                candidates[count++] = supposed(word, Bits.firstOfWord(unreported[word]));
            }
        }
        return count;
    }

    /** Whether some refuted candidate has led both to this relay's being true and to its being false. */
    boolean isContested(int relay) {
        long both = 0;
        for (int word = 0; word < words; word++) {
            both |= reached[word][Nodes.isTrue(relay)] & reached[word][Nodes.isFalse(relay)] & refuted[word];
        }
        return both != 0;
    }

    /** Writes for each constraint the supposed candidates of this word that have not made all its members false. */
    void findSparing(LogicBoard board, int word, long[] sparing) {
        long[] bits = reached[word];
        System.arraycopy(ZEROS, 0, met, 0, met.length);
        System.arraycopy(ZEROS, 0, sparing, 0, sparing.length);
        for (int i = graph.relays() - 1; i >= 0; i--) {
            addOnAllSides(met, graph.relay(i), bits[Nodes.isTrue(graph.relay(i))]);
        }
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            for (int left = board.digits(cell); left != 0; left = Bits.rest(left)) {
                int candidate = Geometry.candidate(cell, Bits.first(left));
                long excluding = graph.isRelay(candidate)
                        ? bits[Nodes.isFalse(candidate)]
                        : (onAnySide(members[word], candidate) & ~bitOf(word, candidate)) | onAnySide(met, candidate);
                addOnAllSides(sparing, candidate, ~excluding);
            }
        }
    }

    private static void addOnAllSides(long[] byConstraint, int candidate, long bits) {
        byConstraint[Geometry.constraintOn(candidate, 0)] |= bits;
        byConstraint[Geometry.constraintOn(candidate, 1)] |= bits;
        byConstraint[Geometry.constraintOn(candidate, 2)] |= bits;
        byConstraint[Geometry.constraintOn(candidate, 3)] |= bits;
    }

    int words() {
        return words;
    }

    int supposed(int word, int bit) {
        return supposed[Long.SIZE * word + bit];
    }

    /** The work of one {@link #advance}. */
    int work() {
        return words * graph.relayLinks() / LINKS_PER_WORK_UNIT + 1;
    }
}
