package dev.nonet.formats.internal.collect;

import dev.nonet.formats.internal.cells.Parsed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A file of samurai puzzles is refused as a whole, yet one such puzzle among others is an unreadable record. So
 * unreadable records are held back until the first puzzle shows which kind of file this is.
 */
final class LeadingFaults {
    private static final long MOST_CHARACTERS = 8 << 20;

    /** What a value costs in memory beyond its text. */
    private static final long VALUE_OVERHEAD = 64;

    private final Batches batches;
    private final List<Entry> held = new ArrayList<>();
    private long characters;
    private boolean holding = true;

    LeadingFaults(Batches batches) {
        this.batches = batches;
    }

    boolean isHolding() {
        return holding;
    }

    void add(Entry entry) throws IOException {
        if (holding && !entry.parsed().isPuzzle()) {
            held.add(entry);
            characters += entry.details().length()
                    + entry.parsed().written().length()
                    + VALUE_OVERHEAD * entry.details().values().size();
            if (held.size() > Limits.FOREIGN_RECORDS || characters > MOST_CHARACTERS) {
                finish();
            }
        } else {
            release();
            batches.add(entry.line(), entry.parsed(), entry.details());
        }
    }

    /** Refuses the file if half of what is held is not supported; otherwise passes that on. */
    void finish() throws IOException {
        List<Entry> foreign = held.stream()
                .filter(entry -> entry.parsed().kind() == Parsed.Kind.FOREIGN)
                .toList();
        if (!foreign.isEmpty() && 2 * foreign.size() >= held.size()) {
            Entry first = foreign.get(0);
            String name = Ellipsis.shorten(first.details().name());
            throw new Refusal("line " + first.line() + (name.isEmpty() ? "" : " (" + name + ")") + ": "
                    + first.parsed().problem());
        }
        release();
    }

    private void release() throws IOException {
        if (holding) {
            holding = false;
            for (Entry entry : held) {
                batches.add(entry.line(), entry.parsed(), entry.details());
            }
            held.clear();
        }
    }
}
