/** The commands that talk to a results service over its HTTP API. */
@NullMarked
package dev.nonet.cli.remote;

import org.jspecify.annotations.NullMarked;
