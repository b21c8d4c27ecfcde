/** Writes puzzles in the forms that people keep them in. Whatever is written reads back the same. */
@NullMarked
package dev.nonet.formats.write;

import org.jspecify.annotations.NullMarked;
