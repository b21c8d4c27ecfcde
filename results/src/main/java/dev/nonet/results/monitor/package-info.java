/** Who is at work, and how fast it goes. */
@NullMarked
package dev.nonet.results.monitor;

import org.jspecify.annotations.NullMarked;
