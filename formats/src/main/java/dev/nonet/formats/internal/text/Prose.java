package dev.nonet.formats.internal.text;

import static dev.nonet.formats.internal.cells.Parsed.SIDE;

import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Markup;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Row;
import dev.nonet.formats.internal.cells.Spread;
import dev.nonet.formats.internal.cells.SpreadsheetNumber;
import dev.nonet.formats.internal.cells.Tokens;
import dev.nonet.formats.internal.cells.Variants;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.collect.Ellipsis;
import dev.nonet.formats.internal.collect.Limits;
import dev.nonet.formats.internal.collect.TerminalEscapes;
import dev.nonet.formats.internal.text.Heading.Source;
import java.io.IOException;
import java.util.List;

/** Takes every line that no other form did. Unless it has a puzzle's cells spread over it, it is a rule or words. */
final class Prose implements TextForm {
    /** Control characters that make a line binary data, and no text with a stray one. */
    private static final int FEWEST_BINARY = 4;

    private static final int SPACES_IN_SENTENCE = 3;

    private long lastSetting = -1;

    @Override
    public boolean read(Line line, Page page) throws IOException {
        String text = line.text();
        Spread spread = Spread.find(text);
        String words = words(Markup.strip(text));
        if (!spread.parsed().isNothing()) {
            page.endGrids();
            page.noteCode(text);
            page.add(
                    Page.LINE,
                    line,
                    spread.parsed(),
                    new Details(spread.label(), spread.solution(), List.of(), List.of()));
        } else if (text.chars()
                        .filter(symbol -> symbol < ' ' && symbol != '\t' && symbol != TerminalEscapes.ESCAPE)
                        .count()
                >= FEWEST_BINARY) {
            page.add(Page.LINE, line, Parsed.damaged("binary data where text should be"), Details.NONE);
        } else if (SpreadsheetNumber.startsWithError(words)) {
            page.add(Page.LINE, line, Parsed.damaged("a spreadsheet's error where a puzzle should be"), Details.NONE);
        } else if (words.isEmpty() || page.grids.isInterrupted(0)) {
            page.passOver();
        } else if (page.grids.isInterrupted(1)) {
            page.grids.add(Page.GRID, line.number(), new Row(List.of(words)));
            page.lines.take(1);
        } else {
            page.endGrids();
            if (words.length() <= Limits.NAME_LENGTH) {
                readWords(line, words, page);
            }
            String rule = Variants.inSentence(words);
            if (!rule.isEmpty() && !page.heading.declares(rule)) {
                page.report.note(
                        line.number(),
                        "a sentence speaks of a rule (" + rule
                                + ") that is not applied; state it as an option if it holds");
            }
            page.records.addWords(Ellipsis.shorten(words));
            page.noteProse(1);
            page.passOver();
        }
        return true;
    }

    private void readWords(Line line, String words, Page page) {
        page.heading.noteDeclarations(words);
        boolean setting = words.contains(": ");
        boolean statistics = setting && lastSetting == line.number() - 1;
        lastSetting = setting ? line.number() : lastSetting;
        boolean sentence = line.text().endsWith(".") && CellSymbols.count(words, ' ') >= SPACES_IN_SENTENCE;
        boolean count = page.lastForm().isEmpty() && CellSymbols.isNumber(words) && !words.equals("1");
        page.heading.set(
                statistics || sentence || count || isSyntax(line.text().strip(), words) ? "" : words, Source.TITLE);
    }

    /** A column's name, the labels above a grid, a code fence, or the line of a program that opens a list. */
    private static boolean isSyntax(String text, String words) {
        return Names.puzzleRank(words) >= Names.PUZZLE_NAME
                || (Tokens.of(words).size() >= SIDE && words.indexOf(' ') < 0)
                || text.startsWith("sep=")
                || text.startsWith("```")
                || text.startsWith("\\")
                || text.endsWith("{")
                || text.endsWith("[");
    }

    /** The line without the rules, marks and empty cells around its words; empty if it has none. */
    static String words(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isTrim(text.charAt(start))) {
            start++;
        }
        while (end > start && isTrim(text.charAt(end - 1))) {
            end--;
        }
        String words = text.substring(start, end);
        return words.codePoints().anyMatch(Character::isLetterOrDigit) ? words : "";
    }

    private static boolean isTrim(char symbol) {
        return symbol <= ' ' || ",;:|\"*=-_~`".indexOf(symbol) >= 0;
    }
}
