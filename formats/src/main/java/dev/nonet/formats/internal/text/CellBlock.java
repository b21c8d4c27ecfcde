package dev.nonet.formats.internal.text;

import static dev.nonet.formats.internal.cells.Parsed.SIDE;

import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.cells.Row;
import dev.nonet.formats.internal.cells.Tokens;
import dev.nonet.formats.internal.table.Separated;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Grids with a column for each cell, in CSV or a worksheet, where a blank may be an empty cell. */
final class CellBlock implements TextForm {
    /** Twelve grids; a longer run is read in such parts. */
    private static final int MOST_ROWS = 12 * SIDE;

    /** A wider row is more likely a whole puzzle with a column for each cell. */
    private static final int WIDEST = 78;

    @Override
    public boolean read(Line line, Page page) throws IOException {
        char separator = TableHeader.commonestSeparator(line);
        if (separator == 0 || separator == ' ' || separator == '|') {
            return false;
        }
        List<List<String>> rows = new ArrayList<>();
        List<Line> taken = new ArrayList<>();
        int sinceFirstValue = 0;
        for (Line next = line; next != null && taken.size() < MOST_ROWS; next = page.lines.peek(taken.size())) {
            List<String> cells = next.isSheetRow()
                    ? next.cells()
                    : Separated.split(next.text(), separator).cells();
            boolean empty = Separated.filledWidth(cells) == 0;
            if (!isRowOfBlock(next, cells) || (empty && sinceFirstValue >= SIDE)) {
                break;
            }
            sinceFirstValue += empty && sinceFirstValue == 0 ? 0 : 1;
            taken.add(next);
            rows.add(cells);
        }
        if (rows.isEmpty()) {
            return false;
        }
        List<List<Row>> grids = new Block(rows, line.isSheetRow()).grids();
        for (List<Row> grid : grids) {
            for (int at = 0; at < grid.size(); at++) {
                page.grids.add(Page.BLOCK, taken.get(at).number(), grid.get(at));
            }
            if (grids.size() > 1) {
                page.endGrids();
            }
        }
        page.lines.take(taken.size());
        return true;
    }

    /** Whether the text has about nine separated cells, and some value among them. */
    static boolean isRow(String text) {
        return Separated.SEPARATORS.chars().anyMatch(separator -> {
            List<String> cells = Separated.split(text, (char) separator).cells();
            return Row.isNearlyNine(cells.size())
                    && Separated.filledWidth(cells) > 0
                    && cells.stream().allMatch(Tokens::isCell);
        });
    }

    private static boolean isRowOfBlock(Line line, List<String> cells) {
        String text = line.text().strip();
        boolean bracketed = text.contains("[") || text.contains("{") || text.startsWith("(");
        return (line.isSheetRow() || (cells.size() >= Rules.MIN_SIDE && !bracketed))
                && Separated.filledWidth(cells) <= WIDEST
                && Block.fits(cells);
    }
}
