package dev.nonet.core.internal.chain;

/** What may be tried inside a chain when no implication is left. */
enum InnerTechnique {
    /** The first that has anything of locked candidates, hidden pair, naked pair and X-wing. */
    PATTERNS,
    SIMPLE_CHAINS,
    MULTIPLE_CHAINS,
    DYNAMIC_CHAINS,
    /** Dynamic chains that have simple chains inside them in turn. */
    NESTED_CHAINS
}
