/** Solving as people do, step by step, and rating on the Sudoku Explainer 1.2.1 scale. */
@NullMarked
package dev.nonet.core.logic;

import org.jspecify.annotations.NullMarked;
