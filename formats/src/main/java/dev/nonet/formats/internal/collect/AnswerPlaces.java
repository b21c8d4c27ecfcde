package dev.nonet.formats.internal.collect;

import dev.nonet.core.PencilMarks;
import dev.nonet.formats.internal.cells.AnswerCue;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Parsed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells which items of a text stand where answers do: full grids, and what is short or unfinished in their place. */
final class AnswerPlaces {
    /** Where fewer than one item in so many is a full grid, the file has no place for answers that others could fill. */
    private static final int ITEMS_TO_A_FULL_GRID = 8;

    private AnswerPlaces() {}

    static void mark(List<Item> items) {
        long full = items.stream().filter(item -> item.isFull).count();
        boolean keepsAnswers = ITEMS_TO_A_FULL_GRID * full >= items.size();
        List<Item> puzzles = new ArrayList<>();
        Map<String, Item> byNumber = new HashMap<>();
        int answers = 0;
        for (int at = 0; at < items.size(); at++) {
            Item item = items.get(at);
            boolean fullBelow = at + 1 < items.size() && items.get(at + 1).isFull;
            boolean mayBePartial = !puzzles.isEmpty() && (keepsAnswers || item.cue != AnswerCue.NONE);
            item.isAnswer = item.entry().details().solution().isEmpty()
                    && (item.isFull
                            || (mayBePartial
                                    && (isLabelled(item, byNumber.get(item.number()))
                                            || isPartial(item, puzzles, answers, fullBelow))));
            if (item.isAnswer) {
                answers++;
                continue;
            } else if (answers > 0) {
                puzzles.clear();
                answers = 0;
            }
            puzzles.add(item);
            byNumber.put(item.number().isEmpty() ? Integer.toString(puzzles.size()) : item.number(), item);
        }
    }

    /** A sound puzzle may be named "Solution" by chance, so it must also be like the one that its number points to. */
    private static boolean isLabelled(Item item, @Nullable Item numbered) {
        if (!item.found().isPuzzle()) {
            return item.cue == AnswerCue.LABEL;
        }
        return item.cue != AnswerCue.NONE
                && numbered != null
                && !(item.found().puzzle() instanceof PencilMarks)
                && item.resembles(numbered);
    }

    /** @param answers how many stand between the puzzles and the item */
    private static boolean isPartial(Item item, List<Item> puzzles, int answers, boolean fullBelow) {
        Item last = puzzles.get(puzzles.size() - 1);
        if (answers >= puzzles.size() || item.found().puzzle() instanceof PencilMarks) {
            return false;
        } else if (!item.found().isPuzzle() && item.isMostlyFilled() && !last.isMostlyFilled()) {
            return true;
        } else if (item.cue.isOwn() && (item.resembles(last) || item.resembles(puzzles.get(answers)))) {
            return true;
        }
        boolean inOrder = (answers > 0 || puzzles.size() > 1) && continues(item, puzzles.get(answers));
        return inOrder || (answers == 0 && !fullBelow && continues(item, last));
    }

    /** A second copy of a puzzle is no attempt at it. */
    private static boolean continues(Item item, Item puzzle) {
        Parsed found = item.found();
        if (found.isPuzzle()) {
            return found.keepsGivensOf(puzzle.found())
                    && (found.clues() > puzzle.found().clues() || item.cue != AnswerCue.NONE);
        }
        return item.resembles(puzzle)
                && CellSymbols.countDigits(item.text().replace("0", ""))
                        > puzzle.found().clues();
    }
}
