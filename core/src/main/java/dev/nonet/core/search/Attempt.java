package dev.nonet.core.search;

import dev.nonet.core.Cells;
import dev.nonet.core.Status;

/** The search for one puzzle's verdict in one lane. It ends at the second solution, or when nothing is left to try. */
final class Attempt {
    private final Lane lane;
    private final int budget;
    private final byte[] secondSolution = new byte[Cells.COUNT];
    private int slot;
    private int guesses;
    private boolean hasSolution;

    Attempt(Lane lane, int budget) {
        this.lane = lane;
        this.budget = budget;
    }

    void start(PuzzleBatch puzzles, int slot) {
        this.slot = slot;
        guesses = 0;
        hasSolution = false;
        if (puzzles.isPencilMarks(slot)) {
            lane.load(puzzles.get(slot).orElseThrow());
        } else {
            lane.load(puzzles.digits(), slot * Cells.COUNT);
        }
    }

    /** Goes on from a fixed point, which may be a solution. Returns false once the verdict is written. */
    boolean advance(PuzzleBatch puzzles, VerdictBatch verdicts) {
        if (lane.guess()) {
            return ++guesses <= budget || end(Status.GAVE_UP, verdicts);
        }
        if (hasSolution) {
            lane.writeSolution(secondSolution, 0);
            verdicts.markDifferences(slot, secondSolution);
            return end(Status.MULTIPLE, verdicts);
        }
        lane.writeSolution(verdicts.solutions(), slot * Cells.COUNT);
        hasSolution = true;
        return retreat(puzzles, verdicts);
    }

    /** Goes on from a dead end. Returns false once the verdict is written. */
    boolean retreat(PuzzleBatch puzzles, VerdictBatch verdicts) {
        return lane.backtrack() || end(hasSolution ? Status.UNIQUE : whyUnsolved(puzzles), verdicts);
    }

    /** The first sweep finds any clash, so a puzzle that took a guess has none. */
    private Status whyUnsolved(PuzzleBatch puzzles) {
        return guesses == 0 && puzzles.hasClash(slot) ? Status.INVALID : Status.UNSOLVABLE;
    }

    private boolean end(Status status, VerdictBatch verdicts) {
        verdicts.set(slot, status, guesses);
        return false;
    }
}
