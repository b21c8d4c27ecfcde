package dev.nonet.core.internal.propagate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Depth-first search from a fixed point. It guesses in the cell with the most weight for each of its candidates. A cell
 * gains weight when a guess in it fails, and when one of its propagators does.
 */
final class Backtracker {
    /** A propagator over fewer cells than this gives them weight from the start: the fewer, the more. */
    private static final int TIGHT_CELLS = 9;

    /** How a stretch of search ends. */
    enum Stop {
        SOLUTION,
        EXHAUSTED,
        STUCK
    }

    private final Domains domains;
    private final long[] firstWeights;
    private final long[] weights;

    /** For each guess in force: the position before it, its cell and its digit. */
    private final List<int[]> positions = new ArrayList<>();

    private final int[] guessedCells;
    private final int[] guessedDigits;
    private int depth;
    private boolean consistent;
    private long guesses;

    Backtracker(Domains domains) {
        this.domains = domains;
        weights = new long[domains.masks.length];
        firstWeights = new long[weights.length];
        guessedCells = new int[weights.length];
        guessedDigits = new int[weights.length];
        Arrays.fill(firstWeights, 1);
        for (Propagator propagator : domains.network.propagators) {
            for (int cell : propagator.cells()) {
                firstWeights[cell] += Math.max(0, TIGHT_CELLS - propagator.cells().length);
            }
        }
    }

    /** Starts from the position that the domains are in. */
    void start() {
        depth = 0;
        guesses = 0;
        consistent = true;
        System.arraycopy(firstWeights, 0, weights, 0, weights.length);
    }

    long guesses() {
        return guesses;
    }

    /** Goes on to the next solution, which is then in the domains, unless it has to turn back so often first. */
    Stop next(long turnLimit) {
        for (long turns = 0; ; ) {
            if (consistent) {
                int cell = chooseCell();
                if (cell < 0) {
                    consistent = false;
                    return Stop.SOLUTION;
                }
                guess(cell);
            } else if (depth == 0) {
                return Stop.EXHAUSTED;
            } else if (++turns > turnLimit) {
                return Stop.STUCK;
            } else {
                turnBack();
            }
        }
    }

    /** Once it is stuck: fixed points that between them have each solution that has not been found, once. */
    List<int[]> unsearched() {
        List<int[]> rest = new ArrayList<>();
        while (depth > 0) {
            turnBack();
            if (consistent) {
                rest.add(domains.masks.clone());
            }
        }
        return rest;
    }

    private void guess(int cell) {
        if (depth == positions.size()) {
            positions.add(new int[weights.length]);
        }
        System.arraycopy(domains.masks, 0, positions.get(depth), 0, weights.length);
        int digit = Integer.lowestOneBit(domains.masks[cell]);
        guessedCells[depth] = cell;
        guessedDigits[depth++] = digit;
        guesses++;
        narrow(cell, digit);
    }

    private void turnBack() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
        domains.restore(positions.get(--depth));
        narrow(guessedCells[depth], ~guessedDigits[depth]);
    }

    private void narrow(int cell, int digits) {
        consistent = domains.keep(cell, digits) && domains.propagate();
        if (!consistent) {
            weights[cell]++;
            for (int involved : domains.failedCells()) {
                weights[involved]++;
            }
        }
    }

    /** Negative if every cell is solved. */
    private int chooseCell() {
        int[] masks = domains.masks;
        int best = -1;
        long bestWeight = 0;
        long bestCount = 1;
        for (int cell = 0; cell < masks.length; cell++) {
            int count = Integer.bitCount(masks[cell]);
            // A solved cell weighs nothing.
            long weight = weights[cell] & (1 - count) >> 31;
            if (weight * bestCount > bestWeight * count) {
                best = cell;
                bestWeight = weight;
                bestCount = count;
            }
        }
        return best;
    }
}
