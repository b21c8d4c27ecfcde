/** Commands that run services: each alone, or all with a broker in one process. */
@NullMarked
package dev.nonet.cli.service;

import org.jspecify.annotations.NullMarked;
