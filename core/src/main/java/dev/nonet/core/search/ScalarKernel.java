package dev.nonet.core.search;

import dev.nonet.core.Cells;
import dev.nonet.core.Puzzle;
import dev.nonet.core.Status;

/** Solves one puzzle at a time in ordinary registers. */
final class ScalarKernel {
    private final ScalarSearch search = new ScalarSearch();
    private final byte[] second = new byte[Cells.COUNT];

    void solve(PuzzleBatch puzzles, int slot, VerdictBatch verdicts) {
        if (puzzles.isGap(slot)) {
            verdicts.set(slot, Status.UNREADABLE, 0);
            return;
        }
        Puzzle puzzle = puzzles.get(slot).orElseThrow();
        search.start(puzzle);
        if (!search.nextSolution()) {
            Status status = puzzle.givens().clashes().isEmpty() ? Status.UNSOLVABLE : Status.INVALID;
            verdicts.set(slot, status, search.guesses());
            return;
        }
        search.writeSolution(verdicts.solutions(), slot * Cells.COUNT);
        if (!search.nextSolution()) {
            verdicts.set(slot, Status.UNIQUE, search.guesses());
            return;
        }
        search.writeSolution(second, 0);
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (second[cell] != verdicts.solutions()[slot * Cells.COUNT + cell]) {
                verdicts.markDifference(slot, cell);
            }
        }
        verdicts.set(slot, Status.MULTIPLE, search.guesses());
    }
}
