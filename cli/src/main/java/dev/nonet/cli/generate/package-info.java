/** The command that makes new puzzles. */
@NullMarked
package dev.nonet.cli.generate;

import org.jspecify.annotations.NullMarked;
