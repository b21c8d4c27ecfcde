package dev.nonet.core.search;

import static dev.nonet.core.search.Board.ALL;
import static dev.nonet.core.search.Board.CHOICE;
import static dev.nonet.core.search.Board.COLUMN_MAY;
import static dev.nonet.core.search.Board.DIGITS;
import static dev.nonet.core.search.Board.FIELD_WIDTH;
import static dev.nonet.core.search.Board.ONES;
import static dev.nonet.core.search.Board.STACK;
import static dev.nonet.core.search.Board.TWO_FIELDS;
import static dev.nonet.core.search.Board.WORD;

/**
 * What a lane at a fixed point should try next: that a digit lies in the first triad of a box that may hold it.
 *
 * <p>A guess is an int, {@code group << 5 | bit}. A <em>group</em> is three adjacent words of triads: 0 to 2 are the
 * columns of a stack, and 3 to 5 its rows. The bit's field is the box, and its place in the field is the digit.
 *
 * <p>The choice falls on the stack whose triads have the fewest candidates left, and there on the digit with the
 * fewest ways to lie. Most often there are two, and then either answer settles the digit in the whole stack:
 *
 * <pre>
 *   column 0 1 2        if here       if not
 * box 0    7 7 .        7 . .         . 7 .
 * box 1    7 7 .        . 7 .         7 . .
 * box 2    . . 7        . . 7         . . 7
 * </pre>
 */
final class Guess {
    static final int NONE = -1;
    static final int COLUMN_GROUPS = 3;
    static final int GROUPS = 6;

    /** A {@link Board#CHOICE} has its stack in the two bits above the fields. */
    static final int STACK_SHIFT = 30;

    /** The size of a stack that has each of nine digits in one triad of each of three boxes. */
    private static final int SETTLED = 27;

    private Guess() {}

    static int of(int group, int bit) {
        return group << 5 | bit;
    }

    static int group(int guess) {
        return guess >> 5;
    }

    /** The guessed digit in its box's field. */
    static int candidate(int guess) {
        return 1 << (guess & 31);
    }

    /** Which triad of the box the guess puts the digit in: 0, or 1 if the first may not hold it. */
    static int line(int[] board, int lane, int guess) {
        return Integer.bitCount(~board[start(lane, group(guess))] & candidate(guess));
    }

    /** The guess to make, or {@link #NONE} if every digit of every box is settled and so the lane is solved. */
    static int choose(int[] board, int lane) {
        int choice = board[CHOICE + lane] != 0 ? board[CHOICE + lane] : inStacks(board, lane);
        if ((choice & ALL) != 0) {
            return of(choice >>> STACK_SHIFT, Integer.numberOfTrailingZeros(choice));
        }
        for (int group = COLUMN_GROUPS; group < GROUPS; group++) {
            int open = open(board, lane, group);
            if (open != 0) {
                return of(group, Integer.numberOfTrailingZeros(open));
            }
        }
        return NONE;
    }

    /** The digits that two or three triads of a box may hold. */
    static int open(int[] board, int lane, int group) {
        int at = start(lane, group);
        return inTwoOrThree(board[at], board[at + WORD], board[at + 2 * WORD]);
    }

    /** The number of the tightest stack, above its tightest digits; there are none if every stack is settled. */
    private static int inStacks(int[] board, int lane) {
        int best = Math.min(rank(board, lane, 0), Math.min(rank(board, lane, 1), rank(board, lane, 2)));
        return best << STACK_SHIFT | (best < rank(SETTLED, 0) ? tightestDigits(board, start(lane, best & 3)) : 0);
    }

    private static int rank(int[] board, int lane, int stack) {
        int at = start(lane, stack);
        int size = Integer.bitCount(board[at]) + Integer.bitCount(board[at + WORD]);
        return rank(size + Integer.bitCount(board[at + 2 * WORD]), stack);
    }

    /** Orders stacks by size without a branch: a settled one wraps round to the far end. */
    private static int rank(int size, int stack) {
        return ((size - SETTLED - 1) & 0xFF) << 2 | stack;
    }

    private static int tightestDigits(int[] board, int at) {
        int open = inTwoOrThree(board[at], board[at + WORD], board[at + 2 * WORD]);
        int inThree = board[at] & board[at + WORD] & board[at + 2 * WORD];
        int inTwo = open ^ inThree;
        int settledInOneBox = inTwo & inAnyBox(open ^ ALL);
        if (settledInOneBox != 0) {
            return settledInOneBox;
        }
        int inTwoInEveryBox = inTwo & ~inAnyBox(inThree);
        if (inTwoInEveryBox != 0) {
            return inTwoInEveryBox;
        }
        return inTwo != 0 ? inTwo : open;
    }

    private static int inTwoOrThree(int line0, int line1, int line2) {
        return (line0 & line1) | (line2 & (line0 | line1));
    }

    /** Gives every field the digits of all three. */
    private static int inAnyBox(int word) {
        return ((word | word >> FIELD_WIDTH | word >> TWO_FIELDS) & DIGITS) * ONES;
    }

    private static int start(int lane, int group) {
        return COLUMN_MAY + group * STACK + lane;
    }
}
