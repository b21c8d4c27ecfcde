package dev.nonet.core.canonical;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;

/**
 * Finds the least string, with blanks lowest, that a grid can be turned into by relabelling digits, moving rows within a
 * band or columns within a stack, moving bands or stacks, and transposing. Two grids are the same puzzle in disguise
 * exactly when their forms are equal.
 *
 * <p>Any grid has a form, even one whose givens clash. Memory is constant, and no search visits more than the 3,359,232
 * arrangements that exist. For one thread at a time.
 */
public final class CanonicalForm {
    private final byte[] upright = new byte[Cells.COUNT];
    private final byte[] transposed = new byte[Cells.COUNT];
    private final RowSearch rows = new RowSearch();
    private final TopRowSearch topRows = new TopRowSearch(rows);
    private final FirstRows uprightStarts = new FirstRows(rows);
    private final FirstRows transposedStarts = new FirstRows(rows);

    public CanonicalForm() {}

    public Grid of(Grid grid) {
        grid.copyTo(upright, 0);
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            transposed[9 * Cells.column(cell) + Cells.row(cell)] = upright[cell];
        }
        rows.clear();
        if (TopRowSearch.appliesTo(upright) && TopRowSearch.appliesTo(transposed)) {
            topRows.clear();
            topRows.search(upright);
            topRows.search(transposed);
        } else {
            int sparsest = Math.min(uprightStarts.survey(upright), transposedStarts.survey(transposed));
            uprightStarts.search(upright, sparsest);
            transposedStarts.search(transposed, sparsest);
        }
        return Grid.of(rows.least(), 0);
    }
}
