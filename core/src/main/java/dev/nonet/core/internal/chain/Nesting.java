package dev.nonet.core.internal.chain;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Scan;
import dev.nonet.core.internal.board.WorkBudget;
import dev.nonet.core.internal.pattern.Fish;
import dev.nonet.core.internal.pattern.HiddenSet;
import dev.nonet.core.internal.pattern.LockedCandidates;
import dev.nonet.core.internal.pattern.NakedSet;
import dev.nonet.core.logic.step.Technique;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the {@linkplain InnerTechnique techniques that are tried inside a chain}.
 *
 * <p>Their finds depend on the working board alone, and are remembered by it. That pays well: several assumptions lead
 * to one board, each rung repeats the boards of the rung below, and a step leaves alone those that lacked its candidate.
 */
final class Nesting {
    /** Boards and finds together. It bounds the memory to some tens of megabytes. */
    private static final int MOST_REMEMBERED = 100_000;

    private static final int SCAN_WORK = 80;
    private static final int LOOKUP_WORK = 20;

    private final WorkBudget work;
    private final List<Scan> patterns = List.of(
            new LockedCandidates(),
            new HiddenSet(Technique.HIDDEN_PAIR, 2),
            new NakedSet(Technique.NAKED_PAIR, 2),
            new Fish(Technique.X_WING, 2));
    private final Map<Key, Finds> memory = new HashMap<>();
    private int remembered;
    private int emptyCells;
    private @Nullable Searches inner;

    Nesting(WorkBudget work) {
        this.work = work;
    }

    void forget() {
        memory.clear();
        remembered = 0;
        if (inner != null) {
            inner.forget();
        }
    }

    /** The finds on a board of so many empty cells, whose first constraints have these open members. */
    Finds on(short[] open, int empty) {
        // A board from before a placement never comes again.
        if (remembered > MOST_REMEMBERED || emptyCells != empty) {
            forget();
            emptyCells = empty;
        }
        work.spend(LOOKUP_WORK);
        return memory.computeIfAbsent(new Key(open), unused -> new Finds());
    }

    private List<InnerFind> search(InnerTechnique technique, LogicBoard board) {
        return switch (technique) {
            case PATTERNS -> searchPatterns(board);
            case SIMPLE_CHAINS -> inner().simple().all(board);
            case MULTIPLE_CHAINS -> inner().forcing().all(board, Reach.STATIC);
            case DYNAMIC_CHAINS -> inner().forcing().all(board, Reach.DYNAMIC);
            case NESTED_CHAINS -> inner().forcing().all(board, Reach.WITH_SIMPLE_CHAINS);
        };
    }

    private List<InnerFind> searchPatterns(LogicBoard board) {
        List<InnerFind> innerFinds = new ArrayList<>();
        for (int i = 0; i < patterns.size() && innerFinds.isEmpty(); i++) {
            work.spend(SCAN_WORK);
            patterns.get(i).scan(board, found -> {
                innerFinds.add(new InnerFind(found, 0, 0));
                return false;
            });
        }
        return innerFinds;
    }

    private Searches inner() {
        if (inner == null) {
            inner = new Searches(work);
        }
        return inner;
    }

    /** What the techniques find on one board, as far as they have been asked. */
    final class Finds {
        private final Map<InnerTechnique, List<InnerFind>> byTechnique = new EnumMap<>(InnerTechnique.class);

        private Finds() {
            remembered++;
        }

        /** {@code board} always gives the one that these finds are for. */
        List<InnerFind> of(InnerTechnique technique, Supplier<LogicBoard> board) {
            List<InnerFind> found = byTechnique.get(technique);
            if (found == null) {
                found = List.copyOf(search(technique, board.get()));
                byTechnique.put(technique, found);
                remembered += found.size();
            }
            return found;
        }
    }

    /** A working board, known by the candidates of its cells. */
    private static final class Key {
        private final short[] cells;
        private final int hash;

        Key(short[] open) {
            cells = Arrays.copyOf(open, Cells.COUNT);
            hash = Arrays.hashCode(cells);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && Arrays.equals(cells, key.cells);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
