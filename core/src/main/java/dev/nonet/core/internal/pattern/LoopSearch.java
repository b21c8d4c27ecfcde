package dev.nonet.core.internal.pattern;

import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.WorkBudget;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Finds loops of cells that all hold the same two digits, such that the two could be swapped all the way round: each
 * house that the loop touches holds one of its odd cells and one of its even cells.
 */
final class LoopSearch {
    private static final int LONGEST = 18;
    private static final int WORK_PER_CELL = 4;

    private final LogicBoard board;
    private final WorkBudget work;
    private final Consumer<int[]> found;
    private final int[] path = new int[LONGEST];
    private int pair;
    private int lowDigit;
    private int highDigit;

    LoopSearch(LogicBoard board, WorkBudget work, Consumer<int[]> found) {
        this.board = board;
        this.work = work;
        this.found = found;
    }

    /** Reports each loop whose first cell of two candidates is this one; the same loop may come several times. */
    void from(int cell) {
        pair = board.digits(cell);
        lowDigit = Bits.first(pair);
        highDigit = Bits.first(Bits.rest(pair));
        path[0] = cell;
        if (hasPartners(cell)) {
            extend(1, Geometry.houses(cell), 0, 0, 0);
        }
    }

    /** {@code lastParity} holds the houses of the last cell and of every second one before; {@code next} the rest. */
    private void extend(int length, int lastParity, int next, int cellsWithExtras, int extras) {
        work.spend(WORK_PER_CELL);
        int cell = path[length - 1];
        if (lastParity == next && Geometry.sees(cell, path[0])) {
            found.accept(Arrays.copyOf(path, length));
            return;
        }
        for (int kind = 0; kind < 3; kind++) {
            int house = Geometry.house(cell, kind);
            for (int places = (next & 1 << house) == 0 ? holders(house) : 0; places != 0; places = Bits.rest(places)) {
                int step = Geometry.cellAt(house, Bits.first(places));
                int own = board.digits(step) & ~pair;
                int count = cellsWithExtras + (own == 0 ? 0 : 1);
                // A cell that shares the box as well as a line is reached through the box alone.
                if ((Geometry.houses(step) & next) == 0
                        && Integer.lowestOneBit(Geometry.houses(step) & Geometry.houses(cell)) == 1 << house
                        && (own != 0 || step > path[0])
                        && (count <= 2 || Bits.isSingle(extras | own))
                        && step != cell
                        && hasPartners(step)) {
                    path[length] = step;
                    extend(length + 1, next | Geometry.houses(step), lastParity, count, extras | own);
                }
            }
        }
    }

    /** Whether another cell holds both digits in each of this one's houses. */
    private boolean hasPartners(int cell) {
        for (int kind = 0; kind < 3; kind++) {
            if (Bits.rest(holders(Geometry.house(cell, kind))) == 0) {
                return false;
            }
        }
        return true;
    }

    private int holders(int house) {
        return board.places(house, lowDigit) & board.places(house, highDigit);
    }
}
