package dev.nonet.results.query;

import java.util.List;
import java.util.Optional;

/** Some items, and the cursor for those after them unless there are none. */
public record Page<T>(List<T> items, Optional<String> next) {}
