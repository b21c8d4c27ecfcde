package dev.nonet.formats.internal.text;

import static dev.nonet.formats.internal.cells.Parsed.SIDE;

import dev.nonet.core.Cells;
import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Row;
import dev.nonet.formats.internal.cells.RowText;
import dev.nonet.formats.internal.cells.Run;
import dev.nonet.formats.internal.cells.Spread;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.table.Separated;
import dev.nonet.formats.internal.text.Heading.Source;
import dev.nonet.formats.internal.variant.VariantForms;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The word {@code sudoku}, a name, and 81 cells in any layout, of which every character but 1 to 9 is a blank. Since
 * that would read anything, it is tried only where no other form explains the lines; above those the word is a title.
 */
final class FreeForm implements TextForm {
    private static final String KEYWORD = "sudoku";
    private static final String FORM = "free form";

    /** Rows with bars or separators that show a drawn grid; one could be a chance of the layout. */
    private static final int FEWEST_DRAWN_ROWS = 2;

    /** Different letters in a row that are a word, and not blanks. */
    private static final int LETTERS_OF_A_WORD = 4;

    /** The share of a line that such words must fill. */
    private static final double FEWEST_LETTERS = 1.0 / 3;

    /** A longer number after the keyword is the first group of cells, and no name. */
    private static final int LONGEST_NUMBER = 2;

    /** The rows of the largest grid, with the rules between its bands. */
    private static final int LINES_OF_A_GRID = 40;

    /**
     * The cells that follow the keyword.
     *
     * @param lastLine the place of the line with the last of them
     * @param rest what is left of that line
     */
    private record Body(String cells, int lastLine, String rest) {
        boolean isExact() {
            return cells.length() == Cells.COUNT && rest.isEmpty();
        }

        int givens() {
            return CellSymbols.countDigits(cells) - CellSymbols.count(cells, '0');
        }
    }

    @Override
    public boolean read(Line line, Page page) throws IOException {
        if (!startsWithKeyword(line.text()) || isOfTable(line, page)) {
            return false;
        }
        page.endGrids();
        String text = line.text().strip();
        String name = text.substring(KEYWORD.length()).strip();
        boolean exact = text.startsWith(KEYWORD);
        if (!exact) {
            page.heading.noteDeclarations(text);
        }
        Body body = body("", page.lines);
        boolean titled =
                !startsWithKeyword(body.rest()) && !fillsItsLines(body, page.lines) && isExplained(body, page.lines);
        int inline = startOfCells(name);
        if (inline >= 0 && (!titled || PuzzleLine.holdsPuzzle(name)) && !isCompleteBelow(body, name)) {
            if (PuzzleLine.holdsPuzzle(name)) {
                page.lines.keep(name);
                return true;
            }
            body = body(name.substring(inline), page.lines);
            name = name.substring(0, inline).strip();
        } else if (titled || (body.lastLine() == 0 && !exact)) {
            page.heading.set(exact ? name : Prose.words(text), exact ? Source.NAME : Source.TITLE);
            page.passOver();
            return true;
        }
        add(line, name, body, page);
        return true;
    }

    private static boolean isCompleteBelow(Body body, String name) {
        return body.cells().length() == Cells.COUNT && !PuzzleLine.holdsPuzzle(name);
    }

    private static void add(Line line, String name, Body body, Page page) throws IOException {
        boolean complete = body.cells().length() == Cells.COUNT;
        Parsed parsed = complete
                ? CellSymbols.grid(body.cells(), 0)
                : Parsed.wrongCount(body.cells().length()).writtenAs(body.cells());
        page.emit(FORM, line.number(), parsed, Details.named(name));
        page.lines.take(body.lastLine());
        Line last = page.lines.peek(0);
        String rest = body.rest().strip();
        if (startsWithKeyword(rest)) {
            page.lines.keep(rest);
        } else if (last != null && !rest.isEmpty() && !Comment.starts(rest) && !isWords(rest)) {
            page.add(
                    FORM,
                    last,
                    Parsed.damaged("cells are left over after the 81st of the puzzle before"),
                    Details.NONE);
        } else {
            page.lines.take(1);
        }
    }

    private static Body body(String inline, Lines lines) throws IOException {
        StringBuilder cells = new StringBuilder();
        int lastLine = 0;
        for (int place = 0; lines.peek(place) != null; place++) {
            String text = place == 0 ? inline : lines.written(place);
            if (place > 0 && startsWithKeyword(text)) {
                break;
            }
            for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
                char symbol = text.charAt(at);
                if (!Character.isWhitespace(symbol) && !Character.isSpaceChar(symbol)) {
                    if (cells.length() == Cells.COUNT) {
                        return new Body(cells.toString(), place, text.substring(at));
                    }
                    cells.append(CellSymbols.isDigit(symbol) ? symbol : '.');
                    lastLine = place;
                }
            }
            if (cells.length() == Cells.COUNT) {
                break;
            }
        }
        return new Body(cells.toString(), lastLine, "");
    }

    /** Whether the 81 cells are all that stands before the next keyword or the end, and are no other grid by chance. */
    private static boolean fillsItsLines(Body body, Lines lines) throws IOException {
        if (!body.isExact() || body.givens() < Parsed.FEWEST_CLUES) {
            return false;
        }
        int next = body.lastLine() + 1;
        while (lines.peek(next) != null && lines.written(next).isBlank()) {
            next++;
        }
        return (lines.peek(next) == null || startsWithKeyword(lines.text(next))) && !isOtherSize(lines);
    }

    /** Whether the lines up to that place hold words, a table, a puzzle on one line or the start of an ordinary grid. */
    private static boolean isExplained(Body body, Lines lines) throws IOException {
        int lastLine = body.lastLine();
        // Letters that make exactly 81 cells, with a puzzle's worth of digits among them, are blanks and not words.
        boolean evident = body.isExact()
                && body.givens() >= Parsed.FEWEST_CLUES
                && RowText.read(lines.text(lastLine + 1)).isEmpty();
        int rows = 0;
        int drawnRows = 0;
        for (int place = 1; place <= lastLine; place++) {
            String text = lines.text(place);
            if ((isWords(text) && !evident)
                    || Run.findAll(text).stream().anyMatch(run -> run.parsed().kind() == Parsed.Kind.PUZZLE)
                    || VariantForms.find(text).isPresent()
                    || Spread.find(text).parsed().isPuzzle()) {
                return true;
            }
            Optional<Row> row = RowText.read(text).filter(found -> !found.isDoubtful());
            int width = row.map(Row::width).orElse(0);
            long characters = text.chars().filter(symbol -> symbol > ' ').count();
            rows += width == SIDE && row.get().isSound() ? 1 : 0;
            drawnRows += (width == SIDE && characters > SIDE) || (characters != SIDE && CellBlock.isRow(text)) ? 1 : 0;
        }
        return drawnRows >= FEWEST_DRAWN_ROWS
                || (2 * rows > SIDE && !isNineByNine(lastLine, lines))
                || isOtherSize(lines);
    }

    /** Nine lines of nine characters read the same either way, except that here any mix of blanks will do. */
    private static boolean isNineByNine(int lastLine, Lines lines) throws IOException {
        for (int place = 1; place <= lastLine; place++) {
            long characters =
                    lines.text(place).chars().filter(symbol -> symbol > ' ').count();
            boolean rule =
                    RowText.read(lines.text(place)).filter(Row::isDoubtful).isPresent();
            if ((characters != 0 && characters != SIDE)
                    || (rule && RowText.read(lines.text(lastLine + 1)).isPresent())) {
                return false;
            }
        }
        return true;
    }

    /** Whether as many rows follow as each has cells, and they are a grid of another size. */
    private static boolean isOtherSize(Lines lines) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (int place = 1; place < LINES_OF_A_GRID && !startsWithKeyword(lines.text(place)); place++) {
            Optional<Row> row = lines.gridRow(place).filter(found -> !found.isDoubtful());
            if (row.isPresent() && row.get().width() == SIDE && rows.isEmpty()) {
                return false;
            } else if (row.isEmpty()
                    && !rows.isEmpty()
                    && rows.size() == rows.get(0).width()) {
                break;
            }
            row.ifPresent(rows::add);
        }
        return rows.size() >= Rules.MIN_SIDE
                && rows.stream().allMatch(row -> row.width() == rows.size())
                && Row.read(rows).kind() != Parsed.Kind.DAMAGED;
    }

    /** Letters may be blanks, so words are told by having no digit in them and no letter over and over. */
    private static boolean isWords(String text) {
        int letters = 0;
        for (String word : Names.words(text)) {
            boolean varied = word.chars().distinct().count() >= LETTERS_OF_A_WORD;
            letters += varied && !CellSymbols.isNumber(word) ? word.length() : 0;
        }
        return letters > CellSymbols.countDigits(text)
                && letters > FEWEST_LETTERS * text.strip().length();
    }

    /** Where cells start on the keyword's own line, after a name of one word or none; or -1. */
    private static int startOfCells(String rest) {
        int space = rest.indexOf(' ');
        boolean named = space > 0 && (Character.isLetter(rest.charAt(0)) || space <= LONGEST_NUMBER);
        String cells = named ? rest.substring(space + 1) : rest;
        long letters = cells.chars().filter(Character::isLetter).distinct().count();
        boolean cellLike =
                cells.replace(" ", "").length() >= SIDE && letters <= 1 && CellSymbols.countDigits(cells) > 0;
        return cellLike ? rest.length() - cells.length() : -1;
    }

    /** A header such as {@code Sudoku ID,Puzzle}, or a row such as {@code Sudoku 1,PUZZLE}. */
    private static boolean isOfTable(Line line, Page page) throws IOException {
        char separator = TableHeader.commonestSeparator(
                Line.of(line.number(), line.text().strip()));
        if (Separated.SEPARATORS.indexOf(separator) < 0) {
            return false;
        }
        String below = page.lines.text(1);
        boolean namesPuzzle = Separated.split(line.text(), separator).cells().stream()
                .skip(1)
                .anyMatch(name -> Names.puzzleRank(name) >= Names.PUZZLE_NAME);
        return !Run.findAll(line.text()).isEmpty()
                || (below.indexOf(separator) >= 0
                        && (namesPuzzle || !Run.findAll(below).isEmpty()));
    }

    private static boolean startsWithKeyword(String line) {
        String text = line.stripLeading();
        return text.regionMatches(true, 0, KEYWORD, 0, KEYWORD.length())
                && (text.length() == KEYWORD.length() || Character.isWhitespace(text.charAt(KEYWORD.length())));
    }
}
