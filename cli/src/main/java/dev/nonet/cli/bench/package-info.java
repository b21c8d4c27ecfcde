/** {@code nonet bench}: Nonet and other programs, timed on the same puzzles in the same run. */
@NullMarked
package dev.nonet.cli.bench;

import org.jspecify.annotations.NullMarked;
