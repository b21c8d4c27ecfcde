package dev.nonet.core.internal.pattern;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Words;
import dev.nonet.core.logic.step.Technique;
import org.jspecify.annotations.Nullable;

/** A hidden set that leaves another digit one place in its house. Only the placement is made. */
public final class DirectHiddenSet extends SubsetRung {
    public DirectHiddenSet(Technique technique, int size) {
        super(technique, size);
    }

    @Override
    public @Nullable Deduction find(LogicBoard board) {
        for (int turn = 0; turn < Geometry.HOUSES; turn++) {
            int house = Geometry.houseInScanOrder(turn);
            if (Bits.count(board.emptyPlaces(house)) <= size) {
                continue;
            }
            sets.amongDigits(board, house);
            while (sets.next()) {
                int taken = sets.union();
                for (int digit = 0; digit < 9; digit++) {
                    int places = board.places(house, digit);
                    if ((places & taken) != 0 && Bits.isSingle(places & ~taken)) {
                        int cell = Geometry.cellAt(house, Bits.first(places & ~taken));
                        return deduction(house, sets.indexes(), taken, cell, digit);
                    }
                }
            }
        }
        return null;
    }

    private Deduction deduction(int house, int digits, int places, int cell, int digit) {
        return Deduction.placing(technique, technique.baseRating(), Geometry.candidate(cell, digit), step -> {
            HiddenSet.tell(step, house, digits, places);
            step.say("The only other place for " + Words.digit(digit) + " in " + Words.house(house) + " is "
                    + Cells.name(cell) + ".");
        });
    }
}
