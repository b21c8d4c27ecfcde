package dev.nonet.formats.internal.document;

import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.CellText;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.document.Node.Shape;
import dev.nonet.formats.internal.table.ColumnRules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object that is one record: a puzzle with its solution, name and own columns. Nested keys are joined by dots. */
record Members(Member puzzle, List<Member> others) {
    /** Lists that make up one prompt, and are not lists of records. */
    static final Set<String> CONVERSATIONS = Set.of("messages", "conversations", "input", "prompt");

    /** A puzzle and its answer. */
    private static final int GRIDS_IN_A_CONVERSATION = 2;

    /** Among more digits a zero is part of a number, such as 10, and no blank. */
    private static final int CELLS_TO_A_BLANK = 10;

    /** The claims of a member to be the puzzle, from the weakest. Its key's rank is added to the two kinds of grid. */
    private static final int ANSWER = 1;

    private static final int EMPTY_PUZZLE = 2;
    private static final int FULL_GRID = 3;
    private static final int OPEN_GRID = FULL_GRID + Names.PLAIN_PUZZLE_NAME;
    private static final int PLAIN_PUZZLE = OPEN_GRID + Names.PLAIN_PUZZLE_NAME;

    /**
     * Empty if the node has no puzzle, or several with equal claims, or a list of them.
     *
     * @param shallow whether a puzzle in a nested object is a record of its own
     */
    static Optional<Members> of(Node node, boolean shallow, Keys keys) {
        List<Member> members = new ArrayList<>();
        flatten(node, null, shallow, keys, members);
        Member best = null;
        int bestClaim = 0;
        boolean tied = false;
        boolean holdsOthers = false;
        for (Member member : members) {
            if (member.holdsGrids() && (shallow || member.key().puzzleRank() > 0)) {
                return Optional.empty();
            }
            holdsOthers |= member.holdsGrids();
            int claim = keys.isNamedSolution(member.path()) && member.isGrid() ? ANSWER : claim(member);
            if (claim > bestClaim) {
                best = member;
                bestClaim = claim;
                tied = false;
            } else if (best != null && claim == bestClaim) {
                tied |= !repeats(member, best);
            }
        }
        if (best == null
                || tied
                || (holdsOthers && !(best.isGrid() && best.key().puzzleRank() >= Names.PUZZLE_NAME))) {
            return Optional.empty();
        }
        return around(best, members);
    }

    /** Empty unless the node has just one value under the key that the user named. */
    static Optional<Members> withNamedPuzzle(Node node, Keys keys) {
        List<Member> members = new ArrayList<>();
        flatten(node, null, false, keys, members);
        int place = keys.namedPuzzle(members.stream().map(Member::path).toList());
        if (place < 0 || members.get(place).holdsGrids()) {
            return Optional.empty();
        }
        Member puzzle = members.remove(place);
        boolean again = members.stream().anyMatch(other -> other.path().equals(puzzle.path()));
        return again ? Optional.empty() : Optional.of(new Members(puzzle, members));
    }

    private static Optional<Members> around(Member puzzle, List<Member> members) {
        members.remove(puzzle);
        for (Member member : members) {
            if (member.isGrid() && areSiblingRecords(member, puzzle)) {
                return Optional.empty();
            }
        }
        return Optional.of(new Members(puzzle, members));
    }

    /** A task may state its puzzle twice, as under {@code question} and {@code prompt}. */
    private static boolean repeats(Member one, Member other) {
        return Names.puzzleRank(one.node().key) + Names.puzzleRank(other.node().key) > 0
                && one.node().parsed().isPuzzle()
                && one.node().parsed().text().equals(other.node().parsed().text());
    }

    /** Two grids under keys that differ only in their numbers are two records, even if one is full. */
    private static boolean areSiblingRecords(Member one, Member other) {
        boolean turns = CONVERSATIONS.contains(one.path().split("\\.", 2)[0]) && one.depth() > 0;
        if (one.path().startsWith("field_")
                || one.key().holdsAnswers()
                || (turns && one.node().parsed().isFull())) {
            return false;
        }
        return Names.withoutDigits(one.path()).equals(Names.withoutDigits(other.path()))
                || (one.depth() > 0
                        && one.node().key.equals(other.node().key)
                        && one.node().parsed().isOpen()
                        && !(other.depth() == 0 && repeats(one, other)));
    }

    private static void flatten(Node node, @Nullable Member parent, boolean shallow, Keys keys, List<Member> members) {
        for (int at = 0; at < node.children.size(); at++) {
            Node child = node.children.get(at);
            String key =
                    node.shape != Shape.LIST ? child.key : parent == null ? Names.unnamed(at) : Integer.toString(at);
            String path = parent == null ? key : key.equals(node.key) ? parent.path() : parent.path() + "." + key;
            Member member = new Member(path, child, parent == null ? 0 : parent.depth() + 1, keys.get(path, key));
            boolean nested = child.shape == Shape.OBJECT
                    || (child.shape == Shape.LIST
                            && CONVERSATIONS.contains(key)
                            && child.values() <= GRIDS_IN_A_CONVERSATION);
            if (nested && !child.children.isEmpty() && !child.isValue() && !(shallow && child.values() > 0)) {
                flatten(child, member, false, keys, members);
            } else {
                members.add(member);
            }
        }
    }

    /** The key "puzzle" settles it; after that, a grid with blanks beats a full one whatever their keys. 0 for no claim. */
    private static int claim(Member member) {
        int rank = member.key().puzzleRank();
        if (!member.isGrid()) {
            return member.node().key.equalsIgnoreCase("puzzle") && member.node().values() == 0 ? EMPTY_PUZZLE : 0;
        } else if (member.key().holdsAnswers()) {
            return ANSWER;
        }
        return rank == Names.PLAIN_PUZZLE_NAME
                ? PLAIN_PUZZLE
                : rank + (hasNoBlanks(member.node().parsed()) ? FULL_GRID : OPEN_GRID);
    }

    /** A full grid, or what is left of one. */
    private static boolean hasNoBlanks(Parsed parsed) {
        String written = parsed.written();
        return parsed.isFull()
                || (CellSymbols.isNumber(written)
                        && CELLS_TO_A_BLANK * CellSymbols.count(written, '0') < written.length());
    }

    /** The puzzle under the record's own rules, and those that were declared further out. */
    Parsed parsed(ColumnRules outer) {
        ColumnRules rules = outer;
        for (Member member : others) {
            if (member.key().declares()) {
                rules = rules.and(member.node().key, member.node().toString());
            }
        }
        Parsed parsed = puzzle.node().parsedUnder(rules);
        return parsed.isNothing() ? Parsed.damaged("no puzzle under '" + puzzle.node().key + "'") : parsed;
    }

    Details details(Parsed found, @Nullable Member solution, String fallbackName) {
        Member name = null;
        for (Member member : others) {
            name = claimToName(member) > (name == null ? 0 : claimToName(name)) ? member : name;
        }
        boolean exported = others.stream().anyMatch(member -> member.key().declares())
                && ColumnRules.areExported(others.stream().map(Member::path).toList());
        Map<String, String> own = new LinkedHashMap<>();
        for (Member member : others) {
            boolean restated = exported
                    && ColumnRules.restates(member.path(), member.node().toString(), found);
            if (!member.equals(solution) && !member.equals(name) && !restated) {
                own.merge(member.path(), member.node().toString(), (one, other) -> one + "," + other);
            }
        }
        return new Details(
                name == null || name.node().text.isEmpty() ? fallbackName : name.node().text,
                solution == null ? "" : supplied(solution.node()),
                List.copyOf(own.keySet()),
                List.copyOf(own.values()));
    }

    private static String supplied(Node solution) {
        if (solution.isLeaf()) {
            return CellText.solution(solution.text);
        }
        Parsed grid = solution.parsed();
        return grid.isPuzzle() && grid.text().length() == grid.side() * grid.side() ? grid.text() : solution.toString();
    }

    /** An author's name is not the puzzle's. */
    private int claimToName(Member member) {
        if (member.key().nameRank() == 0 || !member.node().isLeaf()) {
            return 0;
        }
        String parent = member.path().substring(0, member.path().lastIndexOf('.') + 1);
        return member.depth() == 0 || puzzle.path().startsWith(parent)
                ? member.key().nameRank()
                : 0;
    }
}
