package dev.nonet.core.logic.pattern;

import dev.nonet.core.Cells;
import dev.nonet.core.logic.board.Bits;
import dev.nonet.core.logic.board.Board;
import dev.nonet.core.logic.board.Deduction;
import dev.nonet.core.logic.board.Geometry;
import dev.nonet.core.logic.board.Rule;
import dev.nonet.core.logic.board.Words;
import dev.nonet.core.logic.step.Technique;
import org.jspecify.annotations.Nullable;

/** Pointing or claiming that leaves the digit one place in a parallel house. Only the placement is made. */
public final class DirectLockedCandidates implements Rule {
    @Override
    public Technique easiest() {
        return Technique.DIRECT_POINTING;
    }

    @Override
    public @Nullable Deduction find(Board board) {
        return Lock.scan(board, (lock, digit) -> placement(board, lock, digit));
    }

    private static @Nullable Deduction placement(Board board, Lock lock, int digit) {
        int ruledOut = board.places(lock.cover(), digit) & ~lock.inCover();
        int touched = 0;
        for (int left = ruledOut; left != 0; left = Bits.rest(left)) {
            touched |= 1 << Geometry.house(Geometry.cellAt(lock.cover(), Bits.first(left)), lock.base() / 9);
        }
        for (; touched != 0; touched = Bits.rest(touched)) {
            int house = Bits.first(touched);
            int remaining = board.places(house, digit) & ~Lock.shared(house, lock.cover());
            if (Bits.isSingle(remaining)) {
                return deduction(lock, digit, house, Geometry.cellAt(house, Bits.first(remaining)));
            }
        }
        return null;
    }

    private static Deduction deduction(Lock lock, int digit, int house, int cell) {
        Technique technique = lock.points() ? Technique.DIRECT_POINTING : Technique.DIRECT_CLAIMING;
        return Deduction.placing(technique, technique.baseRating(), Geometry.candidate(cell, digit), story -> {
            lock.tell(story, digit);
            story.houses(house)
                    .say("That leaves " + Cells.name(cell) + " as its only place in " + Words.house(house) + ".");
        });
    }
}
