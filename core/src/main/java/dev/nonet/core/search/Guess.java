package dev.nonet.core.search;

import static dev.nonet.core.search.Board.COLUMN_MAY;
import static dev.nonet.core.search.Board.DIGITS;
import static dev.nonet.core.search.Board.FIELD_WIDTH;
import static dev.nonet.core.search.Board.ONES;
import static dev.nonet.core.search.Board.ROW_MAY;
import static dev.nonet.core.search.Board.STACK;
import static dev.nonet.core.search.Board.TWO_FIELDS;
import static dev.nonet.core.search.Board.WORD;

/**
 * Chooses what a lane at a fixed point should try: that one digit of one box lies in one triad.
 *
 * <p>It looks at the chute (band or stack) whose triads have the fewest candidates left, and there at the digit with
 * the fewest ways to lie. Most often there are two, and then either answer settles the digit in the whole chute:
 *
 * <pre>
 *          box 0 1 2           if here        if not
 * line 0       7 7 .           7 . .          . 7 .
 * line 1       7 7 .           . 7 .          7 . .
 * line 2       . . 7           . . 7          . . 7
 * </pre>
 */
final class Guess {
    /** Each of nine digits in one triad of each of three boxes. */
    private static final int SETTLED = 27;

    private static final int CHUTE_BITS = 3;
    private static final int FIRST_STACK = 3;

    /** The guessed digit, in its band's field. */
    int candidate;

    /** The cell words of the box are {@code corner + line * lineStep + place * placeStep}, for 0 to 2 of each. */
    int corner;

    int lineStep;
    int placeStep;

    /** The line of the box that the guess puts the digit in. */
    int line;

    /** Returns false if every chute is settled, and so the lane is solved. */
    boolean choose(int[] board, int lane) {
        int chute = tightestChute(board, lane);
        if (chute < 0) {
            return false;
        }
        if (chute < FIRST_STACK) {
            int field = chute * FIELD_WIDTH;
            int at = ROW_MAY + lane;
            int bit = chooseIn(row(board, at, field), row(board, at + WORD, field), row(board, at + 2 * WORD, field));
            candidate = 1 << (field + bit % FIELD_WIDTH);
            corner = bit / FIELD_WIDTH * 3;
            lineStep = 9;
            placeStep = 1;
        } else {
            corner = (chute - FIRST_STACK) * 3;
            int at = COLUMN_MAY + corner * WORD + lane;
            candidate = 1 << chooseIn(board[at], board[at + WORD], board[at + 2 * WORD]);
            lineStep = 1;
            placeStep = 9;
        }
        return true;
    }

    /** Bands are 0 to 2 and stacks 3 to 5; negative if all are settled. */
    private static int tightestChute(int[] board, int lane) {
        int band0 = 0;
        int band1 = 0;
        int band2 = 0;
        int best = Integer.MAX_VALUE;
        for (int stack = 0; stack < 3; stack++) {
            int at = stack * STACK + lane;
            long rows01 = board[ROW_MAY + at] | (long) board[ROW_MAY + at + WORD] << 32;
            int row2 = board[ROW_MAY + at + 2 * WORD];
            band0 += count(rows01, row2, 0);
            band1 += count(rows01, row2, FIELD_WIDTH);
            band2 += count(rows01, row2, TWO_FIELDS);
            int size = Integer.bitCount(board[COLUMN_MAY + at])
                    + Integer.bitCount(board[COLUMN_MAY + at + WORD])
                    + Integer.bitCount(board[COLUMN_MAY + at + 2 * WORD]);
            best = Math.min(best, rank(size, FIRST_STACK + stack));
        }
        best = Math.min(Math.min(best, rank(band0, 0)), Math.min(rank(band1, 1), rank(band2, 2)));
        return best >= rank(SETTLED, 0) ? -1 : best & ((1 << CHUTE_BITS) - 1);
    }

    private static int count(long rows01, int row2, int field) {
        return Long.bitCount(rows01 & (DIGITS | (long) DIGITS << 32) << field)
                + Integer.bitCount(row2 & DIGITS << field);
    }

    /** Orders chutes by size, without a branch: a settled one wraps round to the far end. */
    private static int rank(int size, int chute) {
        return ((size - SETTLED - 1) & 0xFF) << CHUTE_BITS | chute;
    }

    /** One row of a band as a word with a field for each box, which is how a stack's columns lie already. */
    private static int row(int[] board, int at, int field) {
        return (board[at] >> field & DIGITS)
                | (board[at + STACK] >> field & DIGITS) << FIELD_WIDTH
                | (board[at + 2 * STACK] >> field & DIGITS) << TWO_FIELDS;
    }

    /** Sets {@link #line}, and returns the number of the bit that stands for the chosen box and digit. */
    private int chooseIn(int line0, int line1, int line2) {
        int inThree = line0 & line1 & line2;
        int open = (line0 & line1) | (line1 & line2) | (line2 & line0);
        int inTwo = open ^ inThree;
        int choices = inTwo & inAnyBox(open ^ Board.ALL);
        if (choices == 0) {
            choices = inTwo & ~inAnyBox(inThree);
        }
        if (choices == 0) {
            choices = inTwo != 0 ? inTwo : open;
        }
        int bit = Integer.numberOfTrailingZeros(choices);
        line = ~line0 >> bit & 1;
        return bit;
    }

    /** Gives every field the digits of all three. */
    private static int inAnyBox(int word) {
        return ((word | word >> FIELD_WIDTH | word >> TWO_FIELDS) & DIGITS) * ONES;
    }
}
