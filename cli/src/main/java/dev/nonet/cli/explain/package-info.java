/** {@code nonet explain}: a puzzle's logical steps, in words or as JSON. */
@NullMarked
package dev.nonet.cli.explain;

import org.jspecify.annotations.NullMarked;
