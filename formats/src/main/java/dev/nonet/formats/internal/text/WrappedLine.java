package dev.nonet.formats.internal.text;

import dev.nonet.core.Cells;
import dev.nonet.core.Puzzle;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Tokens;
import dev.nonet.formats.internal.collect.Details;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A puzzle whose line was broken, as by a mail program: lines of one length, and a last that makes up just 81 cells. */
final class WrappedLine implements TextForm {
    /** Shorter lines are the rows of a grid. */
    private static final int FEWEST_CELLS = 18;

    /** A puzzle, and the lines that it takes. */
    private record Joined(Parsed parsed, int lines, boolean sound) {}

    @Override
    public boolean read(Line line, Page page) throws IOException {
        Joined joined = line.isSheetRow() || !page.grids.isAtGap() ? null : join(page.lines);
        if (joined == null) {
            return false;
        }
        // Damaged lines may add up by chance, so a puzzle with a clash must not be followed by more of them.
        int width = cells(line.text()).length();
        if (!joined.sound()
                && Cells.COUNT % width == 0
                && cells(page.lines.text(joined.lines())).length() == width) {
            return false;
        }
        page.endGrids();
        page.report.note(line.number(), "a puzzle is wrapped over several lines, which are joined");
        page.emit("wrapped lines", line.number(), joined.parsed(), Details.NONE);
        page.lines.take(joined.lines());
        return true;
    }

    /** Whether the next lines join to a puzzle with no clash. */
    static boolean explains(Lines lines) throws IOException {
        Joined joined = join(lines);
        return joined != null && joined.sound();
    }

    private static @Nullable Joined join(Lines lines) throws IOException {
        String first = lines.text(0).length() < FEWEST_CELLS ? "" : cells(lines.text(0));
        if (first.length() < FEWEST_CELLS) {
            return null;
        }
        StringBuilder cells = new StringBuilder(first);
        int count = 1;
        for (; cells.length() < Cells.COUNT; count++) {
            String next = cells(lines.text(count));
            if (next.length() != Math.min(first.length(), Cells.COUNT - cells.length())) {
                return null;
            }
            cells.append(next);
        }
        Parsed parsed = CellSymbols.grid(cells.toString(), 0);
        Puzzle puzzle = parsed.puzzle();
        return puzzle == null
                        || puzzle.clues() < Parsed.FEWEST_CLUES
                        || (parsed.isFull()
                                && Tokens.of(lines.text(0)).size() == Parsed.SIDE
                                && !puzzle.givens().clashes().isEmpty())
                ? null
                : new Joined(parsed, count, puzzle.givens().clashes().isEmpty());
    }

    /** Without what sets them apart, or the {@code =} with which mail breaks a line. Empty if the line has more, or 81. */
    private static String cells(String text) {
        StringBuilder cells = new StringBuilder();
        for (int at = 0; at < text.length() - (text.endsWith("=") ? 1 : 0); at++) {
            char symbol = text.charAt(at);
            if (CellSymbols.isCell(symbol)) {
                cells.append(symbol);
            } else if (" ,[](){}".indexOf(symbol) < 0) {
                return "";
            }
        }
        return cells.length() < Cells.COUNT && hasEvenGroups(text) ? cells.toString() : "";
    }

    /** A row of candidates has groups of any length. The first and the last group may be cut by the break. */
    private static boolean hasEvenGroups(String text) {
        List<String> groups = Tokens.of(text);
        return IntStream.range(2, groups.size() - 1)
                .allMatch(at -> groups.get(at).length() == groups.get(1).length());
    }
}
