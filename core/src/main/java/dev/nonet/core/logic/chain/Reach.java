package dev.nonet.core.logic.chain;

import dev.nonet.core.logic.step.Technique;

/** How far the consequences of an assumption are followed. There is one reach for each kind of forcing chains. */
enum Reach {
    /** One digit alone, with what is false erased along the way. */
    ONE_DIGIT(Technique.NISHIO, 0),
    /** Only the links that the board has at the outset. */
    STATIC(Technique.MULTIPLE_CHAINS, 0),
    /** What is false is erased, so that new links appear. */
    DYNAMIC(Technique.DYNAMIC_CHAINS, 0),
    WITH_PATTERNS(Technique.DYNAMIC_CHAINS_WITH_PATTERNS, Nesting.PATTERNS),
    WITH_SIMPLE_CHAINS(Technique.NESTED_SIMPLE_CHAINS, Nesting.PATTERNS + 1),
    WITH_MULTIPLE_CHAINS(Technique.NESTED_MULTIPLE_CHAINS, Nesting.PATTERNS + 2),
    WITH_DYNAMIC_CHAINS(Technique.NESTED_DYNAMIC_CHAINS, Nesting.PATTERNS + 3),
    WITH_NESTED_CHAINS(Technique.DOUBLY_NESTED_CHAINS, Nesting.PATTERNS + 4);

    private final Technique technique;
    private final int innerRules;

    Reach(Technique technique, int innerRules) {
        this.technique = technique;
        this.innerRules = innerRules;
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

    /** How many of the rules of {@link Nesting} are tried when no implication is left. */
    int innerRules() {
        return innerRules;
    }

    boolean erases() {
        return this != STATIC;
    }

    /** Side 0 is the cell, which links different digits. */
    int firstSide() {
        return this == ONE_DIGIT ? 1 : 0;
    }
}
