package dev.nonet.core.internal.chain;

import static dev.nonet.core.internal.chain.InnerTechnique.DYNAMIC_CHAINS;
import static dev.nonet.core.internal.chain.InnerTechnique.MULTIPLE_CHAINS;
import static dev.nonet.core.internal.chain.InnerTechnique.NESTED_CHAINS;
import static dev.nonet.core.internal.chain.InnerTechnique.PATTERNS;
import static dev.nonet.core.internal.chain.InnerTechnique.SIMPLE_CHAINS;

import dev.nonet.core.logic.step.Technique;
import java.util.List;

/** How far the consequences of an assumption are followed. There is one reach for each kind of forcing chains. */
enum Reach {
    /** One digit alone, with what is false erased along the way. */
    ONE_DIGIT(Technique.NISHIO),
    /** Only the links that the board has at the outset. */
    STATIC(Technique.MULTIPLE_CHAINS),
    /** What is false is erased, so that new links appear. */
    DYNAMIC(Technique.DYNAMIC_CHAINS),
    WITH_PATTERNS(Technique.DYNAMIC_CHAINS_WITH_PATTERNS, PATTERNS),
    WITH_SIMPLE_CHAINS(Technique.NESTED_SIMPLE_CHAINS, PATTERNS, SIMPLE_CHAINS),
    WITH_MULTIPLE_CHAINS(Technique.NESTED_MULTIPLE_CHAINS, PATTERNS, SIMPLE_CHAINS, MULTIPLE_CHAINS),
    WITH_DYNAMIC_CHAINS(Technique.NESTED_DYNAMIC_CHAINS, PATTERNS, DYNAMIC_CHAINS),
    WITH_NESTED_CHAINS(Technique.DOUBLY_NESTED_CHAINS, PATTERNS, DYNAMIC_CHAINS, NESTED_CHAINS);

    private final Technique technique;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<InnerTechnique> innerTechniques;

    Reach(Technique technique, InnerTechnique... innerTechniques) {
        this.technique = technique;
        this.innerTechniques = List.of(innerTechniques);
    }

    static Reach of(Technique technique) {
        for (Reach reach : values()) {
            if (reach.technique == technique) {
                return reach;
            }
        }
        throw new IllegalArgumentException(technique + " is not a kind of forcing chains");
    }

    Technique technique() {
        return technique;
    }

    /** In the order in which they are tried. */
    List<InnerTechnique> innerTechniques() {
        return innerTechniques;
    }

    boolean erases() {
        return this != STATIC;
    }

    /** Side 0 is the cell, which links different digits. */
    int firstSide() {
        return this == ONE_DIGIT ? 1 : 0;
    }
}
