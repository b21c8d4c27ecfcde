package dev.nonet.core.internal.pattern;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Scan;
import dev.nonet.core.internal.board.Words;
import dev.nonet.core.logic.step.Technique;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A cell with one candidate left takes it. */
public final class NakedSingle implements Scan {
    @Override
    public Technique easiest() {
        return Technique.NAKED_SINGLE;
    }

    @Override
    public @Nullable Deduction scan(LogicBoard board, Predicate<Deduction> accept) {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (Bits.count(board.digits(cell)) == 1) {
                Deduction found = deduction(cell, Bits.first(board.digits(cell)));
                if (accept.test(found)) {
                    return found;
                }
            }
        }
        return null;
    }

    private Deduction deduction(int cell, int digit) {
        return Deduction.placing(
                easiest(),
                easiest().baseRating(),
                Geometry.candidate(cell, digit),
                step -> step.mark(1 << digit, cell)
                        .say("The only candidate left in " + Cells.name(cell) + " is " + Words.digit(digit) + "."));
    }
}
