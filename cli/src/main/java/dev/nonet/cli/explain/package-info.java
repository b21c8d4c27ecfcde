/** {@code nonet explain}: a puzzle's logical steps, in words, as JSON or as a trace. */
@NullMarked
package dev.nonet.cli.explain;

import org.jspecify.annotations.NullMarked;
