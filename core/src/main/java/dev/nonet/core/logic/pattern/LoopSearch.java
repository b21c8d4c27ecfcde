package dev.nonet.core.logic.pattern;

import dev.nonet.core.Cells;
import dev.nonet.core.logic.board.Bits;
import dev.nonet.core.logic.board.Board;
import dev.nonet.core.logic.board.Effort;
import dev.nonet.core.logic.board.Geometry;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Finds loops of cells that all hold the same two digits, such that the two could be swapped all the way round: each
 * house that the loop touches holds one of its odd cells and one of its even cells.
 */
final class LoopSearch {
    private static final int LONGEST = 18;
    private static final int NO_KIND = -1;

    /** For each cell, its three houses as bits. */
    private static final int[] HOUSES = new int[Cells.COUNT];

    static {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            for (int kind = 0; kind < 3; kind++) {
                HOUSES[cell] |= 1 << Geometry.house(cell, kind);
            }
        }
    }

    private final Board board;
    private final Effort effort;
    private final Consumer<int[]> found;
    private final int[] path = new int[LONGEST];
    private int pair;

    LoopSearch(Board board, Effort effort, Consumer<int[]> found) {
        this.board = board;
        this.effort = effort;
        this.found = found;
    }

    /** Reports each loop that starts in this cell of two candidates; the same loop may come several times. */
    void from(int cell) {
        pair = board.digits(cell);
        path[0] = cell;
        extend(1, NO_KIND, HOUSES[cell], 0, 0, 0);
    }

    /** {@code lastParity} holds the houses of the last cell and of every second one before; {@code next} the rest. */
    private void extend(int length, int lastKind, int lastParity, int next, int cellsWithExtras, int extras) {
        effort.spend(2);
        int cell = path[length - 1];
        if (length >= 4 && lastParity == next && Geometry.sees(cell, path[0])) {
            found.accept(Arrays.copyOf(path, length));
            return;
        }
        for (int kind = 0; kind < 3; kind++) {
            int house = Geometry.house(cell, kind);
            if (kind == lastKind || Bits.has(next, house)) {
                continue;
            }
            int places = board.places(house, Bits.first(pair)) & board.places(house, Bits.first(Bits.rest(pair)));
            for (places &= ~Geometry.placeBit(house, cell); places != 0; places = Bits.rest(places)) {
                int step = Geometry.cellAt(house, Bits.first(places));
                int own = board.digits(step) & ~pair;
                int count = cellsWithExtras + (own == 0 ? 0 : 1);
                if ((HOUSES[step] & next) == 0 && (count <= 2 || Bits.isSingle(extras | own))) {
                    path[length] = step;
                    extend(length + 1, kind, next | HOUSES[step], lastParity, count, extras | own);
                }
            }
        }
    }
}
