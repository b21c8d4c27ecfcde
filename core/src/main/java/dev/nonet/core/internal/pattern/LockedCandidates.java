package dev.nonet.core.internal.pattern;

import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Removals;
import dev.nonet.core.internal.board.Scan;
import dev.nonet.core.logic.step.Technique;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Pointing and claiming: a digit whose places in one house all lie in a second leaves the rest of the second. */
public final class LockedCandidates implements Scan {
    private final Removals removals = new Removals();

    @Override
    public Technique easiest() {
        return Technique.POINTING;
    }

    @Override
    public @Nullable Deduction scan(LogicBoard board, Predicate<Deduction> accept) {
        return Lock.scan(board, (lock, digit) -> {
            Deduction found = deduction(board, lock, digit);
            return accept.test(found) ? found : null;
        });
    }

    private Deduction deduction(LogicBoard board, Lock lock, int digit) {
        Technique technique = lock.points() ? Technique.POINTING : Technique.CLAIMING;
        removals.fromHouse(board, lock.cover(), ~lock.inCover(), 1 << digit);
        return Deduction.removing(technique, technique.baseRating(), removals.take(), step -> lock.tell(step, digit))
                .given(Deduction.premise(Geometry.constraint(lock.base(), digit), Bits.ALL & ~lock.inBase()));
    }
}
