/** The HTTP API and the dashboard's files. */
@NullMarked
package dev.nonet.results.http;

import org.jspecify.annotations.NullMarked;
