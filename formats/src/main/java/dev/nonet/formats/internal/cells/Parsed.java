package dev.nonet.formats.internal.cells;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.PencilMarks;
import dev.nonet.core.Puzzle;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.internal.variant.VariantForms;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a piece of a file turned out to be: a puzzle, or else a problem.
 *
 * @param puzzle set for a classic puzzle
 * @param variant set for any other
 * @param problem why it cannot be read; for an {@link Kind#UNSURE} one, what to say if nothing confirms it
 * @param caveat what the user should know about a puzzle that was read; usually empty
 * @param written the text that could not be read, where it is known
 */
public record Parsed(
        Kind kind,
        @Nullable Puzzle puzzle,
        @Nullable VariantPuzzle variant,
        String problem,
        String caveat,
        String written) {
    public static final Parsed NOTHING = fault(Kind.NOTHING, "no puzzle");

    /** The side of a classic puzzle. */
    public static final int SIDE = 9;

    /** No classic puzzle with fewer has a single solution. */
    public static final int FEWEST_CLUES = 17;

    /** Such as a map of regions, which a message leaves out. */
    private static final String LONG_RULE_DATA = "=[^,]{8,}";

    public enum Kind {
        PUZZLE,
        /** A puzzle of another size only if the file confirms it: it could be a damaged classic one, or lack its regions. */
        UNSURE,
        /** Meant as a puzzle, and not readable as one. */
        DAMAGED,
        /** Of a size, with a rule or in a notation that is not supported. A file of nothing else is refused. */
        FOREIGN,
        /** Not like a puzzle at all. */
        NOTHING
    }

    /** Pencil marks that eliminate nothing are the grid of their givens. */
    public static Parsed of(Puzzle puzzle) {
        boolean plain = puzzle instanceof PencilMarks
                && PencilMarks.of(puzzle.givens()::allows).equals(puzzle);
        return new Parsed(Kind.PUZZLE, plain ? puzzle.givens() : puzzle, null, "", "", "");
    }

    /** Classic rules give a classic puzzle. */
    public static Parsed of(VariantPuzzle puzzle) {
        return puzzle.rules().isClassic()
                ? of(Grid.parse(puzzle.cells()))
                : new Parsed(Kind.PUZZLE, null, puzzle, "", "", "");
    }

    public static Parsed of(VariantForms.Found found) {
        VariantPuzzle puzzle = found.puzzle();
        return puzzle == null ? damaged(found.remark()) : of(puzzle).withCaveat(found.remark());
    }

    static Parsed unsure(VariantPuzzle puzzle, String problem) {
        return new Parsed(Kind.UNSURE, null, puzzle, problem, "", "");
    }

    public static Parsed damaged(String problem) {
        return fault(Kind.DAMAGED, problem);
    }

    public static Parsed foreign(String problem) {
        return fault(Kind.FOREIGN, problem);
    }

    private static Parsed fault(Kind kind, String problem) {
        return new Parsed(kind, null, null, problem, "", "");
    }

    public static Parsed wrongCount(int cells) {
        return damaged(count(cells, "cell") + " where 81 are needed");
    }

    /** For a form, or a side, at which other sizes are not read. */
    public static Parsed otherSize(int side) {
        return foreign("a " + side + "x" + side + " puzzle, which is not supported"
                + (side > Rules.MAX_SIDE ? "; the largest side is " + Rules.MAX_SIDE : " in this form"));
    }

    /** For rules that are not known, or that come without their data. */
    public static Parsed variant(String names) {
        return foreign("declared as a variant (" + names + ") that cannot be judged");
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public Parsed withCaveat(String sentence) {
        return new Parsed(kind, puzzle, variant, problem, sentence, written);
    }

    /** Keeps the text of what cannot be read, unless some is kept already. */
    public Parsed writtenAs(String text) {
        return kind == Kind.DAMAGED && written.isEmpty() ? new Parsed(kind, null, null, problem, "", text) : this;
    }

    /** An unsure size taken as it is. */
    public Parsed confirmed() {
        return kind == Kind.UNSURE ? new Parsed(Kind.PUZZLE, null, variant, "", caveat, "") : this;
    }

    /** An unsure size taken for damage. */
    public Parsed rejected() {
        return kind == Kind.UNSURE ? damaged(problem).writtenAs(text()) : this;
    }

    /**
     * The puzzle under further rules, given as {@link Rules#with(String)} takes them; or the reason why it cannot be
     * judged under them.
     */
    public Parsed under(String rules) {
        if (rules.isEmpty() || !isPuzzle()) {
            return this;
        } else if (puzzle instanceof PencilMarks) {
            return foreign(variant(rules).problem() + " from pencil marks");
        }
        try {
            Rules all = (variant == null ? Rules.of(SIDE) : variant.rules()).with(rules);
            VariantPuzzle ruled = VariantPuzzle.of(all, text());
            boolean statesSize = rules.contains("=");
            return kind == Kind.UNSURE && !statesSize
                    ? unsure(ruled, problem)
                    : of(ruled).withCaveat(caveat);
        } catch (IllegalArgumentException unfit) {
            return foreign(variant(rules.replaceAll(LONG_RULE_DATA, "")).problem() + ": " + unfit.getMessage());
        }
    }

    public boolean isPuzzle() {
        return puzzle != null || variant != null;
    }

    public boolean isNothing() {
        return kind == Kind.NOTHING;
    }

    /** Whether it is a grid with no blank, and so may be a solution. */
    public boolean isFull() {
        if (!(puzzle instanceof Grid grid)) {
            return variant != null && variant.cells().indexOf('.') < 0;
        }
        int cell = 0;
        while (cell < Cells.COUNT && grid.digit(cell) != 0) {
            cell++;
        }
        return cell == Cells.COUNT;
    }

    /** Whether it is a puzzle that cannot be taken for a solution. */
    public boolean isOpen() {
        return isPuzzle() && !isFull();
    }

    /** 0 if there is no puzzle. */
    public int side() {
        return variant != null ? variant.rules().side() : puzzle != null ? SIDE : 0;
    }

    public int clues() {
        return variant != null ? variant.clues() : puzzle != null ? puzzle.clues() : 0;
    }

    /** Whether it is a later state of the other puzzle, which must have something to keep. */
    public boolean keepsGivensOf(Parsed other) {
        if (puzzle instanceof Grid later && other.puzzle instanceof Grid earlier) {
            return changesNoGiven(Cells.COUNT, later::digit, earlier::digit);
        } else if (puzzle != null && other.puzzle != null) {
            return allowsNoMore(puzzle, other.puzzle);
        } else if (!isPuzzle() || side() != other.side()) {
            return false;
        }
        String later = puzzle == null ? text() : puzzle.givens().toString();
        String earlier =
                other.puzzle == null ? other.text() : other.puzzle.givens().toString();
        return changesNoGiven(later.length(), cell -> later.charAt(cell) - '.', cell -> earlier.charAt(cell) - '.')
                || (other.variant != null
                        && !other.variant.rules().cages().isEmpty()
                        && other.variant.isSolvedBy(later));
    }

    /** A blank is 0. Without a branch on it, for blanks fall at random. */
    private static boolean changesNoGiven(int cells, IntUnaryOperator later, IntUnaryOperator earlier) {
        int anyGiven = 0;
        for (int cell = 0; cell < cells; cell++) {
            int given = earlier.applyAsInt(cell);
            if (given * (given ^ later.applyAsInt(cell)) != 0) {
                return false;
            }
            anyGiven |= given;
        }
        return anyGiven != 0;
    }

    private static boolean allowsNoMore(Puzzle later, Puzzle earlier) {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            for (int digit = 1; digit <= SIDE; digit++) {
                if (later.allows(cell, digit) && !earlier.allows(cell, digit)) {
                    return false;
                }
            }
        }
        return !earlier.equals(Grid.EMPTY);
    }

    /** The puzzle as one character a cell, or as 729; empty if there is none. */
    public String text() {
        return variant != null ? variant.cells() : puzzle == null ? "" : puzzle.toString();
    }
}
