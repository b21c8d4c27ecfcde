package dev.nonet.core.internal.chain;

import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import java.util.BitSet;

/** Gathers what an outer chain must know of an inner one: the constraints that it leans on, and its identity. */
final class Footprint {
    private final BitSet constraints = new BitSet(Geometry.CONSTRAINTS);
    private long identity;

    void addNode(int node) {
        identity = Nodes.fold(identity, node);
    }

    void addConstraint(int constraint) {
        constraints.set(constraint);
    }

    InnerFind toInnerFind(Proof proof, int[] removed) {
        int[] premises = new int[constraints.cardinality()];
        for (int i = 0, constraint = -1; i < premises.length; i++) {
            constraint = constraints.nextSetBit(constraint + 1);
            premises[i] = Deduction.premise(constraint, Bits.ALL);
        }
        Deduction deduction = Deduction.removing(proof.technique(), proof.rating(), removed, proof::tell);
        return new InnerFind(deduction.given(premises), proof.complexity(), identity);
    }
}
