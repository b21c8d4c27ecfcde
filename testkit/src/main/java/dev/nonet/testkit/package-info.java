/** Oracles and seeded puzzles for tests, on plain strings, sharing no code with the product. */
@NullMarked
package dev.nonet.testkit;

import org.jspecify.annotations.NullMarked;
