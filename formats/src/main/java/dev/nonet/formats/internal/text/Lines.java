package dev.nonet.formats.internal.text;

import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Markup;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Row;
import dev.nonet.formats.internal.cells.RowText;
import dev.nonet.formats.internal.collect.Limits;
import dev.nonet.formats.internal.collect.Records;
import dev.nonet.formats.internal.collect.Refusal;
import dev.nonet.formats.internal.table.Separated;
import dev.nonet.formats.internal.variant.VariantForms;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The lines still to be read, with a bounded view ahead. */
final class Lines {
    private static final int LINES_AHEAD = 1000;
    private static final int CHARACTERS_AHEAD = 2 << 20;

    private final LineSource source;
    private final List<Line> ahead = new ArrayList<>();

    /** The same lines with their markup. */
    private final List<String> written = new ArrayList<>();

    private @Nullable Line lastAsRow;
    private Optional<Row> lastRow = Optional.empty();
    private boolean sheet;
    private boolean inTable;
    private int characters;
    private long linesTaken;
    private long charactersTaken;
    private long recordsSeen;

    /** A row of a table, and the number of lines that it takes. */
    record TableRow(List<String> cells, int lines) {}

    Lines(LineSource source) {
        this.source = source;
    }

    /** The line so many places on, from 0 for the present one. Null beyond the end, or the view. */
    @Nullable
    Line peek(int places) throws IOException {
        while (ahead.size() <= places) {
            Line line = ahead.size() < LINES_AHEAD && characters < CHARACTERS_AHEAD ? source.read() : null;
            if (line == null) {
                return null;
            }
            sheet = line.isSheetRow();
            if (sheet || inTable || !Markup.mayBeIn(line.text())) {
                append(line, line.text());
            } else {
                for (String part : Markup.split(line.text())) {
                    append(withoutMarkup(Line.of(line.number(), part)), part);
                }
            }
        }
        return ahead.get(places);
    }

    private void append(Line line, String asWritten) {
        ahead.add(line);
        written.add(asWritten);
        characters += line.text().length();
    }

    /** The rows of a table are not searched for markup. */
    void enterTable(boolean open) {
        inTable = open;
    }

    /** Only a line of cells, or of markup alone, is changed: the text of a table or a document stays the user's. */
    private static Line withoutMarkup(Line line) {
        String text = line.text();
        String plain = Markup.strip(text);
        boolean changed = !plain.equals(text)
                && plain.indexOf('"') < 0
                && !Comment.starts(text)
                && Names.words(plain).stream().noneMatch(Lines::isWord)
                && !PuzzleLine.hasOddBlanks(text)
                && !PuzzleLine.holdsPuzzle(text)
                && VariantForms.find(text).isEmpty();
        return changed ? Line.of(line.number(), plain) : line;
    }

    /** Not a row's label, and not a run of letters that are blanks. */
    private static boolean isWord(String word) {
        return word.length() > 2
                && Character.isLetter(word.charAt(0))
                && CellSymbols.count(word, word.charAt(0)) < word.length()
                && !word.equals("row");
    }

    /** The text of that line with any markup that it has, or an empty one. */
    String written(int places) throws IOException {
        return peek(places) == null ? "" : written.get(places);
    }

    /** That line as a row of a grid, if it is one. */
    Optional<Row> gridRow(int places) throws IOException {
        Line line = peek(places);
        if (line == null) {
            return Optional.empty();
        } else if (!line.equals(lastAsRow)) {
            lastAsRow = line;
            lastRow = RowText.read(line.text());
        }
        return lastRow;
    }

    /** The text of that line, or an empty one. */
    String text(int places) throws IOException {
        Line line = peek(places);
        return line == null ? "" : line.text();
    }

    boolean isSheet() {
        return sheet;
    }

    /** Moves on by lines that have been peeked at. */
    void take(int count) {
        for (int line = 0; line < count; line++) {
            int length = ahead.remove(0).text().length();
            written.remove(0);
            characters -= length;
            charactersTaken += length;
            linesTaken++;
        }
    }

    /** Leaves only the given end of the present line to be read. */
    void keep(String rest) {
        characters += rest.length() - ahead.get(0).text().length();
        written.set(0, rest);
        ahead.set(0, Line.of(ahead.get(0).number(), rest));
    }

    /** Refuses a text that goes on and on while the number of records stays the same. */
    void checkProgress(long records, Line line) throws Refusal {
        if (records != recordsSeen) {
            recordsSeen = records;
            linesTaken = 0;
            charactersTaken = 0;
        } else if (linesTaken > Limits.LINES_WITHOUT_RECORD || charactersTaken > Limits.TEXT_WITHOUT_RECORD) {
            throw new Refusal("line " + line.number() + ": no puzzle within the limit of " + Limits.LINES_WITHOUT_RECORD
                    + " lines or " + (Limits.TEXT_WITHOUT_RECORD >> 20) + " MB");
        }
    }

    void addPlainPuzzles(Records records) {
        if (ahead.isEmpty()) {
            source.addPlainPuzzles(records);
        }
    }

    /**
     * Splits a line that has been peeked at. A quoted cell goes on over further lines if it is properly closed there,
     * unless one of them is a row in its own right: {@code width} cells, with a puzzle among them.
     */
    TableRow row(int places, char separator, int width) throws IOException {
        Line line = ahead.get(places);
        if (line.isSheetRow()) {
            return new TableRow(separator == '\t' ? line.cells() : List.of(line.text()), 1);
        }
        Separated alone = Separated.split(line.text(), separator);
        StringBuilder joined = alone.open() ? new StringBuilder(line.text()) : null;
        for (int more = 1; joined != null; more++) {
            Line next = peek(places + more);
            boolean mayClose = next != null && next.text().indexOf('"') >= 0 && !PuzzleLine.holdsPuzzle(line.text());
            if (next == null || (!mayClose && isWholeRow(next.text(), separator, width))) {
                break;
            }
            joined.append('\n').append(next.text());
            if (next.text().replace("\"\"", "").indexOf('"') >= 0) {
                Separated whole = Separated.split(joined.toString(), separator);
                if (!whole.open()) {
                    boolean fits = width == 0 || whole.cells().size() == width;
                    return fits ? new TableRow(whole.cells(), more + 1) : new TableRow(alone.cells(), 1);
                }
            }
        }
        return new TableRow(alone.cells(), 1);
    }

    private static boolean isWholeRow(String text, char separator, int width) {
        return PuzzleLine.holdsPuzzle(text)
                && Separated.split(text, separator).cells().size() == width;
    }
}
