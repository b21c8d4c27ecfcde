package dev.nonet.formats.internal.text;

import dev.nonet.core.Cells;
import dev.nonet.core.Puzzle;
import dev.nonet.core.Status;
import dev.nonet.core.search.Solver;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Row;
import java.util.List;

/** How unlikely it is that nine rows of nine cells belong together. A shifted grid is hardly ever a sound puzzle. */
@FunctionalInterface
interface MisalignmentCost {
    int UNSOUND = 30;
    int UNSOLVABLE = 15;
    int NOT_UNIQUE = 5;

    int of(List<Row> rows);

    /** Quick, and nearly always enough. */
    static MisalignmentCost byClashes() {
        return rows -> hasClash(rows) ? UNSOUND : 0;
    }

    /** For where clashes leave a tie. The solver's budget counts work, so the choice is always the same. */
    static MisalignmentCost bySolving() {
        Solver solver = Solver.scalar();
        return rows -> {
            Puzzle puzzle = hasClash(rows) ? null : Row.read(rows).puzzle();
            Status status =
                    puzzle == null ? Status.INVALID : solver.solve(puzzle).status();
            return switch (status) {
                case UNIQUE -> 0;
                case MULTIPLE, GAVE_UP -> NOT_UNIQUE;
                case UNSOLVABLE -> UNSOLVABLE;
                default -> UNSOUND;
            };
        };
    }

    private static boolean hasClash(List<Row> rows) {
        int[] seen = new int[2 * Parsed.SIDE];
        for (int row = 0; row < Parsed.SIDE; row++) {
            for (int column = 0; column < Parsed.SIDE; column++) {
                int bit = 1 << rows.get(row).digit(column) & ~1;
                int box = Parsed.SIDE + Cells.box(Cells.at(row, column));
                if (((seen[column] | seen[box]) & bit) != 0) {
                    return true;
                }
                seen[column] |= bit;
                seen[box] |= bit;
            }
        }
        return false;
    }
}
