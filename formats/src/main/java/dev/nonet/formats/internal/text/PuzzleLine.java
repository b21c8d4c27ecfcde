package dev.nonet.formats.internal.text;

import dev.nonet.core.Cells;
import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Run;
import dev.nonet.formats.internal.cells.Spread;
import dev.nonet.formats.internal.cells.Tokens;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.table.Separated;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A puzzle on one line, with whatever stands around it. */
final class PuzzleLine implements TextForm {
    private final LineFields fields = new LineFields();
    private final boolean onlyWhole;

    /** @param onlyWhole leaves a damaged line to the forms that may explain it with the lines below */
    PuzzleLine(boolean onlyWhole) {
        this.onlyWhole = onlyWhole;
    }

    static boolean holdsPuzzle(String text) {
        return text.length() >= Cells.COUNT && holdsPuzzle(Run.findAll(text));
    }

    private static boolean holdsPuzzle(List<Run> runs) {
        for (Run run : runs) {
            if (run.parsed().isPuzzle()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean read(Line line, Page page) throws IOException {
        String text = line.text();
        List<Run> runs = Run.findAll(text);
        if ((onlyWhole && !holdsPuzzle(runs)) || isRowOfLargeGrid(text, runs, page)) {
            return false;
        }
        if (!holdsPuzzle(runs)) {
            text = CellSymbols.plain(text);
            runs = Run.findAll(text);
            if (hasSpacesAsBlanks(text) || hasOddBlanks(text)) {
                runs = List.of(new Run(0, Cells.COUNT, CellSymbols.grid(text, 0)));
            } else if (runs.isEmpty()
                    || (!holdsPuzzle(runs) && Spread.find(text).parsed().isPuzzle())) {
                return false;
            } else if (text.strip().length() == Cells.COUNT
                    && runs.get(0).length() < Cells.COUNT - 2
                    && runs.size() > 1) {
                runs = List.of(new Run(0, text.length(), CellSymbols.grid(text.strip(), 0)));
            }
        }
        page.endGrids();
        if (page.heading.hasTitle()) {
            List<Run> below = Run.findAll(page.lines.text(1));
            page.heading.keepOnlyIfOwn(
                    !below.isEmpty() && !below.get(0).parsed().isFull());
        }
        List<Run> puzzles = runs.size() == 1 ? runs : puzzlesOf(runs);
        if (puzzles.size() > 1) {
            page.report.note(line.number(), "the line holds several puzzles, and each is a record");
            for (Run run : runs) {
                page.emit(Page.LINE, line.number(), run.parsed(), Details.NONE);
            }
        } else {
            Run puzzle = puzzles.get(0);
            page.noteCode(text);
            page.emit(Page.LINE, line.number(), puzzle.parsed(), fields.around(text, puzzle, runs));
        }
        page.lines.take(1);
        return true;
    }

    /** A row of a 16x16 grid that happens to have only low digits looks like a whole 4x4. */
    private static boolean isRowOfLargeGrid(String text, List<Run> runs, Page page) throws IOException {
        int length = text.strip().length();
        if (runs.size() != 1
                || runs.get(0).parsed().side() != Rules.MIN_SIDE
                || runs.get(0).length() != length) {
            return false;
        }
        boolean lettersBelow = false;
        for (int place = 1; place < Rules.MIN_SIDE && !page.lastForm().equals(Page.LINE); place++) {
            lettersBelow |= page.lines.text(place).strip().length() == length
                    && page.lines
                            .gridRow(place)
                            .filter(row -> row.width() == length)
                            .isPresent()
                    && page.lines
                            .text(place)
                            .chars()
                            .anyMatch(symbol -> Character.isLetter(symbol) && !CellSymbols.isCell((char) symbol));
        }
        return lettersBelow
                || (page.grids.isWithinGridOf(length) && !page.lastForm().equals(Page.LINE));
    }

    /** The open puzzles; failing that a damaged one, whose solution must not stand in for it; failing that the first. */
    private static List<Run> puzzlesOf(List<Run> runs) {
        int side = 0;
        for (Run run : runs) {
            side = Math.max(side, Math.min(run.parsed().side(), Parsed.SIDE));
        }
        List<Run> open = new ArrayList<>(1);
        for (Run run : runs) {
            // Beside a classic grid, a short run is a number and no small puzzle.
            if (run.parsed().isOpen() && run.parsed().side() >= side) {
                open.add(run);
            }
        }
        if (!open.isEmpty()) {
            return open;
        }
        boolean anyFull = holdsPuzzle(runs);
        return List.of(runs.stream()
                .filter(run ->
                        !run.parsed().isPuzzle() && !(anyFull && run.parsed().kind() == Parsed.Kind.FOREIGN))
                .findFirst()
                .or(() -> runs.stream().filter(run -> run.parsed().isFull()).findFirst())
                .orElseThrow());
    }

    /** Such as {@code #} or {@code :}, which end a run. So the puzzle must fill the line. */
    static boolean hasOddBlanks(String text) {
        if (text.length() != Cells.COUNT
                || text.chars().anyMatch(symbol -> symbol == ' ' || Separated.SEPARATORS.indexOf(symbol) >= 0)) {
            return false;
        }
        return CellSymbols.countDigits(text) >= Parsed.FEWEST_CLUES
                && CellSymbols.grid(text, 0).isPuzzle();
    }

    /** Nine groups are more likely a row of candidates. */
    private static boolean hasSpacesAsBlanks(String text) {
        return text.length() == Cells.COUNT
                && text.contains("  ")
                && text.indexOf('0') < 0
                && CellSymbols.isNumber(text.replace(" ", ""))
                && Tokens.of(text).size() != Parsed.SIDE;
    }
}
