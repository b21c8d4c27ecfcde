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

/** A digit with one place left in a house goes there. */
public final class HiddenSingle implements Scan {
    private static final int RATING_IN_A_LINE = 15;

    @Override
    public Technique easiest() {
        return Technique.HIDDEN_SINGLE;
    }

    @Override
    public @Nullable Deduction scan(LogicBoard board, Predicate<Deduction> accept) {
        for (int turn = 0; turn < Geometry.HOUSES; turn++) {
            int house = Geometry.houseInScanOrder(turn);
            for (int digit = 0; digit < 9; digit++) {
                int places = board.places(house, digit);
                if (Bits.count(places) == 1) {
                    Deduction found = deduction(house, Geometry.cellAt(house, Bits.first(places)), digit);
                    if (accept.test(found)) {
                        return found;
                    }
                }
            }
        }
        return null;
    }

    private Deduction deduction(int house, int cell, int digit) {
        int rating = house < Geometry.ROWS ? easiest().baseRating() : RATING_IN_A_LINE;
        return Deduction.placing(
                easiest(),
                rating,
                Geometry.candidate(cell, digit),
                step -> step.houses(house)
                        .mark(1 << digit, cell)
                        .say("The only place for " + Words.digit(digit) + " in " + Words.house(house) + " is "
                                + Cells.name(cell) + "."));
    }
}
