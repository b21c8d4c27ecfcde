package dev.nonet.formats.internal.document;

import dev.nonet.formats.internal.cells.AnswerCue;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Variants;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.collect.Records;
import dev.nonet.formats.internal.collect.Refusal;
import dev.nonet.formats.internal.document.Node.Shape;
import dev.nonet.formats.internal.table.ColumnRules;
import dev.nonet.formats.internal.table.ColumnTally;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A list or an object whose children are records, or hold them. It takes them one at a time. A child with no puzzle is
 * an unreadable record if it is keyed like one that has a puzzle, and otherwise describes the collection.
 */
final class RecordGroup {
    private static final int MOST_WAITING = 1000;
    private static final int LONGEST_TUPLE = 12;

    private record Miss(String key, long line) {}

    private final Document document;
    private final Records records;

    /** False while the user has named a key for the puzzles, and this group does not lie under it. */
    private final boolean wanted;

    private final AnswerCue cue;
    private final List<Miss> waiting = new ArrayList<>();
    private final long recordsBefore;
    private ColumnRules rules;
    private Optional<String> keyOfRecords = Optional.empty();
    private boolean anyOpenPuzzle;
    private boolean anyRecord;

    /** The group of a document's roots. */
    RecordGroup(Document document) {
        this(document, document.records.options().puzzleColumn().isEmpty(), ColumnRules.NONE, AnswerCue.NONE);
    }

    private RecordGroup(Document document, boolean wanted, ColumnRules rules, AnswerCue cue) {
        this.cue = cue;
        this.document = document;
        this.wanted = wanted;
        this.rules = rules;
        records = document.records;
        recordsBefore = records.count();
    }

    /** A group for the children of one of this group's children. */
    RecordGroup inner(String key) {
        return new RecordGroup(document, isWanted(key), rules, Names.solutionRank(key) > 0 ? AnswerCue.SECTION : cue);
    }

    /** Takes children that are in view together, so that a declaration holds for those before it too. */
    void addAll(List<Node> members) throws IOException {
        List<Node> children = Columns.asRecords(members, document.keys);
        for (Node child : children) {
            noteDeclarations(child);
        }
        children.stream().limit(ColumnTally.ROWS).forEach(child -> lookAhead(child, false));
        for (Node child : children) {
            add(child, false);
        }
    }

    void addAll(Column column) throws IOException {
        Column.Cursor ahead = column.open();
        for (long left = Math.min(column.size(), ColumnTally.ROWS); left > 0; left--) {
            lookAhead(ahead.next(), false);
        }
        Column.Cursor items = column.open();
        for (long left = column.size(); left > 0; left--) {
            add(items.next());
        }
    }

    /** Lets a record that is still to come bear on how the keys are understood. */
    void lookAhead(Node child, boolean root) {
        if (!child.isValue()) {
            asRecord(child, root).ifPresent(document.keys::learn);
        }
    }

    /** Takes a whole document, and says whether it has anything like a puzzle. */
    boolean addRoot(Node root) throws IOException {
        add(root, true);
        return anyRecord || (wanted && root.values() > 0);
    }

    void add(Node child) throws IOException {
        noteDeclarations(child);
        add(child, false);
    }

    private void add(Node child, boolean root) throws IOException {
        String name = !document.xml && Names.puzzleRank(child.key) < Names.PUZZLE_NAME ? child.key : "";
        if (child.isValue() && isWanted(child.key) && !ColumnRules.concerns(child.key)) {
            addBare(child, name);
            return;
        }
        Optional<Members> record = child.isValue() ? Optional.empty() : asRecord(child, root);
        if (record.isPresent()) {
            addRecord(child, record.get(), name);
        } else if (!child.isValue() && child.values() > 0 && (isWanted(child.key) || mayHoldWanted(child))) {
            RecordGroup inner = inner(child.key);
            if (child.column == null) {
                inner.addAll(child.children);
            } else {
                inner.addAll(child.column);
            }
            inner.finish();
            anyRecord |= wanted || inner.anyRecord;
        } else if (child.shape == Shape.OBJECT && child.children.isEmpty() && child.key.isEmpty() && !root) {
            // As an empty row of a table is.
            document.foundNoPuzzle(child.line);
            records.report().passOver(1);
        } else {
            miss(new Miss(child.key, child.line));
        }
    }

    /** As in free text, a grid with no record around it may be the answer to a puzzle further up. */
    private void addBare(Node child, String name) throws IOException {
        AnswerCue own = AnswerCue.of(child.key);
        Parsed parsed = document.titled.apply(child.parsedUnder(rules));
        beforeRecord(child, parsed);
        records.addInText(child.line, parsed, Details.named(name), "", own == AnswerCue.NONE ? cue : own);
    }

    private Optional<Members> asRecord(Node child, boolean root) {
        if (child.shape != Shape.OBJECT && (child.shape != Shape.LIST || root || !isTuple(child))) {
            return Optional.empty();
        } else if (!isWanted(child.key)) {
            return Members.withNamedPuzzle(child, document.keys);
        }
        // The root element of XML describes a collection, even one of a single puzzle.
        return root && isKeyedByName(child) ? Optional.empty() : Members.of(child, root && document.xml, document.keys);
    }

    private boolean isWanted(String key) {
        return wanted || document.keys.namedPuzzle(List.of(key)) >= 0;
    }

    /** A record that lacks the named key is a miss, and not a group. */
    private boolean mayHoldWanted(Node node) {
        return node.column != null
                || node.children.stream()
                        .anyMatch(child -> isWanted(child.key) || (!child.isValue() && child.values() > 0));
    }

    private void addRecord(Node child, Members record, String name) throws IOException {
        Parsed parsed = document.titled.apply(record.parsed(rules));
        if (wanted && record.puzzle().key().holdsAnswers() && parsed.isPuzzle()) {
            if (records.takeAsSolution(parsed, false)) {
                return;
            } else if (anyOpenPuzzle) {
                parsed = Parsed.damaged("a solution with no puzzle");
            } else {
                records.report().note(child.line, "a solution with no puzzle is read as the puzzle");
            }
        }
        for (Member member : record.others()) {
            if (member.holdsGrids() && !member.key().holdsAnswers()) {
                records.report()
                        .note(
                                child.line,
                                "what stands under '" + member.path() + "' is kept as text, not read as a puzzle");
            }
        }
        Details details = record.details(parsed, document.keys.solution(record, child.line), name);
        beforeRecord(child, parsed);
        records.add(child.line, parsed, details);
    }

    void finish() {
        for (Miss miss : waiting) {
            passOver(miss);
        }
    }

    private void beforeRecord(Node child, Parsed parsed) throws IOException {
        keyOfRecords = Optional.of(Names.withoutDigits(child.key));
        for (Miss miss : waiting) {
            judge(miss);
        }
        waiting.clear();
        anyRecord = true;
        anyOpenPuzzle |= parsed.isOpen();
        document.foundPuzzle();
    }

    private void miss(Miss miss) throws IOException {
        document.foundNoPuzzle(miss.line());
        if (keyOfRecords.isPresent()) {
            judge(miss);
        } else if (waiting.size() < MOST_WAITING) {
            waiting.add(miss);
        } else {
            records.report().note(miss.line(), "a value with no puzzle is passed over");
        }
    }

    private void judge(Miss miss) throws IOException {
        if (keyOfRecords.equals(Optional.of(Names.withoutDigits(miss.key())))) {
            Details details = Details.named(document.xml ? "" : miss.key());
            records.add(miss.line(), Parsed.damaged("no puzzle in this item"), details);
        } else {
            passOver(miss);
        }
    }

    private void passOver(Miss miss) {
        if (anyRecord && wanted) {
            records.report()
                    .note(miss.line(), "a value that describes the collection, and no one puzzle, is passed over");
        }
    }

    /** Takes in what a child declares of the whole group. */
    private void noteDeclarations(Node child) throws Refusal {
        ColumnRules declared = rules;
        if (child.key.isEmpty() || (child.values() > 0 && !child.isValue())) {
            return;
        } else if (ColumnRules.concerns(child.key)) {
            declared = rules.and(child.key, child.toString());
        } else if (child.isLeaf() && Names.nameRank(child.key) > 0) {
            declared = rules.andRules(Variants.inTitle(child.text));
        }
        if (!declared.rules().equals(rules.rules()) && records.count() > recordsBefore) {
            throw new Refusal("line " + child.line + ": the rule " + declared.rules()
                    + " is declared too far below its puzzles; move it above them");
        }
        rules = declared;
    }

    /** Such as <code>{"monday": PUZZLE}</code>. */
    private boolean isKeyedByName(Node object) {
        if (document.xml || object.children.size() != 1) {
            return false;
        }
        String key = object.children.get(0).key;
        return Names.puzzleRank(key) + Names.solutionRank(key) == 0 && !Members.CONVERSATIONS.contains(key);
    }

    /** Such as {@code ["monday", PUZZLE, SOLUTION]} in a list of the same. */
    private boolean isTuple(Node list) {
        return !document.xml
                && list.key.isEmpty()
                && list.children.size() <= LONGEST_TUPLE
                && list.children.stream().allMatch(item -> item.isLeaf() || item.isValue());
    }
}
