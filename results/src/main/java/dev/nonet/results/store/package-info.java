/** What is kept on disk: collections, their solved chunks, and the index that finds results. */
@NullMarked
package dev.nonet.results.store;

import org.jspecify.annotations.NullMarked;
