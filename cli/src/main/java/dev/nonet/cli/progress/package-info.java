/** How far a pipeline's collections have come, as {@code up} and the remote commands show it. */
@NullMarked
package dev.nonet.cli.progress;

import org.jspecify.annotations.NullMarked;
