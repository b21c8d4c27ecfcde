/** A step of logic as people and pages see it: immutable values. */
@NullMarked
package dev.nonet.core.logic.step;

import org.jspecify.annotations.NullMarked;
