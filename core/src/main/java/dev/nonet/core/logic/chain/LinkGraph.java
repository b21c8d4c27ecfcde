package dev.nonet.core.logic.chain;

import dev.nonet.core.Cells;
import dev.nonet.core.logic.board.Bits;
import dev.nonet.core.logic.board.Board;
import dev.nonet.core.logic.board.Geometry;
import java.util.Arrays;

/**
 * The implications of a fixed board in the scale's order, as lists of nodes. A false node with no strong link leads
 * nowhere, and is left out. A list may name a node twice, for a box and for a line. Reusable.
 */
final class LinkGraph {
    private final int[] starts = new int[Nodes.COUNT];
    private final int[] ends = new int[Nodes.COUNT];
    private final short[] targets = new short[Geometry.CANDIDATES * (Geometry.SIDES + 32)];

    /** For each constraint, its members that have a strong link. */
    private final int[] leadingOn = new int[Geometry.CONSTRAINTS];

    private final int[] candidates = new int[Geometry.CANDIDATES];
    private int candidateCount;
    private int links;

    void build(Board board, Sweep sweep) {
        Arrays.fill(leadingOn, 0);
        candidateCount = 0;
        links = 0;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            int digits = Bits.count(board.digits(cell)) >= 2 ? board.digits(cell) : 0;
            for (; digits != 0; digits = Bits.rest(digits)) {
                int candidate = Geometry.candidate(cell, Bits.first(digits));
                candidates[candidateCount++] = candidate;
                addStrongLinks(board, sweep, candidate);
            }
        }
        for (int i = 0; i < candidateCount; i++) {
            addWeakLinks(sweep, candidates[i]);
        }
    }

    private void addStrongLinks(Board board, Sweep sweep, int candidate) {
        int node = Nodes.isFalse(candidate);
        starts[node] = links;
        for (int sides = sweep.strongSides; sides != 0; sides = Bits.rest(sides)) {
            int constraint = Geometry.constraintOn(candidate, Bits.first(sides));
            int others = board.open(constraint) & ~Geometry.bitOn(candidate, Bits.first(sides));
            if (Bits.count(others) == 1) {
                targets[links++] = (short) Nodes.isTrue(Geometry.member(constraint, Bits.first(others)));
            }
        }
        ends[node] = links;
        for (int side = 0; side < Geometry.SIDES && links > starts[node]; side++) {
            leadingOn[Geometry.constraintOn(candidate, side)] |= Geometry.bitOn(candidate, side);
        }
    }

    private void addWeakLinks(Sweep sweep, int candidate) {
        int node = Nodes.isTrue(candidate);
        starts[node] = links;
        for (int sides = sweep.weakSides; sides != 0; sides = Bits.rest(sides)) {
            int constraint = Geometry.constraintOn(candidate, Bits.first(sides));
            int others = leadingOn[constraint] & ~Geometry.bitOn(candidate, Bits.first(sides));
            for (; others != 0; others = Bits.rest(others)) {
                targets[links++] = (short) Nodes.isFalse(Geometry.member(constraint, Bits.first(others)));
            }
        }
        ends[node] = links;
    }

    /** How many candidates lie in cells that have more than one. */
    int candidates() {
        return candidateCount;
    }

    int candidate(int index) {
        return candidates[index];
    }

    int start(int node) {
        return starts[node];
    }

    int end(int node) {
        return ends[node];
    }

    int target(int link) {
        return targets[link];
    }
}
