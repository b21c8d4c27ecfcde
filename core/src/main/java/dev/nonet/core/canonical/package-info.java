/** The canonical form, which is the same for all the disguises of one puzzle. */
@NullMarked
package dev.nonet.core.canonical;

import org.jspecify.annotations.NullMarked;
