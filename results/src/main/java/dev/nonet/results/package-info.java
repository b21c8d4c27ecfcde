/** The results service: wires the store, the collector and the HTTP server. */
@NullMarked
package dev.nonet.results;

import org.jspecify.annotations.NullMarked;
