package dev.nonet.core.internal.board;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A rung that meets its patterns in a fixed order, and prescribes the first. */
public interface Scan extends Rung {
    /** Offers each deduction in turn, and returns the first that is accepted. */
    @Nullable
    Deduction scan(LogicBoard board, Predicate<Deduction> accept);

    @Override
    default @Nullable Deduction find(LogicBoard board) {
        return scan(board, deduction -> true);
    }
}
