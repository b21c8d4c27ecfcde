/** Propagation and backtracking: from puzzles to verdicts, a batch at a time. */
@NullMarked
package dev.nonet.core.search;

import org.jspecify.annotations.NullMarked;
