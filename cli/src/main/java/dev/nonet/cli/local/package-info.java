/** Commands that work on files and need no Kafka and no server. */
@NullMarked
package dev.nonet.cli.local;

import org.jspecify.annotations.NullMarked;
