/** The entry point, and what every command shares. */
@NullMarked
package dev.nonet.cli;

import org.jspecify.annotations.NullMarked;
