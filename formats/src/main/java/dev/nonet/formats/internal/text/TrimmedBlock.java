package dev.nonet.formats.internal.text;

import static dev.nonet.formats.internal.cells.Parsed.SIDE;

import dev.nonet.formats.internal.cells.Labels;
import dev.nonet.formats.internal.cells.Row;
import dev.nonet.formats.internal.cells.Tokens;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.table.Separated;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A 9x9 block of CSV whose rows end at their last digit, as some spreadsheets save it. A row that has lost a cell is
 * short too, so the signs must be plain: just nine lines, two or more of them short, and none that ends in a separator.
 */
final class TrimmedBlock implements TextForm {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

    /** One short row alone has more likely lost a cell. */
    private static final int FEWEST_SHORT_ROWS = 2;

    @Override
    public boolean read(Line line, Page page) throws IOException {
        if (line.isSheetRow() || !page.grids.isAtGap()) {
            return false;
        }
        for (char separator : SEPARATORS) {
            List<List<String>> rows = rows(page.lines, separator);
            if (rows.size() == SIDE && isTrimmedGrid(rows)) {
                page.endGrids();
                page.report.note(line.number(), "rows that end early are taken to end in empty cells");
                page.emit(
                        Page.BLOCK,
                        line.number(),
                        Row.read(rows.stream()
                                .map(row -> new Row(Separated.padded(row, SIDE)))
                                .toList()),
                        Details.NONE);
                page.lines.take(SIDE);
                return true;
            }
        }
        return false;
    }

    /** The next nine lines, or fewer if they are not all such rows or if the block goes on below them. */
    private static List<List<String>> rows(Lines lines, char separator) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        while (rows.size() < SIDE) {
            String text = lines.text(rows.size());
            List<String> cells = text.isEmpty()
                    ? List.of()
                    : Separated.split(text, separator).cells();
            if (!isTrimmedRow(cells)) {
                return rows;
            }
            rows.add(cells);
        }
        String below = lines.text(SIDE);
        boolean ends =
                below.isBlank() || below.startsWith("```") || below.chars().anyMatch(Character::isLetter);
        return ends ? rows : List.of();
    }

    private static boolean isTrimmedRow(List<String> cells) {
        return cells.size() <= SIDE
                && Separated.filledWidth(cells) == cells.size()
                && cells.stream().allMatch(cell -> cell.isEmpty() || Tokens.digit(cell) > 0);
    }

    /** Both edges must show, or a margin or labels could shift the grid. One inner row may be empty. */
    private static boolean isTrimmedGrid(List<List<String>> rows) {
        List<String> firstColumn =
                rows.stream().map(row -> row.isEmpty() ? "" : row.get(0)).toList();
        long whole = rows.stream().filter(row -> row.size() == SIDE).count();
        return whole >= 1
                && whole <= SIDE - FEWEST_SHORT_ROWS
                && firstColumn.stream().anyMatch(cell -> !cell.isEmpty())
                && !Labels.countUp(firstColumn)
                && !(rows.get(0).size() == SIDE && Labels.countUp(rows.get(0)))
                && !rows.get(SIDE - 1).isEmpty()
                && Collections.frequency(rows, List.of()) <= 1;
    }
}
