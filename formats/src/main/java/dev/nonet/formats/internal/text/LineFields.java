package dev.nonet.formats.internal.text;

import dev.nonet.core.Cells;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.CellText;
import dev.nonet.formats.internal.cells.Markup;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Run;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.table.CsvText;
import dev.nonet.formats.internal.table.Separated;
import java.util.ArrayList;
import java.util.List;

/**
 * What stands around a puzzle on a line with no header above it. What comes first on the line, or else words right
 * after the puzzle, are its name; a full grid is its solution. Other fields are kept under their place, as
 * {@code field_3}, and other text as {@code note}.
 */
final class LineFields {
    private static final String SEPARATORS = Separated.SEPARATORS + ":";
    static final List<String> NOTE = List.of("note");

    /** A shorter run beside a puzzle is more likely a hash or a serial number than a damaged solution. */
    private static final int SHORTEST_SOLUTION = 60;

    private final List<String> unnamed = new ArrayList<>();

    Details around(String text, Run puzzle, List<Run> runs) {
        if (puzzle.length() == text.length()) {
            return Details.NONE;
        }
        Run other = null;
        for (Run run : runs) {
            boolean meant = run.parsed().isFull()
                    || (run.start() > puzzle.start()
                            && (run.length() >= SHORTEST_SOLUTION || run.length() == puzzle.length()));
            other = other == null && run.start() != puzzle.start() && meant ? run : other;
        }
        String written = other == null ? "" : text.substring(other.start(), other.end());
        String solution =
                other != null && other.parsed().isFull() ? other.parsed().text() : written;
        char separator = separator(text, puzzle);
        if (separator != ' ') {
            return fields(
                    Separated.split(text, separator).cells(),
                    text.substring(puzzle.start(), puzzle.end()),
                    written,
                    solution);
        }
        String before = trim(Markup.strip(text.substring(0, puzzle.start())), written);
        String after = trim(Markup.strip(text.substring(puzzle.end())), written);
        String name = before.isEmpty() && isWords(after) ? after : before;
        return after.isEmpty() || (before.isEmpty() && !name.isEmpty())
                ? new Details(name, solution, List.of(), List.of())
                : new Details(name, solution, NOTE, List.of(after));
    }

    private Details fields(List<String> cells, String puzzle, String written, String found) {
        String solution = found;
        List<String> columns = new ArrayList<>();
        List<String> values = new ArrayList<>();
        String name = "";
        boolean first = true;
        for (int place = 0; place < cells.size(); place++) {
            String cell = CsvText.restore(cells.get(place));
            if (cell.contains(puzzle) || (!written.isEmpty() && cell.contains(written))) {
                cell = trim(cell.replace(puzzle, ""), written);
            }
            if (cell.isEmpty()) {
                continue;
            } else if (solution.isEmpty()
                    && cell.length() >= Cells.COUNT
                    && CellText.read(cell).isFull()) {
                solution = CellText.solution(cell);
            } else if (first && (place == 0 || isWords(cell))) {
                name = cell;
            } else {
                while (unnamed.size() <= place) {
                    unnamed.add(Names.unnamed(unnamed.size()));
                }
                columns.add(unnamed.get(place));
                values.add(cell);
            }
            first = false;
        }
        return new Details(name, solution, columns, values);
    }

    /** The separator next to the puzzle, or a space. A colon counts only where no space follows it. */
    private static char separator(String text, Run puzzle) {
        int after = puzzle.end();
        while (after < text.length() && (text.charAt(after) == ' ' || text.charAt(after) == '"')) {
            after++;
        }
        int before = puzzle.start() - 1;
        while (before >= 0 && (text.charAt(before) == ' ' || text.charAt(before) == '"')) {
            before--;
        }
        int at = after < text.length() && SEPARATORS.indexOf(text.charAt(after)) >= 0 ? after : before;
        boolean separates = at >= 0 && SEPARATORS.indexOf(text.charAt(at)) >= 0 && !text.startsWith(": ", at);
        return separates ? text.charAt(at) : ' ';
    }

    /** Not a rating such as {@code 7.2} or {@code ED=7.2/1.5/1.5}. */
    private static boolean isWords(String text) {
        int equals = text.indexOf('=');
        boolean setting = equals > 0 && text.lastIndexOf(' ', equals) < 0;
        return !text.isEmpty() && !setting && (Character.isLetter(text.charAt(0)) || text.charAt(0) == '(');
    }

    /** Without the solution, and without the marks that only set the text off from the puzzle. */
    static String trim(String piece, String solution) {
        String text = solution.isEmpty() ? piece : piece.replace(solution, "");
        int start = 0;
        int end = text.length();
        while (start < end && (isMark(text.charAt(start)) && !isSign(text, start))) {
            start++;
        }
        while (end > start && isMark(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isMark(char symbol) {
        return symbol <= ' ' || symbol == '\u00A0' || ",;:|#/\"'`=*_-[]>".indexOf(symbol) >= 0;
    }

    private static boolean isSign(String text, int at) {
        return text.charAt(at) == '-' && at + 1 < text.length() && CellSymbols.isDigit(text.charAt(at + 1));
    }
}
