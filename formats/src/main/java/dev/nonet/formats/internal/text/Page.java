package dev.nonet.formats.internal.text;

import dev.nonet.core.Cells;
import dev.nonet.formats.internal.cells.AnswerCue;
import dev.nonet.formats.internal.cells.CellText;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.collect.Records;
import dev.nonet.formats.internal.collect.ReportBuilder;
import dev.nonet.formats.internal.text.Repeats.Occurrence;
import java.io.IOException;
import java.util.Optional;

/** What the forms share while they read one text: its lines, and what stood above the present one. */
final class Page {
    static final String LINE = "one puzzle a line";
    static final String GRID = "nine-line grids";
    static final String BLOCK = "grids of cells";

    private static final int WORDS_OF_CODE = 2;

    final Lines lines;
    final Records records;
    final ReportBuilder report;
    final Heading heading = new Heading();
    final GridRows grids = new GridRows(this);

    private final Repeats repeats = new Repeats();
    private String lastForm = "";
    private long readUpTo;
    private int proseSincePuzzle;
    private int proseSinceRecord;
    private int blanksSinceRecord;

    Page(Lines lines, Records records) {
        this.lines = lines;
        this.records = records;
        this.report = records.report();
    }

    /** Takes the present line as a record. */
    void add(String form, Line line, Parsed parsed, Details details) throws IOException {
        endGrids();
        emit(form, line.number(), parsed, details);
        lines.take(1);
    }

    /** Adds what was found, as a record or as an answer, unless it is the puzzle above shown again. */
    void emit(String form, long line, Parsed parsed, Details details) throws IOException {
        String label = details.name().isEmpty() ? heading.title() : details.name();
        AnswerCue cue = heading.cue(details.name());
        boolean answer = cue != AnswerCue.NONE && details.solution().isEmpty();
        Occurrence occurrence =
                new Occurrence(parsed, form, line, isComment(details.name()) ? "" : label, proseSincePuzzle);
        if (!answer && repeats.isShownAgain(occurrence)) {
            report.note(line, "the puzzle above, shown again or with its candidates, is passed over");
            report.passOver(form.equals(LINE) ? 1 : parsed.side());
            heading.clear();
            Parsed solution = CellText.read(details.solution());
            if (solution.isFull()) {
                records.addInText(line, solution, Details.NONE, "", AnswerCue.MENTION);
            }
            return;
        }
        String rules = heading.rulesFor(label, parsed);
        Parsed whole = heading.namesSideOf(parsed) ? parsed.confirmed() : parsed;
        if (parsed.isOpen() && form.equals(GRID)) {
            Optional<RegionsBelow> regions = RegionsBelow.find(lines, parsed.side());
            readUpTo = regions.map(RegionsBelow::lastLine).orElse(readUpTo);
            whole = whole.under(regions.map(RegionsBelow::rules).orElse(""));
        }
        if (!rules.isEmpty() && parsed.isOpen()) {
            report.note(line, "a title declares the rules " + rules);
        }
        records.addInText(line, whole, heading.applyTo(details), rules, cue);
        if (parsed.isOpen() && !cue.isOwn()) {
            repeats.startWith(occurrence);
            proseSincePuzzle = 0;
        }
        afterRecord(form, parsed);
    }

    /** A name after the puzzle is the user's remark on an item of a list, and no program's label. */
    private boolean isComment(String name) throws IOException {
        return !name.isEmpty() && lines.text(0).indexOf(name) >= Cells.COUNT;
    }

    /** Adds a row of a table, which has nothing to do with the record above it. */
    void emitAlone(String form, long line, Parsed parsed, Details details) throws IOException {
        records.add(line, parsed.under(heading.rulesFor("", parsed)), details);
        repeats.forget();
        afterRecord(form, parsed);
    }

    private void afterRecord(String form, Parsed parsed) {
        if (parsed.isPuzzle() || lastForm.isEmpty()) {
            report.form(form.equals(GRID) && parsed.isPuzzle() && parsed.side() != Parsed.SIDE ? "grids" : form);
        }
        heading.clear();
        lastForm = form;
        proseSinceRecord = 0;
        blanksSinceRecord = 0;
    }

    /** Whether the line was read ahead, as part of the record above it. */
    boolean hasRead(Line line) {
        return line.number() <= readUpTo;
    }

    /** The form of the last record, or an empty string. */
    String lastForm() {
        return lastForm;
    }

    boolean isDirectlyBelowRecord() {
        return !lastForm.isEmpty() && proseSinceRecord + blanksSinceRecord == 0;
    }

    /** Counts words that stand between a record and the next. */
    void noteProse(int count) {
        proseSinceRecord += count;
        proseSincePuzzle += count;
    }

    /** A command such as {@code (solve "...")}, or data in braces, sets a puzzle off as much as a few lines of words. */
    void noteCode(String text) {
        noteProse(text.startsWith("(") || text.indexOf('{') >= 0 ? WORDS_OF_CODE : 0);
    }

    void passOver() {
        report.passOver(1);
        lines.take(1);
    }

    void blank() throws IOException {
        grids.gap();
        heading.blank();
        blanksSinceRecord++;
        lines.take(1);
    }

    void endGrids() throws IOException {
        grids.end();
    }

    /** The fast path, wherever nothing above could bear on the next line. */
    void addPlainPuzzles() {
        if (lastForm.equals(LINE)
                && isDirectlyBelowRecord()
                && proseSincePuzzle == 0
                && grids.isEmpty()
                && heading.isEmpty()) {
            long before = records.count();
            lines.addPlainPuzzles(records);
            if (records.count() > before) {
                repeats.startWith(new Occurrence(records.last(), LINE, 0, "", 0));
            }
        }
    }
}
