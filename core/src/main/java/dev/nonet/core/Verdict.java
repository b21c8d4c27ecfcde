package dev.nonet.core;

import java.util.Optional;

/**
 * A puzzle's status with its solution.
 *
 * @param solution present for {@code unique} and {@code multiple}
 * @param guesses how often the search had to guess; may change between releases
 * @param detail the cells where two solutions differ, the clashing givens or the cause; otherwise empty
 */
public record Verdict(Status status, Optional<Grid> solution, int guesses, String detail) {}
