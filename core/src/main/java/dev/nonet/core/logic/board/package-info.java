/** The mutable grid that the techniques share. Internal to {@code dev.nonet.core.logic}. */
@NullMarked
package dev.nonet.core.logic.board;

import org.jspecify.annotations.NullMarked;
