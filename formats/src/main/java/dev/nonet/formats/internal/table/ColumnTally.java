package dev.nonet.formats.internal.table;

import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Parsed;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What the name and the first values of a column, or of a document's key, say about its part in a record. */
public final class ColumnTally {
    /** Values that are enough to choose by. */
    public static final int ROWS = 24;

    /** What a solver or a model gave. */
    private static final Set<String> ATTEMPT = Set.of(
            "prediction",
            "predictions",
            "predicted",
            "pred",
            "response",
            "completion",
            "generation",
            "attempt",
            "guess");

    /** Names under which even a word or two is an answer. */
    private static final Set<String> ALWAYS_ANSWER = Set.of("solution", "answer", "prediction", "response");

    /** Grids that were made from the puzzle, or that it was made from. */
    private static final Set<String> DERIVED =
            Set.of("canonical", "minlex", "maxlex", "normalized", "normalised", "pattern", "mask", "parent", "seed");

    private static final Set<String> FLAGS =
            Set.of("true", "false", "yes", "no", "y", "n", "unique", "multiple", "none");

    /** A longer number is the start of a grid. */
    private static final int LONGEST_COUNT = 8;

    /** Shorter texts are labels, such as a date or a file's name. */
    private static final int SHORTEST_PROSE = 20;

    /** A grid of fewer different digits is a mask. */
    private static final int FEWEST_DIGITS = 3;

    /** A grid among more letters is an example within a text. */
    private static final int MOST_LETTERS_IN_A_CLASSIC = 20;

    /** Scores: of a column that is taken only if no other has a claim, and the least of any other. */
    private static final int LAST_RESORT = 1;

    private static final int CANDIDATE = 2;

    /** What each grid, and each rank of the name, adds to the score for puzzles. A full grid adds 1. */
    private static final int OPEN_WEIGHT = 4;

    private static final int BROKEN_WEIGHT = 3;
    private static final int NAME_WEIGHT = (OPEN_WEIGHT + 1) * ROWS;

    private final String name;
    private final int puzzleRank;
    private final int answerRank;
    private final String lastWord;
    private final boolean declares;
    private final boolean aside;

    private int filled;
    private int counts;
    private int labels;
    private int open;
    private int full;
    private int broken;

    /** Values that stand beside a puzzle, and of those: the same puzzle, another one, a full grid, and its solution. */
    private int compared;

    private int repeats;
    private int otherPuzzles;
    private int answers;
    private int solvesPuzzles;

    /** A nested key has dots between its parts. */
    public ColumnTally(String name) {
        this.name = name;
        String key = lastPart(name);
        List<String> words = Names.words(key);
        lastWord = words.isEmpty() ? "" : words.get(words.size() - 1);
        answerRank = Math.max(answerRank(key), Math.min(1, answerRank(name)));
        puzzleRank = answerRank > 0 ? 0 : Math.max(Names.puzzleRank(key), Math.min(1, Names.puzzleRank(name)));
        declares = ColumnRules.concerns(key);
        aside = declares || !Collections.disjoint(DERIVED, words);
    }

    /** As {@link Names#solutionRank}, with 1 for the likes of {@code prediction} too. */
    public static int answerRank(String name) {
        int rank = Names.solutionRank(name);
        return rank == 0 && !Collections.disjoint(ATTEMPT, Names.words(name)) ? 1 : rank;
    }

    static String lastPart(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 || dot == name.length() - 1 || name.charAt(dot + 1) == ' ' ? name : name.substring(dot + 1);
    }

    public String name() {
        return name;
    }

    /** Whether it may state a size or a rule. */
    public boolean declares() {
        return declares;
    }

    public int puzzleRank() {
        return puzzleRank;
    }

    /** By its name, or because it has held solutions beside puzzles. */
    public boolean holdsAnswers() {
        return answerRank > 0 || (puzzleRank == 0 && solvesPuzzles > 0);
    }

    /** Whether one more such value could still change a choice. */
    public boolean wants(Parsed parsed) {
        return filled < ROWS || (!parsed.isNothing() && grids() < ROWS);
    }

    /** Takes a value that is not empty. */
    public void count(String text, Parsed parsed) {
        filled++;
        open += parsed.isOpen() ? 1 : 0;
        full += parsed.isFull() ? 1 : 0;
        broken += parsed.isPuzzle() || parsed.isNothing() ? 0 : 1;
        labels += text.length() < SHORTEST_PROSE ? 1 : 0;
        boolean number = text.length() <= LONGEST_COUNT && CellSymbols.isNumber(text.replace(".", ""));
        counts += number || FLAGS.contains(text.toLowerCase(Locale.ROOT)) ? 1 : 0;
    }

    /** Takes a value that has been counted, with the puzzle of its record. */
    public void compare(String text, Parsed parsed, Parsed puzzle) {
        if (!parsed.isPuzzle()) {
            return;
        }
        answers += parsed.isFull() && (!puzzle.isPuzzle() || parsed.side() == puzzle.side()) ? 1 : 0;
        if (puzzle.isPuzzle()) {
            compared++;
            solvesPuzzles += parsed.isFull() && puzzle.isOpen() && parsed.keepsGivensOf(puzzle) ? 1 : 0;
            repeats += parsed.text().equals(puzzle.text()) ? 1 : 0;
            otherPuzzles += isOtherPuzzle(text, parsed, puzzle) ? 1 : 0;
        }
    }

    /** The puzzle at an earlier or later stage is no other one. */
    private static boolean isOtherPuzzle(String text, Parsed parsed, Parsed puzzle) {
        return parsed.isOpen()
                && !parsed.text().equals(puzzle.text())
                && !parsed.keepsGivensOf(puzzle)
                && !puzzle.keepsGivensOf(parsed)
                && parsed.text()
                                .chars()
                                .filter(symbol -> symbol != '.')
                                .distinct()
                                .count()
                        >= FEWEST_DIGITS
                && (parsed.puzzle() == null
                        || text.chars().filter(Character::isLetter).count() <= MOST_LETTERS_IN_A_CLASSIC);
    }

    int grids() {
        return open + full + broken;
    }

    boolean isEmpty() {
        return filled == 0;
    }

    /** How strong the column's claim is to hold the puzzles; 0 for none. Its name outweighs all that it holds. */
    int puzzleScore() {

        if (grids() == 0) {
            return puzzleRank == Names.PLAIN_PUZZLE_NAME && !holdsOnly(labels) ? CANDIDATE : 0;
        } else if (answerRank > 0 || declares) {
            return LAST_RESORT;
        }
        return CANDIDATE + NAME_WEIGHT * puzzleRank + OPEN_WEIGHT * open + BROKEN_WEIGHT * broken + full;
    }

    /** How strong its claim is to hold the solutions; 0 for none. A name and full grids count alike. */
    public int solutionScore() {
        if (aside || holdsOtherPuzzles() || (answerRank == 0 && compared > 0 && repeats == compared && open > 0)) {
            return 0;
        } else if (grids() > 0) {
            boolean holdsFullGrids = answers > 0 && (answerRank == 0 || answers >= open);
            return CANDIDATE * (answerRank + (holdsFullGrids ? 1 : 0));
        }
        boolean named = answerRank == Names.PLAIN_SOLUTION_NAME || answerRank(lastWord) > 0;
        return named && !holdsOnly(ALWAYS_ANSWER.contains(lastWord) ? counts : Math.max(counts, labels))
                ? LAST_RESORT
                : 0;
    }

    /** Whether it is a second column of puzzles. */
    boolean holdsOtherPuzzles() {
        return answerRank == 0 && !aside && 2 * otherPuzzles > compared;
    }

    /** Whether it has grids with blanks, or damaged ones, that are not just the record's puzzle again. */
    boolean holdsOpenGrids() {
        return (open > repeats || 2 * broken > filled) && !lastWord.equals("canonical") && !declares;
    }

    private boolean holdsOnly(int kind) {
        return filled > 0 && kind == filled;
    }
}
