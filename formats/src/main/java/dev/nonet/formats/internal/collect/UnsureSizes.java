package dev.nonet.formats.internal.collect;

import dev.nonet.core.Status;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.core.variant.VariantSolver;
import dev.nonet.formats.internal.cells.Parsed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Holds the puzzles that may be small ones or the remains of classic ones, until the records around them show which.
 * A size is taken as meant once a sure puzzle has it, or where its puzzles have one solution each and stand together.
 */
final class UnsureSizes {
    /** More than enough to show a file's kind. */
    private static final int MOST_WAITING = 100;

    interface Sink {
        void accept(Entry entry) throws IOException;
    }

    private final Sink sink;
    private final List<Entry> waiting = new ArrayList<>();
    private final BitSet sureSides = new BitSet();

    UnsureSizes(Sink sink) {
        this.sink = sink;
    }

    int size() {
        return waiting.size();
    }

    void add(Entry entry) throws IOException {
        Parsed parsed = entry.parsed();
        if (parsed.kind() == Parsed.Kind.PUZZLE) {
            confirm(parsed.side());
            sink.accept(entry);
        } else if (waiting.isEmpty() && parsed.kind() != Parsed.Kind.UNSURE) {
            sink.accept(entry);
        } else {
            waiting.add(entry);
            if (sureSides.get(parsed.side()) || waiting.size() == MOST_WAITING) {
                decide();
            }
        }
    }

    /** Takes note that a sure grid of this side has come. */
    void confirm(int side) throws IOException {
        sureSides.set(side);
        decide();
    }

    /** Passes on all that waits. */
    void decide() throws IOException {
        if (waiting.isEmpty()) {
            return;
        }
        boolean alone = !sureSides.get(Parsed.SIDE)
                && waiting.stream().allMatch(entry -> entry.parsed().isPuzzle());
        for (Entry entry : waiting) {
            Parsed parsed = entry.parsed();
            sink.accept(entry.with(isMeant(parsed, alone) ? parsed.confirmed() : parsed.rejected()));
        }
        waiting.clear();
    }

    /** @param alone whether there is no classic puzzle so far, and no damaged one near */
    private boolean isMeant(Parsed parsed, boolean alone) {
        VariantPuzzle puzzle = parsed.variant();
        if (puzzle == null || puzzle.rules().boxes().isEmpty()) {
            return false;
        }
        long alike = waiting.stream()
                .filter(entry -> entry.parsed().side() == parsed.side())
                .count();
        boolean together = alike > 1 && 2 * alike > waiting.size();
        return sureSides.get(parsed.side())
                || (alone && together)
                || ((alone || together) && new VariantSolver().solve(puzzle).status() == Status.UNIQUE);
    }
}
