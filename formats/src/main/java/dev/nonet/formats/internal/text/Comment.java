package dev.nonet.formats.internal.text;

import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.SpreadsheetNumber;
import dev.nonet.formats.internal.text.Heading.Source;
import java.io.IOException;
import java.util.List;

/** Lines that start with {@code #}, {@code //} or {@code %}: comments, labels, and the headers of .sdk files. */
final class Comment implements TextForm {
    private static final String SDK_LETTERS = "DACBSLU";
    private static final List<String> SDK_COLUMNS = List.of("", "author", "comment", "date", "source", "level", "url");

    /** A longer run of digits after the mark is the start of a puzzle that is commented out. */
    private static final int LONGEST_NUMBER = 10;

    /** Whether this file puts its {@code //} labels above their puzzles. */
    private boolean labelsAbove;

    private long lastSdkHeader = -1;

    static boolean starts(String text) {
        String start = text.stripLeading();
        return (start.startsWith("#") && !SpreadsheetNumber.startsWithError(start))
                || start.startsWith("//")
                || start.startsWith("%");
    }

    @Override
    public boolean read(Line line, Page page) throws IOException {
        if (!starts(line.text())
                || isNumberedPuzzle(line.text())
                || PuzzleLine.hasOddBlanks(line.text())
                || isHeaderOfTable(line.text(), page)) {
            return false;
        } else if (page.grids.isInterrupted(0)) {
            page.passOver();
            return true;
        }
        page.endGrids();
        String text = line.text().strip();
        String words = withoutMarks(text);
        if (isSdkHeader(text, line.number(), page)) {
            lastSdkHeader = line.number();
            readSdkHeader(text, page.heading);
        } else if (PuzzleLine.holdsPuzzle(text)) {
            page.report.note(line.number(), "a puzzle in a comment is passed over");
        } else if (text.startsWith("//")
                && !labelsAbove
                && page.lastForm().equals(Page.LINE)
                && page.isDirectlyBelowRecord()) {
            page.records.labelLast(words);
        } else {
            labelsAbove |= text.startsWith("//") && PuzzleLine.holdsPuzzle(page.lines.text(1));
            page.heading.noteDeclarations(words);
            page.heading.set(words, Source.COMMENT);
        }
        page.noteProse(1);
        page.passOver();
        return true;
    }

    /** Such as {@code #12 PUZZLE}. */
    private static boolean isNumberedPuzzle(String text) {
        int end = 1;
        while (end < text.length() && CellSymbols.isDigit(text.charAt(end))) {
            end++;
        }
        return text.startsWith("#")
                && end > 1
                && end < Math.min(LONGEST_NUMBER, text.length())
                && text.charAt(end) != '.'
                && PuzzleLine.holdsPuzzle(text.substring(end));
    }

    /** Such as {@code #,puzzle} or {@code # id,puzzle}. */
    private static boolean isHeaderOfTable(String text, Page page) throws IOException {
        int commas = CellSymbols.count(text, ',');
        return commas > 0
                && !text.contains(", ")
                && Names.puzzleRank(text.replace("solution", "")) > 0
                && CellSymbols.count(page.lines.text(1), ',') == commas
                && !starts(page.lines.text(1));
    }

    /** {@code #Diabolical} alone is a comment, and not the description "iabolical". */
    private boolean isSdkHeader(String text, long number, Page page) throws IOException {
        String next = page.lines.text(1).strip();
        return hasSdkLetter(text)
                && (lastSdkHeader == number - 1
                        || (hasSdkLetter(next) && next.charAt(1) != text.charAt(1))
                        || next.equalsIgnoreCase("[Puzzle]")
                        || (text.length() > 3
                                && !Character.isLowerCase(text.charAt(2))
                                && !Character.isUpperCase(text.charAt(3))));
    }

    private static boolean hasSdkLetter(String text) {
        return text.length() >= 2 && text.charAt(0) == '#' && SDK_LETTERS.indexOf(text.charAt(1)) >= 0;
    }

    private static void readSdkHeader(String text, Heading heading) {
        String value = text.substring(2).strip();
        heading.noteDeclarations(value);
        if (text.charAt(1) == 'D') {
            heading.set(value, Source.NAME);
        } else {
            heading.put(SDK_COLUMNS.get(SDK_LETTERS.indexOf(text.charAt(1))), value);
        }
    }

    private static String withoutMarks(String text) {
        int start = 0;
        while (start < text.length() && text.charAt(start) == text.charAt(0)) {
            start++;
        }
        return Prose.words(text.substring(start));
    }
}
