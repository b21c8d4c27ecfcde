package dev.nonet.formats.internal.collect;

import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.internal.cells.AnswerCue;
import dev.nonet.formats.internal.cells.OtherSizes;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.SpreadsheetNumber;
import dev.nonet.formats.internal.cells.Variants;
import java.io.IOException;
import java.util.List;

/**
 * Takes the records of one file from whichever readers find them, and puts each under its rules.
 *
 * <pre>
 * add → {@link UnsureSizes} → {@link LeadingFaults} → {@link Batches}, which {@link HeldText} may recall
 * </pre>
 *
 * Each stage may keep records back for a while, and none changes their order.
 */
public final class Records {
    private static final int NOTES_IN_REFUSAL = 3;

    /** Answers alternate with their puzzles if more than one record in so many has been one. */
    private static final int RECORDS_TO_AN_ANSWER = 3;

    private final ReportBuilder report;
    private final UserChoices options;
    private final ChosenColumns chosenColumns;
    private final boolean noRulesChosen;
    private final HeldText held;
    private final Batches batches;
    private final LeadingFaults faults;
    private final UnsureSizes sizes;
    private Part part = Part.FILE;
    private boolean partIsPlain = true;
    private long count;

    /** Answers that have become part of their puzzles' records. */
    private long joined;

    /** How many records there were when the present entry began. */
    private long beforeEntry;

    /** Whether the entry is too long for answers at its back, and whether its answers alternated up to there. */
    private boolean pastLimit;

    private boolean alternates;
    private boolean anyOpenPuzzle;

    /**
     * A piece of a file that lends its name to its records.
     *
     * @param entry the path within archives
     * @param sheet names the records that have no name of their own
     * @param amongSheets whether the workbook has more sheets, so that each record keeps its own in a column
     */
    public record Part(String entry, String sheet, boolean amongSheets) {
        static final Part FILE = new Part("", "", false);

        public Part entry(String name) {
            return new Part(
                    Ellipsis.shorten(entry.isEmpty() ? name : entry + "/" + name, Limits.PATH_LENGTH), "", false);
        }

        public Part sheet(String name, boolean oneOfSeveral) {
            return new Part(entry, Ellipsis.shorten(name), oneOfSeveral);
        }

        Details describe(Details own) {
            if (entry.isEmpty() && sheet.isEmpty()) {
                return own;
            }
            return (amongSheets ? own.withColumn("sheet", sheet) : own).withName(name(own.name()));
        }

        String name(String own) {
            String name = own.isEmpty() ? sheet : own;
            return entry.isEmpty() ? name : name.isEmpty() ? entry : entry + ": " + name;
        }
    }

    public Records(UserChoices options, ReportBuilder report, Batches batches) {
        this.report = report;
        this.batches = batches;
        this.options = options;
        chosenColumns = new ChosenColumns(options);
        noRulesChosen = options.rules().isEmpty();
        held = new HeldText(batches);
        faults = new LeadingFaults(batches);
        sizes = new UnsureSizes(faults::add);
    }

    public ReportBuilder report() {
        return report;
    }

    public UserChoices options() {
        return options;
    }

    public ChosenColumns chosenColumns() {
        return chosenColumns;
    }

    public Part part() {
        return part;
    }

    public void enter(Part next) throws IOException {
        if (!next.entry().equals(part.entry())) {
            sizes.decide();
            if (batches.hasHeld()) {
                joinAnswers();
            }
            held.startEntry(count - joined, next.entry());
            beforeEntry = count;
            pastLimit = false;
            alternates = false;
        }
        part = next;
        partIsPlain = next.describe(Details.NONE).isPlain();
    }

    /** Adds a record of a table or a document: a puzzle under the rules of its name and the options, or an unreadable one. */
    public void add(long line, Parsed found, Details own) throws IOException {
        if (batches.isHolding() && (!held.mayHoldAnswers() || held.isFull(count - joined))) {
            joinAnswers();
        }
        accept(line, found, own);
    }

    /**
     * Adds what stands in free text, where only its place may show that it is not a record but an answer to one.
     *
     * @param rules those that titles have declared
     */
    public void addInText(long line, Parsed found, Details own, String rules, AnswerCue cue) throws IOException {
        if (!pastLimit && held.isFull(count - joined) && batches.isHolding()) {
            long before = count - joined;
            joinAnswers();
            pastLimit = true;
            alternates = RECORDS_TO_AN_ANSWER * (before - (count - joined)) > Math.min(before, Limits.HELD_RECORDS);
        }
        Parsed parsed = found;
        if (!pastLimit) {
            batches.hold();
            held.mark(count - joined, found, cue);
        } else if (found.isFull() && own.solution().isEmpty()) {
            if (takeAsSolution(found, alternates || cue.isOwn())) {
                count++;
                joined++;
                return;
            }
            parsed = unpaired(line, found, cue);
        }
        accept(line, parsed.under(rules), own);
    }

    private Parsed unpaired(long line, Parsed full, AnswerCue cue) {
        String limit = "answers at the back are paired only within " + Limits.HELD_RECORDS + " records";
        if (cue != AnswerCue.NONE && anyOpenPuzzle) {
            return Parsed.damaged("a solution with no puzzle; " + limit);
        } else if (anyOpenPuzzle) {
            report.note(line, "a full grid is read as a puzzle; " + limit);
        }
        return full;
    }

    private void accept(long line, Parsed found, Details own) throws IOException {
        Parsed parsed = found.under(Variants.inName(own.name())).under(options.rules());
        if (parsed.kind() == Parsed.Kind.UNSURE
                && parsed.variant() != null
                && !parsed.variant().rules().boxes().isEmpty()
                && Variants.namesSide(part.name(own.name()), parsed.side())) {
            parsed = parsed.confirmed();
        }
        if (parsed.isPuzzle()) {
            remark(line, parsed, own);
        }
        anyOpenPuzzle = anyOpenPuzzle || parsed.isOpen();
        Details details = part.describe(own);
        held.weigh(details.length());
        count++;
        sizes.add(new Entry(line, parsed, details));
    }

    private void remark(long line, Parsed parsed, Details own) {
        VariantPuzzle variant = parsed.variant();
        String hint = variant == null ? "" : OtherSizes.hintOnBoxes(variant);
        if (!parsed.caveat().isEmpty() || !hint.isEmpty()) {
            report.note(line, hint.isEmpty() ? parsed.caveat() : hint);
        }
        if (SpreadsheetNumber.isLostSolution(own.solution())) {
            report.note(
                    line,
                    "a spreadsheet turned the solution into a number, so it cannot be checked; keep that column as text");
        }
    }

    /**
     * The fast way to add a puzzle with little text: 81 bytes of digits and one kind of blank, and plain details. Returns false where it does
     * not apply, which includes the first record of each batch; {@link #add} then does the same.
     */
    public boolean addText(long line, byte[] text, int offset, Details own) {
        boolean added = isSettled()
                && noRulesChosen
                && partIsPlain
                && (own.name().isEmpty() || Variants.inName(own.name()).isEmpty())
                && batches.addText(line, text, offset, part.describe(own));
        count += added ? 1 : 0;
        return added;
    }

    /** Takes note of a line of words below the last record, which may be its answer or the next one's. */
    public void addWords(String words) {
        if (batches.isHolding() && count > beforeEntry) {
            held.addWords(count - joined - 1, words);
        }
    }

    /** The record before, if that is a puzzle of the same entry; otherwise {@link Parsed#NOTHING}. */
    public Parsed last() {
        return isSettled() && count > beforeEntry ? batches.last() : Parsed.NOTHING;
    }

    private boolean isSettled() {
        return !faults.isHolding() && sizes.size() == 0;
    }

    /**
     * Makes a full grid the supplied solution of the puzzle before it, if it keeps that puzzle's givens or is
     * {@code announced} as a solution. Says whether it did.
     */
    public boolean takeAsSolution(Parsed parsed, boolean announced) throws IOException {
        if (!parsed.isFull()) {
            return false;
        }
        sizes.confirm(parsed.side());
        Parsed before = last();
        if (!before.isOpen() || batches.lastHasSolution() || !(announced || parsed.keepsGivensOf(before))) {
            return false;
        }
        batches.setLastSolution(parsed.text());
        return true;
    }

    /** Names the record before, if it is a puzzle with no name of its own. */
    public void labelLast(String name) {
        if (last().isPuzzle() && batches.lastName().equals(part.name("")) && name.length() <= Limits.NAME_LENGTH) {
            batches.setLastName(part.name(name));
        }
    }

    /** All that was added, with the answers that later join their puzzles. It never falls. */
    public long count() {
        return count;
    }

    /** Hands on the last batch. */
    public void finish() throws IOException {
        joinAnswers();
        sizes.decide();
        faults.finish();
        if (count == 0) {
            List<String> notes = report.sentences();
            throw new Refusal("no 9x9 puzzle was found in it"
                    + (notes.isEmpty()
                            ? ""
                            : " (" + String.join("; ", notes.subList(0, Math.min(NOTES_IN_REFUSAL, notes.size())))
                                    + ")"));
        }
        batches.flush();
    }

    private void joinAnswers() throws IOException {
        if (!held.mayHoldAnswers()) {
            held.release();
            return;
        }
        sizes.decide();
        faults.finish();
        long before = count - joined - batches.handedOn();
        List<Entry> records = held.withAnswers(report);
        joined += before - records.size();
        for (Entry record : records) {
            batches.add(record.line(), record.parsed(), record.details());
        }
    }
}
