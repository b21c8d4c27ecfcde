package dev.nonet.core.internal.chain;

import dev.nonet.core.internal.board.Deduction;

/**
 * What an inner technique found in the course of an outer chain.
 *
 * @param complexity what it adds to the outer proof: that of an inner chain, and 0 for a pattern
 * @param identity a hash of an inner chain's nodes; a chain that serves several branches is counted once
 */
record InnerFind(Deduction deduction, int complexity, long identity) {}
