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

/** The last empty cell of a house takes the one digit that is missing. */
public final class FullHouse implements Scan {
    @Override
    public Technique easiest() {
        return Technique.FULL_HOUSE;
    }

    @Override
    public @Nullable Deduction scan(LogicBoard board, Predicate<Deduction> accept) {
        for (int turn = 0; turn < Geometry.HOUSES; turn++) {
            int house = Geometry.houseInScanOrder(turn);
            if (Bits.isSingle(board.emptyPlaces(house))) {
                int cell = Geometry.cellAt(house, Bits.first(board.emptyPlaces(house)));
                if (Bits.isSingle(board.digits(cell))) {
                    Deduction found = deduction(house, cell, Bits.first(board.digits(cell)));
                    if (accept.test(found)) {
                        return found;
                    }
                }
            }
        }
        return null;
    }

    private Deduction deduction(int house, int cell, int digit) {
        return Deduction.placing(
                easiest(),
                easiest().baseRating(),
                Geometry.candidate(cell, digit),
                step -> step.houses(house)
                        .mark(1 << digit, cell)
                        .say(Cells.name(cell) + " is the last empty cell of " + Words.house(house)
                                + ", which lacks only " + Words.digit(digit) + "."));
    }
}
