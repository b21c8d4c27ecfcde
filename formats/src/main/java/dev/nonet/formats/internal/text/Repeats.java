package dev.nonet.formats.internal.text;

import dev.nonet.core.PencilMarks;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Parsed;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Tells a puzzle that is printed again from a second copy of it. A list or a book may have the same puzzle twice, and
 * that is worth knowing; a log, a clipboard or a task's metadata shows one puzzle several times.
 */
final class Repeats {
    /** Words with which a program introduces its input. */
    private static final Set<String> ECHOES = Names.setOf(
            "metadata meta input original initial again solving loaded read givens string line puzzle grid board start");

    /** Words that mark the stages of the work on one puzzle. */
    private static final Set<String> STAGES = Names.setOf(
            "run attempt try pass step iteration move after state progress now current candidates info debug");

    /**
     * A puzzle as it stands in a text.
     *
     * @param words the lines of words between it and the puzzle before
     */
    record Occurrence(Parsed parsed, String form, long line, String label, int words) {}

    private static final Occurrence NONE = new Occurrence(Parsed.NOTHING, "", 0, "", 0);

    private Occurrence first = NONE;
    private boolean inLog;

    /** Takes note of a new puzzle. */
    void startWith(Occurrence next) {
        first = next;
        inLog = false;
    }

    void forget() {
        startWith(NONE);
    }

    /** Whether this is the last puzzle, as it was or further on. */
    boolean isShownAgain(Occurrence later) {
        Parsed parsed = later.parsed();
        if (!parsed.isOpen() || !parsed.keepsGivensOf(first.parsed()) || !hasSameRules(parsed)) {
            return false;
        }
        List<String> label = Names.words(later.label());
        boolean stage = !Collections.disjoint(label, STAGES);
        boolean same = parsed.text().equals(first.parsed().text());
        boolean again = stage
                || (!isNextInSeries(later, label)
                        && ((inLog && later.words() > 0) || (same ? isEcho(later, label) : isCandidateGrid(later))));
        inLog |= again;
        return again;
    }

    /** Such as "Puzzle 2" after "Puzzle 1". */
    private boolean isNextInSeries(Occurrence later, List<String> label) {
        return label.stream().anyMatch(CellSymbols::isNumber)
                && !later.label().equals(first.label())
                && label.size() == Names.words(first.label()).size()
                && !Collections.disjoint(label, Names.words(first.label()));
    }

    /** It is introduced as the input, or follows more words than a title has, or is the line of a grid above it. */
    private boolean isEcho(Occurrence later, List<String> label) {
        boolean introduced = !later.label().equals(first.label())
                && !Collections.disjoint(label, ECHOES)
                && label.stream().noneMatch(CellSymbols::isNumber);
        boolean otherForm = !later.form().equals(first.form());
        boolean lineOfGrid = otherForm
                && later.form().equals(Page.LINE)
                && later.words() == 0
                && later.line() - first.line() > first.parsed().side();
        return introduced || lineOfGrid || later.words() > (otherForm ? 1 : first.words() + 1);
    }

    private boolean isCandidateGrid(Occurrence later) {
        return later.parsed().puzzle() instanceof PencilMarks
                && later.form().equals(Page.GRID)
                && first.parsed().clues() >= Parsed.FEWEST_CLUES
                && (later.words() > 0 || !(first.parsed().puzzle() instanceof PencilMarks));
    }

    private boolean hasSameRules(Parsed later) {
        VariantPuzzle one = first.parsed().variant();
        VariantPuzzle other = later.variant();
        return one == null ? other == null : other != null && one.rules().equals(other.rules());
    }
}
