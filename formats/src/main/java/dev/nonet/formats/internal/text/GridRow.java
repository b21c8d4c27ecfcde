package dev.nonet.formats.internal.text;

import static dev.nonet.formats.internal.cells.Parsed.SIDE;

import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.cells.Ascii;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Row;
import dev.nonet.formats.internal.cells.RowText;
import dev.nonet.formats.internal.variant.LazyPattern;
import java.io.IOException;
import java.util.Optional;

/** A line that is a row of a grid. A short number is not one where it is a count, a size or a puzzle's number. */
final class GridRow implements TextForm {
    /** With fewer cells, and no row like it above or below, a line is a number. */
    private static final int SHORTEST_ALONE = 6;

    /** The digits of a count at the head of a list. */
    private static final int LONGEST_COUNT = 11;

    private static final LazyPattern MARKDOWN_RULE =
            new LazyPattern("\\s*+\\|?+(?: *+(?::-++:?+|-++:|--++) *+(?:\\||$)){4,30}+\\s*+");

    private long lastCaption;

    /** Nine digits and dots. No other form takes such a line, so this spares it the offers. */
    boolean readIfBare(Line line, Page page) throws IOException {
        String text = line.text();
        return text.length() == SIDE
                && !line.isSheetRow()
                && Ascii.isWithin(text, '.', '9')
                && text.indexOf('/') < 0
                && read(line, page);
    }

    @Override
    public boolean read(Line line, Page page) throws IOException {
        Optional<Row> found = page.lines.gridRow(0);
        if (found.isEmpty()
                || isMarkdownRule(line.text())
                || (found.get().width() != SIDE && isCaption(line.text().strip(), found.get(), page))) {
            return false;
        }
        String label = RowText.label(line.text());
        if (!label.isEmpty()) {
            page.endGrids();
            page.heading.noteDeclarations(label);
            page.heading.set(
                    Names.puzzleRank(label) >= Names.PUZZLE_NAME ? page.heading.title() : label, Heading.Source.TITLE);
        }
        if (found.get().isDoubtful()
                && isMarkdownRule(page.lines.text(1))
                && page.grids.isAtGap()
                && page.lines.gridRow(found.get().width() + 1).isPresent()) {
            page.passOver();
            return true;
        }
        page.grids.add(Page.GRID, line.number(), found.get());
        page.lines.take(1);
        return true;
    }

    /** Such as {@code |---|:-:|}, below the header that a Markdown table must have even if it is empty. */
    private static boolean isMarkdownRule(String text) {
        return text.contains("-") && MARKDOWN_RULE.matcher(text).matches();
    }

    private boolean isCaption(String text, Row row, Page page) throws IOException {
        if (page.grids.isWithinGrid() && row.width() >= Rules.MIN_SIDE) {
            return false;
        }
        String below = page.lines.text(page.lines.text(1).isBlank() ? 2 : 1);
        int widthBelow = RowText.read(below).map(Row::width).orElse(0);
        boolean oneOff = row.width() > Rules.MIN_SIDE && widthBelow == row.width() + 1 && !CellSymbols.isNumber(text);
        if (row.width() >= Rules.MIN_SIDE
                && (oneOff || widthBelow == row.width() || page.grids.lastWidth() == row.width())) {
            return false;
        } else if (page.lastForm().isEmpty()
                && page.grids.isEmpty()
                && CellSymbols.isNumber(text)
                && widthBelow != SIDE) {
            lastCaption = text.equals("1") ? 1 : 0;
            return row.width() <= LONGEST_COUNT;
        }
        boolean inList = page.lastForm().equals(Page.LINE) && page.grids.isEmpty() && widthBelow != SIDE;
        String digits = text.replace(".", "").replace(")", "");
        boolean isShort = row.width() < SHORTEST_ALONE && digits.length() <= LONGEST_COUNT;
        long number = isShort && CellSymbols.isNumber(digits) ? Long.parseLong(digits) : -1;
        boolean numbering = number == 1 || number == lastCaption + 1 || number == page.records.count() + 1;
        lastCaption = numbering ? number : lastCaption;
        return row.width() < SHORTEST_ALONE && (!inList || numbering || CellSymbols.countDigits(text) == 0);
    }
}
