package dev.nonet.core.search;

import static dev.nonet.core.search.Board.ALL;
import static dev.nonet.core.search.Board.CELLS;
import static dev.nonet.core.search.Board.CHOICE;
import static dev.nonet.core.search.Board.COLUMN_MAY;
import static dev.nonet.core.search.Board.COLUMN_MUST;
import static dev.nonet.core.search.Board.FIELD_WIDTH;
import static dev.nonet.core.search.Board.GUARDS;
import static dev.nonet.core.search.Board.GUARD_SHIFT;
import static dev.nonet.core.search.Board.NEWS;
import static dev.nonet.core.search.Board.ONES;
import static dev.nonet.core.search.Board.ROW;
import static dev.nonet.core.search.Board.ROW_MAY;
import static dev.nonet.core.search.Board.STACK;
import static dev.nonet.core.search.Board.TWO_FIELDS;
import static dev.nonet.core.search.Board.WORD;

/**
 * The sweep of one lane in ordinary registers, and the readable statement of the rules that {@code VectorSweep} copies.
 *
 * <p>A <em>triad</em> is the three cells where a line crosses a box, so a band or a stack is a 3x3 matrix of triads.
 *
 * <ol>
 *   <li>Naked singles: a triad may hold its cells' candidates, less the digits placed in the box's other two triads.
 *   <li>Locked candidates: a digit takes one triad in each line and each box, so it stays in a triad only if the other
 *       two lines and boxes can complete it, one way or the other.
 *   <li>Full triads: a triad must hold what the box's other two may not. If that is three digits, it holds no others.
 *   <li>Hidden singles: a cell keeps what both its triads may hold; but if both must hold a digit, only that.
 * </ol>
 */
final class ScalarSweep implements Sweep {
    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public String name() {
        return "scalar";
    }

    @Override
    public int run(int[] board, int busy) {
        narrowStack(board, 0);
        narrowStack(board, STACK);
        narrowStack(board, 2 * STACK);
        board[NEWS] = narrowBoxes(board, 0, STACK, 2 * STACK)
                | narrowBoxes(board, STACK, 2 * STACK, 0)
                | narrowBoxes(board, 2 * STACK, 0, STACK);
        board[CHOICE] = 0;
        return Board.stalledLanes(board, 1);
    }

    /** Rules 1 to 3 for the stack's vertical triads; then, from what they leave, rule 1 for its horizontal ones. */
    private static void narrowStack(int[] board, int stack) {
        int placedInRow0 = 0;
        int placedInRow1 = 0;
        int placedInRow2 = 0;
        for (int column = stack; column < stack + STACK; column += WORD) {
            int cell0 = board[CELLS + column];
            int cell1 = board[CELLS + column + ROW];
            int cell2 = board[CELLS + column + 2 * ROW];
            int placed0 = single(cell0);
            int placed1 = single(cell1);
            int placed2 = single(cell2);
            placedInRow0 |= placed0;
            placedInRow1 |= placed1;
            placedInRow2 |= placed2;
            board[COLUMN_MAY + column] = cell0 | cell1 | cell2;
            board[COLUMN_MUST + column] = placed0 | placed1 | placed2;
        }

        int mayAt = COLUMN_MAY + stack;
        int mustAt = COLUMN_MUST + stack;
        int open0 = board[mayAt] & ~(board[mustAt + WORD] | board[mustAt + 2 * WORD]);
        int open1 = board[mayAt + WORD] & ~(board[mustAt + 2 * WORD] | board[mustAt]);
        int open2 = board[mayAt + 2 * WORD] & ~(board[mustAt] | board[mustAt + WORD]);
        int may0 = open0 & completed(nextBand(open1), nextBand(open2), lastBand(open1), lastBand(open2));
        int may1 = open1 & completed(nextBand(open2), nextBand(open0), lastBand(open2), lastBand(open0));
        int may2 = open2 & completed(nextBand(open0), nextBand(open1), lastBand(open0), lastBand(open1));
        int must0 = ALL ^ (may1 | may2);
        int must1 = ALL ^ (may2 | may0);
        int must2 = ALL ^ (may0 | may1);
        may0 &= roomBeside(must0);
        may1 &= roomBeside(must1);
        may2 &= roomBeside(must2);
        board[mayAt] = may0;
        board[mayAt + WORD] = may1;
        board[mayAt + 2 * WORD] = may2;
        board[mustAt] = must0;
        board[mustAt + WORD] = must1;
        board[mustAt + 2 * WORD] = must2;

        int at = CELLS + stack;
        board[ROW_MAY + stack] = gather(board, at, may0, may1, may2) & ~(placedInRow1 | placedInRow2);
        board[ROW_MAY + stack + WORD] = gather(board, at + ROW, may0, may1, may2) & ~(placedInRow2 | placedInRow0);
        board[ROW_MAY + stack + 2 * WORD] =
                gather(board, at + 2 * ROW, may0, may1, may2) & ~(placedInRow0 | placedInRow1);
    }

    /** Rules 2 and 3 for the horizontal triads of the stack's boxes, then rule 4 for their cells. Returns the news. */
    private static int narrowBoxes(int[] board, int stack, int nextStack, int lastStack) {
        int next0 = board[ROW_MAY + nextStack];
        int next1 = board[ROW_MAY + nextStack + WORD];
        int next2 = board[ROW_MAY + nextStack + 2 * WORD];
        int last0 = board[ROW_MAY + lastStack];
        int last1 = board[ROW_MAY + lastStack + WORD];
        int last2 = board[ROW_MAY + lastStack + 2 * WORD];
        int may0 = board[ROW_MAY + stack] & completed(next1, next2, last1, last2);
        int may1 = board[ROW_MAY + stack + WORD] & completed(next2, next0, last2, last0);
        int may2 = board[ROW_MAY + stack + 2 * WORD] & completed(next0, next1, last0, last1);
        int must0 = ALL ^ (may1 | may2);
        int must1 = ALL ^ (may2 | may0);
        int must2 = ALL ^ (may0 | may1);
        may0 &= roomBeside(must0);
        may1 &= roomBeside(must1);
        may2 &= roomBeside(must2);

        int removed = 0;
        int filled = GUARDS;
        for (int column = stack; column < stack + STACK; column += WORD) {
            int may = board[COLUMN_MAY + column];
            int must = board[COLUMN_MUST + column];
            int old0 = board[CELLS + column];
            int old1 = board[CELLS + column + ROW];
            int old2 = board[CELLS + column + 2 * ROW];
            int cell0 = old0 & may & may0 & orAll(must & must0);
            int cell1 = old1 & may & may1 & orAll(must & must1);
            int cell2 = old2 & may & may2 & orAll(must & must2);
            board[CELLS + column] = cell0;
            board[CELLS + column + ROW] = cell1;
            board[CELLS + column + 2 * ROW] = cell2;
            removed |= (old0 ^ cell0) | (old1 ^ cell1) | (old2 ^ cell2);
            filled &= (cell0 + ALL) & (cell1 + ALL) & (cell2 + ALL);
        }
        return removed | (filled - GUARDS);
    }

    private static int gather(int[] board, int at, int may0, int may1, int may2) {
        return (board[at] & may0) | (board[at + WORD] & may1) | (board[at + 2 * WORD] & may2);
    }

    /** The digits that fit the 2x2 matrix of triads in two other lines and two other boxes, on either diagonal. */
    private static int completed(int nextBoxLine1, int nextBoxLine2, int lastBoxLine1, int lastBoxLine2) {
        return (nextBoxLine1 & lastBoxLine2) | (nextBoxLine2 & lastBoxLine1);
    }

    /** Gives each field the digits of the band after it. Leaves rubbish in bits 30 and 31, for an AND to clear. */
    private static int nextBand(int word) {
        return (word >>> FIELD_WIDTH) | (word << TWO_FIELDS);
    }

    private static int lastBand(int word) {
        return word >>> TWO_FIELDS | word << FIELD_WIDTH;
    }

    /** Keeps the fields that hold one digit. */
    private static int single(int word) {
        return word & allWhereEmpty(withoutLowest(word));
    }

    /** A mask: the field's digits if it has three or more, and otherwise all. */
    private static int roomBeside(int must) {
        return must | allWhereEmpty(withoutLowest(withoutLowest(must)));
    }

    /** A mask: the field's digits if it has any, and otherwise all. */
    private static int orAll(int word) {
        int sum = word + ALL;
        return sum + (sum >>> GUARD_SHIFT & ONES);
    }

    /** Adding 511 takes 1 from a field without borrowing from its neighbour. */
    private static int withoutLowest(int word) {
        return word & (word + ALL);
    }

    /** A mask: all digits where the field is empty. Elsewhere adding 511 carries, and 511 + 1 has no digit. */
    private static int allWhereEmpty(int word) {
        return ((word + ALL) >>> GUARD_SHIFT & ONES) + ALL;
    }
}
