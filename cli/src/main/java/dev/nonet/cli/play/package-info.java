/** The game in a terminal. It only reads lines and shows turns: the rules are in core. */
@NullMarked
package dev.nonet.cli.play;

import org.jspecify.annotations.NullMarked;
