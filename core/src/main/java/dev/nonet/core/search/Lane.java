package dev.nonet.core.search;

import static dev.nonet.core.search.Board.CELLS;
import static dev.nonet.core.search.Board.CELL_WORDS;
import static dev.nonet.core.search.Board.DIGITS;
import static dev.nonet.core.search.Board.FIELD_WIDTH;
import static dev.nonet.core.search.Board.GUARDS;
import static dev.nonet.core.search.Board.NEWS;
import static dev.nonet.core.search.Board.TWO_FIELDS;
import static dev.nonet.core.search.Board.WORD;

import dev.nonet.core.Puzzle;

/** One lane of a {@link Board}, with the stack of alternatives that its depth-first search has yet to try. */
final class Lane {
    /** By given digit, 0 for a blank. The length lets a mask stand in for the bounds check. */
    private static final int[] CANDIDATES = {DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0};

    /** Two guesses settle a digit in a chute. */
    private static final int MOST_ALTERNATIVES = 2 * 9 * 6;

    private final int[] board;
    private final int index;
    private final Guess guess = new Guess();
    private final int[] alternatives = new int[MOST_ALTERNATIVES * CELL_WORDS];
    private int top;

    Lane(int[] board, int index) {
        this.board = board;
        this.index = index;
    }

    /** Starts on the 81 givens at {@code offset}. */
    void load(byte[] digits, int offset) {
        top = 0;
        for (int word = 0; word < CELL_WORDS; word++) {
            board[place(word)] = CANDIDATES[digits[offset + word] & 15]
                    | CANDIDATES[digits[offset + word + CELL_WORDS] & 15] << FIELD_WIDTH
                    | CANDIDATES[digits[offset + word + 2 * CELL_WORDS] & 15] << TWO_FIELDS;
        }
    }

    void load(Puzzle puzzle) {
        top = 0;
        for (int word = 0; word < CELL_WORDS; word++) {
            board[place(word)] = candidates(puzzle, word)
                    | candidates(puzzle, word + CELL_WORDS) << FIELD_WIDTH
                    | candidates(puzzle, word + 2 * CELL_WORDS) << TWO_FIELDS;
        }
    }

    /** Whether the last sweep emptied a cell. */
    boolean hasFailed() {
        return (board[NEWS + index] & GUARDS) != 0;
    }

    /** Whether the last sweep changed nothing. */
    boolean isAtFixedPoint() {
        return board[NEWS + index] == 0;
    }

    /** At a fixed point, makes a guess and keeps its opposite for later. Returns false if the lane is solved. */
    boolean guess() {
        if (!guess.choose(board, index)) {
            return false;
        }
        int frame = top;
        top += CELL_WORDS;
        for (int word = 0; word < CELL_WORDS; word++) {
            alternatives[frame + word] = board[place(word)];
        }
        int without = ~guess.candidate;
        int chosen = guess.corner + guess.line * guess.lineStep;
        int other = guess.corner + (guess.line ^ 1) * guess.lineStep;
        int last = guess.corner + 2 * guess.lineStep;
        for (int place = 0; place < 3; place++) {
            int step = place * guess.placeStep;
            alternatives[frame + chosen + step] &= without;
            board[place(other + step)] &= without;
            board[place(last + step)] &= without;
        }
        return true;
    }

    /** Takes up the opposite of the latest guess. Returns false if there is none, and so the search is over. */
    boolean backtrack() {
        if (top == 0) {
            return false;
        }
        top -= CELL_WORDS;
        for (int word = 0; word < CELL_WORDS; word++) {
            board[place(word)] = alternatives[top + word];
        }
        return true;
    }

    /** Writes the 81 digits of a solved lane. */
    void writeSolution(byte[] digits, int offset) {
        for (int word = 0; word < CELL_WORDS; word++) {
            int cells = board[place(word)];
            digits[offset + word] = digit(cells);
            digits[offset + word + CELL_WORDS] = digit(cells >> FIELD_WIDTH);
            digits[offset + word + 2 * CELL_WORDS] = digit(cells >> TWO_FIELDS);
        }
    }

    private int place(int word) {
        return CELLS + word * WORD + index;
    }

    private static byte digit(int field) {
        return (byte) (Integer.numberOfTrailingZeros(field) + 1);
    }

    private static int candidates(Puzzle puzzle, int cell) {
        int candidates = 0;
        for (int digit = 1; digit <= 9; digit++) {
            candidates |= puzzle.allows(cell, digit) ? CANDIDATES[digit] : 0;
        }
        return candidates;
    }
}
