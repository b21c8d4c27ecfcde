package dev.nonet.formats.internal.text;

import static dev.nonet.formats.internal.cells.Parsed.SIDE;

import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Row;
import dev.nonet.formats.internal.cells.RowText;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.text.GridCutter.Doubt;
import dev.nonet.formats.internal.text.GridCutter.Piece;
import dev.nonet.formats.internal.text.GridCutter.Placed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Holds the rows that have been met until it is clear which of them make a grid. */
final class GridRows {
    /** Rows that must be in view below a grid before it is cut off. */
    private static final int VIEW = 64;

    private static final int MOST_HELD = 3 * VIEW;

    /** With labels, none of them is as wide as another size that has boxes and could be mistaken for it. */
    private static final int[] LABELLED_SIDES = {4, 6, SIDE, 12, 16};

    private final Page page;
    private final List<Placed> rows = new ArrayList<>();
    private String form = Page.GRID;
    private int blanksAbove;

    /** Rows since the last end, other than doubtful ones. */
    private long count;

    GridRows(Page page) {
        this.page = page;
    }

    void add(String rowForm, long line, Row row) throws IOException {
        form = rowForm;
        rows.add(new Placed(line, row, blanksAbove));
        blanksAbove = 0;
        count += row.isDoubtful() ? 0 : 1;
        for (int side : LABELLED_SIDES) {
            if (row.width() > side && row.width() <= side + 2 && rows.size() >= side) {
                dropRowLabels(rows.subList(rows.size() - side, rows.size()));
            }
        }
        if (rows.size() >= MOST_HELD) {
            cut(VIEW);
        }
    }

    void gap() throws IOException {
        if (isOnePlainGrid()) {
            end();
        }
        blanksAbove++;
    }

    /** No more rows belong to these. */
    void end() throws IOException {
        if (isOnePlainGrid()) {
            page.emit(
                    form,
                    rows.get(0).line(),
                    Row.read(rows.stream().map(Placed::row).toList()),
                    Details.NONE);
            rows.clear();
        } else if (!rows.isEmpty()) {
            cut(0);
        }
        count = 0;
    }

    /** The usual case, in which there is nothing to weigh. */
    private boolean isOnePlainGrid() {
        boolean plain =
                rows.size() == SIDE && count == SIDE && !rows.get(0).row().isCounting();
        for (int at = 0; plain && at < SIDE; at++) {
            plain = rows.get(at).row().isSound()
                    && !rows.get(at).row().isDoubtful()
                    && (at == 0 || rows.get(at).blanksAbove() == 0);
        }
        return plain;
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    /** Whether no row stands directly above the present line. */
    boolean isAtGap() {
        return rows.isEmpty() || blanksAbove > 0;
    }

    int lastWidth() {
        return rows.isEmpty() ? 0 : rows.get(rows.size() - 1).row().width();
    }

    /** Whether the lines above are rows of this width, too few for a square. */
    boolean isWithinGridOf(int width) {
        return lastWidth() == width && count % width != 0;
    }

    /** Whether the line above is a row of a grid that needs more. */
    boolean isWithinGrid() {
        return count % SIDE != 0 && rows.size() % SIDE != 0 && blanksAbove == 0 && lastWidth() == SIDE;
    }

    /** Whether the present line stands inside a grid that the rows below it complete, but for so many. */
    boolean isInterrupted(int missing) throws IOException {
        if (count % SIDE == 0 || lastWidth() != SIDE) {
            return false;
        }
        long total = count + missing;
        for (int place = 1; place < VIEW; place++) {
            String text = page.lines.text(place);
            Optional<Row> row = RowText.read(text).filter(found -> found.width() == SIDE);
            boolean betweenBands = missing > 0 && total % SIDE != 0 && total % GridCutter.BAND == 0;
            if (row.isPresent() ? !row.get().isDoubtful() : CellBlock.isRow(text)) {
                total++;
            } else if (text.isBlank()
                    ? !betweenBands
                    : row.isEmpty() && !Prose.words(text).isEmpty()) {
                break;
            }
        }
        return total % SIDE == 0 && (count + missing) % SIDE != 0;
    }

    private static void dropRowLabels(List<Placed> grid) {
        List<Row> bare = Row.withoutLabels(grid.stream().map(Placed::row).toList());
        for (int at = 0; at < grid.size(); at++) {
            grid.set(
                    at,
                    new Placed(grid.get(at).line(), bare.get(at), grid.get(at).blanksAbove()));
        }
    }

    private void cut(int keep) throws IOException {
        int done = 0;
        for (Piece piece : GridCutter.cut(rows, keep > 0, page.lines.isSheet())) {
            if (rows.size() - piece.end() < keep) {
                break;
            }
            long line = rows.get(done).line();
            page.report.passOver(piece.end() - done - piece.rows().size());
            if (!piece.rows().isEmpty()) {
                if (piece.doubt() == Doubt.MARGIN) {
                    page.report.note(
                            line, "an empty row is taken as the grid's first; the grid could also start below it");
                }
                Parsed parsed = piece.doubt() != Doubt.DAMAGE
                        ? Row.read(piece.rows())
                        : Parsed.damaged("a row is missing or extra in this grid or the next, and nothing shows which");
                page.emit(form, line, parsed, Details.NONE);
            }
            done = piece.end();
        }
        rows.subList(0, done).clear();
    }
}
