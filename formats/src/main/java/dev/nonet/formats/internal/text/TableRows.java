package dev.nonet.formats.internal.text;

import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Run;
import dev.nonet.formats.internal.table.CsvText;
import dev.nonet.formats.internal.table.Separated;
import dev.nonet.formats.internal.table.TableLayout;
import dev.nonet.formats.internal.text.Lines.TableRow;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows below a header. A line that is plainly something else is left to the other forms. */
final class TableRows implements TextForm {
    /** A line with fewer is no damaged row of 81 columns. */
    private static final int FEWEST_CELL_COLUMNS = 20;

    private static final int LONGEST_ID = 8;

    private @Nullable TableLayout layout;
    private char separator;
    private boolean ragged;
    private String form = "";
    private boolean anyRow;

    void open(TableLayout newLayout, char newSeparator, boolean sheet) {
        layout = newLayout;
        separator = newSeparator;
        ragged = sheet;
        anyRow = false;
        form = (sheet || separator == '|' || separator == ' ' ? "table" : separator == '\t' ? "TSV" : "CSV")
                + (newLayout.isWide() ? " of 81 columns" : "");
    }

    boolean isOpen() {
        return layout != null;
    }

    @Override
    public boolean read(Line line, Page page) throws IOException {
        TableLayout columns = layout;
        if (columns == null) {
            return false;
        }
        int width = columns.header().size();
        TableRow row = page.lines.row(0, separator, width);
        List<String> cells = row.cells();
        int filled = Separated.filledWidth(cells);
        boolean aligned = ragged
                || cells.size() == width
                || (!columns.isWide() && filled <= width && cells.size() >= Separated.filledWidth(columns.header()));
        if (ragged && filled == 0 && page.grids.isEmpty()) {
            // A sheet does not store its empty rows, so they cannot be counted.
            page.lines.take(1);
            return true;
        } else if ((filled == 0 && page.grids.isEmpty())
                || (columns.isWide() && !anyRow && isTrimming(cells) && !cells.contains("."))) {
            page.passOver();
            return true;
        } else if (isOtherForm(line, cells, columns, aligned)) {
            return false;
        }
        Parsed parsed = columns.isWide() && !aligned
                ? Parsed.damaged(cells.size() + " columns where the table has " + width)
                : columns.puzzle(cells);
        if (!aligned && parsed.isFull() && holdsOpenPuzzle(line)) {
            return false;
        } else if (!parsed.isPuzzle()) {
            if (isHeader(cells, columns) || (parsed.isNothing() && !aligned && isLeftToOthers(line, cells, columns))) {
                return false;
            } else if (parsed.isNothing() && isTrimming(cells)) {
                page.passOver();
                return true;
            }
            parsed = parsed.isNothing() ? columns.missing(cells) : parsed;
        }
        if (!ragged) {
            cells.replaceAll(CsvText::restore);
        }
        page.endGrids();
        page.emitAlone(form, line.number(), parsed, columns.details(line.number(), cells, parsed));
        page.lines.take(row.lines());
        anyRow = true;
        return true;
    }

    private boolean isOtherForm(Line line, List<String> cells, TableLayout columns, boolean aligned) {
        if (Comment.starts(line.text()) && (!aligned || columns.puzzleColumn() == 0)) {
            return true;
        } else if (columns.isWide()) {
            return cells.size() < FEWEST_CELL_COLUMNS && !(ragged && Block.fits(cells));
        }
        boolean onlyId =
                columns.puzzleColumn() > 0 && line.text().length() <= LONGEST_ID && CellSymbols.isNumber(line.text());
        return (cells.size() == 1 && !ragged && !onlyId) || line.text().startsWith("{\"");
    }

    /** Where a row has lost or gained a cell, the solution may have slipped into the puzzle's column. */
    private static boolean holdsOpenPuzzle(Line line) {
        return Run.findAll(line.text()).stream().anyMatch(run -> run.parsed().isOpen());
    }

    /** The header again, as where files were joined, or that of another table. */
    private static boolean isHeader(List<String> cells, TableLayout columns) {
        return cells.equals(columns.header())
                || (cells.size() > 1
                        && cells.stream().anyMatch(cell -> Names.puzzleRank(cell) == Names.PLAIN_PUZZLE_NAME)
                        && cells.stream().noneMatch(CellSymbols::isNumber)
                        && Run.findAll(String.join(" ", cells)).isEmpty());
    }

    /** A row whose puzzle slipped into another column, a row of a grid, or a sentence with a comma in it. */
    private boolean isLeftToOthers(Line line, List<String> cells, TableLayout columns) {
        return !Run.findAll(line.text()).isEmpty()
                || (cells.size() >= Parsed.SIDE && Block.fits(cells))
                || !(CellSymbols.isNumber(cells.get(0)) || endsBeforePuzzle(line, cells, columns));
    }

    /** A row with no puzzle whose trailing empty cells were trimmed. */
    private boolean endsBeforePuzzle(Line line, List<String> cells, TableLayout columns) {
        return cells.size() <= columns.puzzleColumn()
                && Separated.filledWidth(cells) == cells.size()
                && !line.text().contains(separator + " ")
                && cells.stream().allMatch(cell -> Names.puzzleRank(cell) < Names.PUZZLE_NAME);
    }

    /** A rule, a row of units below the header, or a row of totals. */
    private boolean isTrimming(List<String> cells) {
        List<String> words = Names.words(String.join(" ", cells));
        boolean units = !anyRow && cells.stream().allMatch(cell -> cell.isEmpty() || "([".indexOf(cell.charAt(0)) >= 0);
        return words.isEmpty()
                || units
                || words.get(0).equals("total")
                || words.get(0).equals("sum");
    }
}
