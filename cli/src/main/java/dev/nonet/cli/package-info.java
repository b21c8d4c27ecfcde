/** The entry point, the parser, and the list of commands with its help pages. */
@NullMarked
package dev.nonet.cli;

import org.jspecify.annotations.NullMarked;
