package dev.nonet.core.search;

/** Answers {@link Questions} as {@link Kernel} solves puzzles: one in each lane, and a finished lane takes the next. */
final class QuestionKernel {
    private final Sweep sweep;
    private final int budget;
    private final int[] board = Board.create();
    private final Lane[] lanes;
    private final int[] questionOfLane;
    private final int[] guessesOfLane;

    /** A question that needs more than {@code budget} guesses is left without an answer. */
    QuestionKernel(Sweep sweep, int budget) {
        this.sweep = sweep;
        this.budget = budget;
        lanes = new Lane[sweep.lanes()];
        questionOfLane = new int[lanes.length];
        guessesOfLane = new int[lanes.length];
        for (int lane = 0; lane < lanes.length; lane++) {
            lanes[lane] = new Lane(board, lane);
        }
    }

    int lanes() {
        return lanes.length;
    }

    /** Answers the questions from {@code from} up to but not including {@code to}. Returns the sweeps run. */
    long answer(Questions questions, int from, int to) {
        int everyLane = (1 << lanes.length) - 1;
        int busy = 0;
        long sweeps = 0;
        for (int next = from; next < to || busy != 0; sweeps++) {
            for (; next < to && busy != everyLane; busy |= busy + 1) {
                int lane = Integer.numberOfTrailingZeros(~busy);
                questionOfLane[lane] = next;
                guessesOfLane[lane] = 0;
                questions.load(next++, lanes[lane]);
            }
            busy = step(questions, busy);
        }
        return sweeps;
    }

    /** Returns the lanes that are still busy. */
    private int step(Questions questions, int busy) {
        int stalled = sweep.run(board, busy);
        int failed = stalled >>> Board.MOST_LANES;
        for (int due = (stalled ^ failed) & busy; due != 0; due &= due - 1) {
            busy ^= advance(questions, Integer.numberOfTrailingZeros(due)) ? 0 : Integer.lowestOneBit(due);
        }
        for (int due = failed & busy; due != 0; due &= due - 1) {
            busy ^= lanes[Integer.numberOfTrailingZeros(due)].backtrack() ? 0 : Integer.lowestOneBit(due);
        }
        return busy;
    }

    /** Goes on from a fixed point. Returns false once the lane's search is over. */
    private boolean advance(Questions questions, int lane) {
        if (!lanes[lane].guess()) {
            return questions.keepSolution(questionOfLane[lane], lanes[lane]) && lanes[lane].backtrack();
        }
        if (++guessesOfLane[lane] > budget) {
            questions.giveUp(questionOfLane[lane]);
            return false;
        }
        return true;
    }
}
