package dev.nonet.formats.internal.document;

import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.collect.Limits;
import dev.nonet.formats.internal.collect.Records;
import dev.nonet.formats.internal.collect.Refusal;
import dev.nonet.formats.internal.table.ColumnChoice;
import dev.nonet.formats.internal.table.ColumnTally;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the records of a document have shown about their keys. A key is judged as a table's column is, by its name and its
 * first values, so that an answer is known by its place even where it is no grid.
 */
final class Keys {
    /** Where every record has keys of its own, there is nothing to learn. */
    private static final int MOST_KEYS = 4 * Limits.COLUMNS;

    /** One path of keys. */
    static final class Key {
        private final ColumnTally tally;
        private final int nameRank;

        /** Whether a record had it beside a likelier solution. */
        private boolean outranked;

        private Key(String path, String last) {
            tally = new ColumnTally(path);
            nameRank = Names.nameRank(last);
        }

        boolean declares() {
            return tally.declares();
        }

        int nameRank() {
            return nameRank;
        }

        int puzzleRank() {
            return tally.puzzleRank();
        }

        /** By its name, or by the solutions that it has held in other records. */
        boolean holdsAnswers() {
            return tally.holdsAnswers();
        }
    }

    private final Records records;
    private final Map<String, Key> keys = new HashMap<>();
    private final Set<String> told = new HashSet<>();

    /** The keys of the last record, which the next is likely to share, and the place of the solution among them. */
    private List<Key> lastKeys = List.of();

    private int lastSolution;

    Keys(Records records) {
        this.records = records;
    }

    Key get(String path, String last) {
        Key key = keys.get(path);
        if (key == null) {
            key = new Key(path, last);
            if (keys.size() < MOST_KEYS && path.length() <= Limits.NAME_LENGTH) {
                keys.put(path, key);
            }
        }
        return key;
    }

    /** The place of the key that the user named for the puzzles, or -1. */
    int namedPuzzle(List<String> paths) {
        return records.chosenColumns().puzzles(paths);
    }

    boolean isNamedSolution(String path) {
        return records.options().solutionColumn().filter(path::equalsIgnoreCase).isPresent();
    }

    /** Takes in a record that is about to be read, or that lies a little way ahead. */
    void learn(Members record) {
        Parsed puzzle = record.puzzle().node().parsed();
        for (Member member : record.others()) {
            Node node = member.node();
            if (member.key().tally.wants(node.parsed()) && !(node.isLeaf() && node.text.isEmpty())) {
                String text = node.toString();
                member.key().tally.count(text, node.parsed());
                member.key().tally.compare(text, node.parsed(), puzzle);
                lastKeys = List.of();
            }
        }
    }

    /** The member that holds the record's solution, if any does. Tells the user of each doubt once. */
    @Nullable
    Member solution(Members record, long line) throws Refusal {
        learn(record);
        List<Key> present = record.others().stream().map(Member::key).toList();
        if (!present.equals(lastKeys) || present.isEmpty()) {
            lastKeys = present;
            lastSolution = choose(record, present, line);
        }
        return lastSolution < 0 ? null : record.others().get(lastSolution);
    }

    private int choose(Members record, List<Key> present, long line) throws Refusal {
        List<ColumnTally> tallies = present.stream().map(key -> key.tally).toList();
        int place = ColumnChoice.solution(tallies, records);
        if (place >= 0 && records.options().solutionColumn().isEmpty()) {
            if (present.get(place).outranked
                    && tallies.stream().filter(each -> each.solutionScore() > 0).count() == 1) {
                // The record lacks the solution that the others have, as a table's row may have an empty cell.
                return -1;
            }
            for (int at = 0; at < present.size(); at++) {
                present.get(at).outranked = at != place;
            }
        }
        ColumnTally chosen = place < 0 ? null : tallies.get(place);
        for (String doubt : ColumnChoice.doubts(line, record.puzzle().path(), chosen, tallies, records)) {
            if (told.size() < Limits.NOTES && told.add(doubt)) {
                records.report().note(line, doubt);
            }
        }
        return place;
    }
}
