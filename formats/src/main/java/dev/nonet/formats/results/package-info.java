/** Records with their verdicts and analyses, and the forms in which they are written. */
@NullMarked
package dev.nonet.formats.results;

import org.jspecify.annotations.NullMarked;
