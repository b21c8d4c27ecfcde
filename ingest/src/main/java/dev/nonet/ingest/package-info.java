/** Takes files from the inbox and from uploads, and sends them to the workers as chunks. */
@NullMarked
package dev.nonet.ingest;

import org.jspecify.annotations.NullMarked;
