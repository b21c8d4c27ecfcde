/**
 * Working on one puzzle by hand. A {@link dev.nonet.core.game.Game} is an immutable value, each move gives a {@link
 * dev.nonet.core.game.Turn}, and a page or a terminal has only to show it.
 */
@NullMarked
package dev.nonet.core.game;

import org.jspecify.annotations.NullMarked;
