package dev.nonet.core.logic.step;

/** The techniques of the Sudoku Explainer 1.2.1 scale. */
public enum Technique {
    FULL_HOUSE("Full house", 10),
    HIDDEN_SINGLE("Hidden single", 12),
    DIRECT_POINTING("Direct pointing", 17),
    DIRECT_CLAIMING("Direct claiming", 19),
    DIRECT_HIDDEN_PAIR("Direct hidden pair", 20),
    NAKED_SINGLE("Naked single", 23),
    DIRECT_HIDDEN_TRIPLE("Direct hidden triple", 25),
    POINTING("Pointing", 26),
    CLAIMING("Claiming", 28),
    NAKED_PAIR("Naked pair", 30),
    X_WING("X-wing", 32),
    HIDDEN_PAIR("Hidden pair", 34),
    NAKED_TRIPLE("Naked triple", 36),
    SWORDFISH("Swordfish", 38),
    HIDDEN_TRIPLE("Hidden triple", 40),
    XY_WING("XY-wing", 42),
    XYZ_WING("XYZ-wing", 44),
    UNIQUE_RECTANGLE("Unique rectangle", 45),
    UNIQUE_LOOP("Unique loop", 46),
    NAKED_QUAD("Naked quad", 50),
    JELLYFISH("Jellyfish", 52),
    HIDDEN_QUAD("Hidden quad", 54),
    BUG("Bivalue universal grave", 56),
    ALIGNED_PAIR_EXCLUSION("Aligned pair exclusion", 62),
    X_CYCLE("X-cycle", 65),
    Y_CYCLE("Y-cycle", 65),
    X_CHAIN("X-chain", 66),
    CYCLE("Cycle", 70),
    FORCING_CHAIN("Forcing chain", 70),
    ALIGNED_TRIPLE_EXCLUSION("Aligned triple exclusion", 75),
    NISHIO("Nishio", 75),
    MULTIPLE_CHAINS("Multiple forcing chains", 80),
    DYNAMIC_CHAINS("Dynamic forcing chains", 85),
    DYNAMIC_CHAINS_WITH_PATTERNS("Dynamic chains with patterns", 90),
    NESTED_SIMPLE_CHAINS("Nested simple chains", 95),
    NESTED_MULTIPLE_CHAINS("Nested multiple chains", 100),
    NESTED_DYNAMIC_CHAINS("Nested dynamic chains", 105),
    DOUBLY_NESTED_CHAINS("Doubly nested chains", 110);

    private final String label;
    private final int baseRating;

    Technique(String label, int baseRating) {
        this.label = label;
        this.baseRating = baseRating;
    }

    /** The lowest rating of a step of this technique, in tenths. */
    public int baseRating() {
        return baseRating;
    }

    /** The name that people use, such as {@code Hidden single}. */
    @Override
    public String toString() {
        return label;
    }
}
