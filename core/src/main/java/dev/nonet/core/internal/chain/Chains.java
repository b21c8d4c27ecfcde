package dev.nonet.core.internal.chain;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Rung;
import dev.nonet.core.internal.board.WorkBudget;
import dev.nonet.core.logic.step.Technique;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the rungs that use chains. They share their scratch memory, and their knowledge of the solution. */
public final class Chains {
    private static final long EVERY_FALSE_NODE = 0x5555555555555555L;

    private final Searches searches;
    private Grid solution = Grid.EMPTY;
    private long @Nullable [] truth;

    public Chains(WorkBudget work) {
        searches = new Searches(work);
    }

    /** Starts on a new puzzle, remembering nothing of the last. */
    public void start(Grid solved) {
        solution = solved;
        truth = null;
        searches.forget();
    }

    /** Cycles and single forcing chains. */
    public Rung simple() {
        return new ChainRung(Technique.X_CYCLE, board -> searches.simple().best(board, truth()));
    }

    /** Nishio, or multiple, dynamic or nested chains. */
    public Rung forcing(Technique technique) {
        Reach reach = Reach.of(technique);
        return new ChainRung(technique, board -> searches.forcing().best(board, reach, truth()));
    }

    /** The nodes that hold in the solution. Most puzzles never need them. */
    private long[] truth() {
        if (truth == null) {
            truth = new long[Nodes.SET_WORDS];
            Arrays.fill(truth, EVERY_FALSE_NODE);
            for (int cell = 0; cell < Cells.COUNT; cell++) {
                int node = Nodes.isFalse(Geometry.candidate(cell, solution.digit(cell) - 1));
                truth[node >> 6] ^= 0b11L << node;
            }
        }
        return truth;
    }

    private record ChainRung(Technique easiest, Function<LogicBoard, @Nullable Deduction> search) implements Rung {
        @Override
        public @Nullable Deduction find(LogicBoard board) {
            return search.apply(board);
        }
    }
}
