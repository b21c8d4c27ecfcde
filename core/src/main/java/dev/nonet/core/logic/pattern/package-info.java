/** The techniques that look for a fixed pattern. Internal to {@code dev.nonet.core.logic}. */
@NullMarked
package dev.nonet.core.logic.pattern;

import org.jspecify.annotations.NullMarked;
