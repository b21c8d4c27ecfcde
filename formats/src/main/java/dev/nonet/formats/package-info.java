/** Reads the files in which people keep puzzles, as records. */
@NullMarked
package dev.nonet.formats;

import org.jspecify.annotations.NullMarked;
