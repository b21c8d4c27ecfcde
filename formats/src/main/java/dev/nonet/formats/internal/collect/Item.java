package dev.nonet.formats.internal.collect;

import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.cells.AnswerCue;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Variants;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record of a text, while it is open whether it is a puzzle or the answer to one. */
final class Item {
    /** An answer that is spoiled or unfinished still has this share of its puzzle's givens, or of its cells. */
    private static final double MOST = 0.75;

    private final Entry entry;
    private final Parsed found;

    final boolean isFull;
    final AnswerCue cue;

    /** What the item's label has in common with that of its puzzle or its answer. */
    final List<String> key;

    /** The lines of words between it and the next. */
    final List<String> wordsBelow;

    /** For a puzzle, its answer; for an answer, its puzzle. */
    @Nullable
    Item partner;

    boolean isAnswer;

    private String text = "";

    /** @param found as it was read, before any declared rule could refuse it */
    Item(Entry entry, Parsed found, AnswerCue cue, String label, List<String> wordsBelow) {
        this.entry = entry;
        this.found = found;
        this.isFull = found.isFull();
        this.cue = cue;
        this.key = AnswerCue.key(label);
        this.wordsBelow = wordsBelow;
    }

    Entry entry() {
        return entry;
    }

    Parsed found() {
        return found;
    }

    /** Whether it is a puzzle that has no solution, in its own record or as its partner. */
    boolean awaitsAnswer() {
        return !isAnswer && partner == null && entry.details().solution().isEmpty();
    }

    void pairWith(Item puzzle) {
        partner = puzzle;
        puzzle.partner = this;
    }

    /** The first number of its label, or an empty string. */
    String number() {
        return key.isEmpty()
                ? ""
                : key.stream().filter(CellSymbols::isNumber).findFirst().orElse("");
    }

    /** What it is as a supplied solution. */
    String text() {
        if (text.isEmpty()) {
            text = found.isPuzzle() ? found.text() : found.written().isEmpty() ? found.problem() : found.written();
        }
        return text;
    }

    /** The rules of a jigsaw, if the grid is no solution but a map of regions; otherwise empty. */
    String regions() {
        // The corner's region goes on to the right or below it, as a solution's digit never does.
        boolean patch =
                isFull && (text().charAt(0) == text().charAt(1) || text().charAt(0) == text().charAt(found.side()));
        return patch ? Variants.inField("regions", text()) : "";
    }

    /** Whether most of what stands there is values, with few blanks. */
    boolean isMostlyFilled() {
        String cells =
                found.isPuzzle() ? text() : found.written().replace("/", "").replace(" ", "");
        long values = cells.chars()
                .filter(symbol -> symbol > '0' && Character.isLetterOrDigit(symbol))
                .count();
        return !cells.isEmpty() && values >= MOST * cells.length();
    }

    /** Whether it has most of the puzzle's givens, as an answer to it has even where it is wrong. */
    boolean resembles(Item puzzle) {
        if (found.keepsGivensOf(puzzle.found) || !regions().isEmpty()) {
            return true;
        }
        String mine = text().replace("/", "");
        String givens = puzzle.found.text();
        int compared = 0;
        int kept = 0;
        for (int cell = 0; cell < Math.min(mine.length(), givens.length()); cell++) {
            compared += givens.charAt(cell) == '.' ? 0 : 1;
            kept += givens.charAt(cell) != '.' && givens.charAt(cell) == mine.charAt(cell) ? 1 : 0;
        }
        return compared >= Rules.MIN_SIDE && kept >= MOST * compared;
    }
}
