package dev.nonet.core.internal.pattern;

import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Scan;
import dev.nonet.core.internal.board.Words;
import dev.nonet.core.logic.step.Technique;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Some n cells of a house hold only n digits between them, which therefore leave the rest of the house. */
public final class NakedSet extends SubsetRung implements Scan {
    public NakedSet(Technique technique, int size) {
        super(technique, size);
    }

    @Override
    public @Nullable Deduction scan(LogicBoard board, Predicate<Deduction> accept) {
        for (int turn = 0; turn < Geometry.HOUSES; turn++) {
            int house = Geometry.houseInScanOrder(turn);
            if (Bits.count(board.emptyPlaces(house)) < 2 * size) {
                continue;
            }
            sets.amongCells(board, house);
            while (sets.next()) {
                removals.fromHouse(board, house, ~sets.indexes(), sets.union());
                if (!removals.isEmpty()) {
                    Deduction found = deduction(house, Geometry.cellsAt(house, sets.indexes()), sets.union());
                    if (accept.test(found)) {
                        return found;
                    }
                }
            }
        }
        return null;
    }

    private Deduction deduction(int house, int[] cells, int digits) {
        return Deduction.removing(
                        technique,
                        technique.baseRating(),
                        removals.take(),
                        step -> step.houses(house)
                                .mark(digits, cells)
                                .say(Words.cells(cells) + " can only hold " + Words.digits(digits)
                                        + ", which rules those digits out of the rest of " + Words.house(house) + "."))
                .given(Subsets.premises(cells));
    }
}
