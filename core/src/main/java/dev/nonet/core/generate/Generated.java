package dev.nonet.core.generate;

import dev.nonet.core.Grid;
import dev.nonet.core.logic.Rating;
import java.util.Optional;

/**
 * A new puzzle with its only solution.
 *
 * @param attempt the number of the attempt that made it
 * @param rating present if the recipe asked for ratings
 */
public record Generated(long attempt, Grid puzzle, Grid solution, Optional<Rating> rating) {}
