/** The inbox folder: which files are ready, and where they go afterwards. */
@NullMarked
package dev.nonet.ingest.inbox;

import org.jspecify.annotations.NullMarked;
