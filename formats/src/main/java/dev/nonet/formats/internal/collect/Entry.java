package dev.nonet.formats.internal.collect;

import dev.nonet.formats.internal.cells.Parsed;

/** A record on its way to a batch. */
public record Entry(long line, Parsed parsed, Details details) {
    Entry with(Parsed other) {
        return new Entry(line, other, details);
    }
}
