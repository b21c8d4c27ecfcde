/** Reads results out of the store: pages, lookups, duplicates and exports. */
@NullMarked
package dev.nonet.results.query;

import org.jspecify.annotations.NullMarked;
