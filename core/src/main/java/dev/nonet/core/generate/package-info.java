/** New puzzles with exactly one solution: solved grids are dug out side by side, on the batch kernel. */
@NullMarked
package dev.nonet.core.generate;

import org.jspecify.annotations.NullMarked;
