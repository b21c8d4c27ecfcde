package dev.nonet.core.internal.pattern;

import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Scan;
import dev.nonet.core.internal.board.StepBuilder;
import dev.nonet.core.internal.board.Words;
import dev.nonet.core.logic.step.Technique;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Some n digits have only n places in a house between them, so no other digit fits those cells. */
public final class HiddenSet extends SubsetRung implements Scan {
    public HiddenSet(Technique technique, int size) {
        super(technique, size);
    }

    @Override
    public @Nullable Deduction scan(LogicBoard board, Predicate<Deduction> accept) {
        for (int turn = 0; turn < Geometry.HOUSES; turn++) {
            int house = Geometry.houseInScanOrder(turn);
            if (Bits.count(board.emptyPlaces(house)) <= 2 * size) {
                continue;
            }
            sets.amongDigits(board, house);
            while (sets.next()) {
                removals.fromHouse(board, house, sets.union(), Bits.ALL & ~sets.indexes());
                if (!removals.isEmpty()) {
                    Deduction found = deduction(house, sets.indexes(), sets.union());
                    if (accept.test(found)) {
                        return found;
                    }
                }
            }
        }
        return null;
    }

    private Deduction deduction(int house, int digits, int places) {
        int[] constraints = Bits.members(digits);
        for (int i = 0; i < size; i++) {
            constraints[i] = Geometry.constraint(house, constraints[i]);
        }
        return Deduction.removing(
                        technique, technique.baseRating(), removals.take(), step -> tell(step, house, digits, places))
                .given(Subsets.premises(constraints));
    }

    static void tell(StepBuilder step, int house, int digits, int places) {
        int[] cells = Geometry.cellsAt(house, places);
        step.houses(house)
                .mark(digits, cells)
                .say("In " + Words.house(house) + ", " + Words.digits(digits) + " can only go in " + Words.cells(cells)
                        + ", which leaves no room there for another digit.");
    }
}
