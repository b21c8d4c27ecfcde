package dev.nonet.core.internal.pattern;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Rung;
import dev.nonet.core.internal.board.Words;
import dev.nonet.core.logic.step.Technique;
import org.jspecify.annotations.Nullable;

/** Pointing or claiming that leaves the digit one place in a parallel house. Only the placement is made. */
public final class DirectLockedCandidates implements Rung {
    @Override
    public Technique easiest() {
        return Technique.DIRECT_POINTING;
    }

    @Override
    public @Nullable Deduction find(LogicBoard board) {
        return Lock.scan(board, (lock, digit) -> placement(board, lock, digit));
    }

    private static @Nullable Deduction placement(LogicBoard board, Lock lock, int digit) {
        int ruledOut = board.places(lock.cover(), digit) & ~lock.inCover();
        int kind = lock.base() / 9;
        int touched = 0;
        for (int left = ruledOut; left != 0; left = Bits.rest(left)) {
            touched |= 1 << (Geometry.house(Geometry.cellAt(lock.cover(), Bits.first(left)), kind) - 9 * kind);
        }
        for (; touched != 0; touched = Bits.rest(touched)) {
            int house = 9 * kind + Bits.first(touched);
            // The cover crosses each parallel house at the same places as it does the base.
            int remaining = board.places(house, digit) & ~lock.inBase();
            if (Bits.isSingle(remaining)) {
                return deduction(lock, digit, house, Geometry.cellAt(house, Bits.first(remaining)));
            }
        }
        return null;
    }

    private static Deduction deduction(Lock lock, int digit, int house, int cell) {
        Technique technique = lock.points() ? Technique.DIRECT_POINTING : Technique.DIRECT_CLAIMING;
        return Deduction.placing(technique, technique.baseRating(), Geometry.candidate(cell, digit), step -> {
            lock.tell(step, digit);
            step.houses(house)
                    .say("That leaves " + Cells.name(cell) + " as its only place in " + Words.house(house) + ".");
        });
    }
}
