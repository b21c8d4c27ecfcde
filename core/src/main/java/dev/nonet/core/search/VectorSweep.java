package dev.nonet.core.search;

import static dev.nonet.core.search.Board.ALL;
import static dev.nonet.core.search.Board.CELLS;
import static dev.nonet.core.search.Board.COLUMN_MAY;
import static dev.nonet.core.search.Board.COLUMN_MUST;
import static dev.nonet.core.search.Board.FIELD_WIDTH;
import static dev.nonet.core.search.Board.GUARD_SHIFT;
import static dev.nonet.core.search.Board.NEWS;
import static dev.nonet.core.search.Board.ONES;
import static dev.nonet.core.search.Board.ROW;
import static dev.nonet.core.search.Board.ROW_MAY;
import static dev.nonet.core.search.Board.STACK;
import static dev.nonet.core.search.Board.TWO_FIELDS;
import static dev.nonet.core.search.Board.WORD;
import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link ScalarSweep}, line for line, with a puzzle in each lane of a vector.
 *
 * <p>Its helper methods are spelled out here on purpose. A method that takes or returns a vector boxes it whenever C2
 * declines to inline the call, and that depends on the profile. So only the board crosses a call, and each of the two
 * large methods is too long to be inlined into anything: it is compiled once, alone, and always in the same way.
 *
 * <p>A {@code stack} here includes the number of the vector's first lane. Where one set lies within another, {@code
 * sub} stands for the scalar sweep's {@code ^} and {@code ~}.
 */
final class VectorSweep implements Sweep {
    private static final int FEWEST_BITS = 128;
    static final VectorSpecies<Integer> SPECIES = species();
    private static final int LANES = SPECIES.length();
    private static final int EVERY_LANE = (1 << LANES) - 1;

    /** ALL in every lane, then ONES. C2 keeps a loaded vector in a register, but fetches a constant at every use. */
    private static final int[] MASKS = new int[2 * WORD];

    static {
        Arrays.fill(MASKS, 0, WORD, ALL);
        Arrays.fill(MASKS, WORD, 2 * WORD, ONES);
    }

    /** A whole board, even where that takes several vectors: the CPU overlaps their work with the search's. */
    @Override
    public int lanes() {
        return Board.MOST_LANES;
    }

    @Override
    public String name() {
        return "vector-" + SPECIES.vectorBitSize();
    }

    @Override
    public int run(int[] board, int busy) {
        Arrays.fill(board, NEWS, NEWS + WORD, 0);
        for (int lane = 0; lane < Board.MOST_LANES; lane += LANES) {
            if (((busy >> lane) & EVERY_LANE) != 0) {
                narrowStack(board, lane);
                narrowStack(board, lane + STACK);
                narrowStack(board, lane + 2 * STACK);
            }
        }
        for (int lane = 0; lane < Board.MOST_LANES; lane += LANES) {
            if (((busy >> lane) & EVERY_LANE) != 0) {
                narrowBoxes(board, lane, lane + STACK, lane + 2 * STACK);
                narrowBoxes(board, lane + STACK, lane + 2 * STACK, lane);
                narrowBoxes(board, lane + 2 * STACK, lane, lane + STACK);
            }
        }
        return LANES == Board.MOST_LANES ? VectorGuess.choose(board) : Board.stalledLanes(board, Board.MOST_LANES);
    }

    private static void narrowStack(int[] board, int stack) {
        IntVector all = fromArray(SPECIES, MASKS, 0);
        IntVector ones = fromArray(SPECIES, MASKS, WORD);
        IntVector placedInRow0 = broadcast(SPECIES, 0);
        IntVector placedInRow1 = placedInRow0;
        IntVector placedInRow2 = placedInRow0;
        for (int step = 0; step < STACK; step += WORD) {
            int column = stack + step;
            IntVector cell0 = fromArray(SPECIES, board, CELLS + column);
            IntVector cell1 = fromArray(SPECIES, board, CELLS + column + ROW);
            IntVector cell2 = fromArray(SPECIES, board, CELLS + column + 2 * ROW);

            // placed = single(cell)
            IntVector rest0 = cell0.add(all).and(cell0);
            IntVector rest1 = cell1.add(all).and(cell1);
            IntVector rest2 = cell2.add(all).and(cell2);
            IntVector many0 = rest0.add(all).lanewise(LSHR, GUARD_SHIFT).and(ones);
            IntVector many1 = rest1.add(all).lanewise(LSHR, GUARD_SHIFT).and(ones);
            IntVector many2 = rest2.add(all).lanewise(LSHR, GUARD_SHIFT).and(ones);
            IntVector placed0 = many0.add(all).and(cell0);
            IntVector placed1 = many1.add(all).and(cell1);
            IntVector placed2 = many2.add(all).and(cell2);

            placedInRow0 = placedInRow0.or(placed0);
            placedInRow1 = placedInRow1.or(placed1);
            placedInRow2 = placedInRow2.or(placed2);
            cell0.or(cell1).or(cell2).intoArray(board, COLUMN_MAY + column);
            placed0.or(placed1).or(placed2).intoArray(board, COLUMN_MUST + column);
        }

        int mayAt = COLUMN_MAY + stack;
        int mustAt = COLUMN_MUST + stack;
        IntVector placed0 = fromArray(SPECIES, board, mustAt);
        IntVector placed1 = fromArray(SPECIES, board, mustAt + WORD);
        IntVector placed2 = fromArray(SPECIES, board, mustAt + 2 * WORD);
        IntVector open0 = fromArray(SPECIES, board, mayAt).and(all.sub(placed1.or(placed2)));
        IntVector open1 = fromArray(SPECIES, board, mayAt + WORD).and(all.sub(placed2.or(placed0)));
        IntVector open2 = fromArray(SPECIES, board, mayAt + 2 * WORD).and(all.sub(placed0.or(placed1)));

        // may = open & completed(nextBand(open), lastBand(open))
        IntVector next0 = open0.lanewise(LSHR, FIELD_WIDTH).or(open0.lanewise(LSHL, TWO_FIELDS));
        IntVector next1 = open1.lanewise(LSHR, FIELD_WIDTH).or(open1.lanewise(LSHL, TWO_FIELDS));
        IntVector next2 = open2.lanewise(LSHR, FIELD_WIDTH).or(open2.lanewise(LSHL, TWO_FIELDS));
        IntVector last0 = open0.lanewise(LSHR, TWO_FIELDS).or(open0.lanewise(LSHL, FIELD_WIDTH));
        IntVector last1 = open1.lanewise(LSHR, TWO_FIELDS).or(open1.lanewise(LSHL, FIELD_WIDTH));
        IntVector last2 = open2.lanewise(LSHR, TWO_FIELDS).or(open2.lanewise(LSHL, FIELD_WIDTH));
        IntVector may0 = next1.and(last2).or(next2.and(last1)).and(open0);
        IntVector may1 = next2.and(last0).or(next0.and(last2)).and(open1);
        IntVector may2 = next0.and(last1).or(next1.and(last0)).and(open2);
        IntVector must0 = all.sub(may1.or(may2));
        IntVector must1 = all.sub(may2.or(may0));
        IntVector must2 = all.sub(may0.or(may1));
        must0.intoArray(board, mustAt);
        must1.intoArray(board, mustAt + WORD);
        must2.intoArray(board, mustAt + 2 * WORD);

        // may &= roomBeside(must)
        IntVector rest0 = must0.add(all).and(must0);
        IntVector rest1 = must1.add(all).and(must1);
        IntVector rest2 = must2.add(all).and(must2);
        rest0 = rest0.add(all).and(rest0);
        rest1 = rest1.add(all).and(rest1);
        rest2 = rest2.add(all).and(rest2);
        IntVector full0 = rest0.add(all).lanewise(LSHR, GUARD_SHIFT).and(ones);
        IntVector full1 = rest1.add(all).lanewise(LSHR, GUARD_SHIFT).and(ones);
        IntVector full2 = rest2.add(all).lanewise(LSHR, GUARD_SHIFT).and(ones);
        may0 = full0.add(all).or(must0).and(may0);
        may1 = full1.add(all).or(must1).and(may1);
        may2 = full2.add(all).or(must2).and(may2);
        may0.intoArray(board, mayAt);
        may1.intoArray(board, mayAt + WORD);
        may2.intoArray(board, mayAt + 2 * WORD);

        // gather, row by row
        int at = CELLS + stack;
        fromArray(SPECIES, board, at)
                .and(may0)
                .or(fromArray(SPECIES, board, at + WORD).and(may1))
                .or(fromArray(SPECIES, board, at + 2 * WORD).and(may2))
                .and(all.sub(placedInRow1.or(placedInRow2)))
                .intoArray(board, ROW_MAY + stack);
        fromArray(SPECIES, board, at + ROW)
                .and(may0)
                .or(fromArray(SPECIES, board, at + ROW + WORD).and(may1))
                .or(fromArray(SPECIES, board, at + ROW + 2 * WORD).and(may2))
                .and(all.sub(placedInRow2.or(placedInRow0)))
                .intoArray(board, ROW_MAY + stack + WORD);
        fromArray(SPECIES, board, at + 2 * ROW)
                .and(may0)
                .or(fromArray(SPECIES, board, at + 2 * ROW + WORD).and(may1))
                .or(fromArray(SPECIES, board, at + 2 * ROW + 2 * WORD).and(may2))
                .and(all.sub(placedInRow0.or(placedInRow1)))
                .intoArray(board, ROW_MAY + stack + 2 * WORD);
    }

    private static void narrowBoxes(int[] board, int stack, int nextStack, int lastStack) {
        IntVector all = fromArray(SPECIES, MASKS, 0);
        IntVector ones = fromArray(SPECIES, MASKS, WORD);
        IntVector next0 = fromArray(SPECIES, board, ROW_MAY + nextStack);
        IntVector next1 = fromArray(SPECIES, board, ROW_MAY + nextStack + WORD);
        IntVector next2 = fromArray(SPECIES, board, ROW_MAY + nextStack + 2 * WORD);
        IntVector last0 = fromArray(SPECIES, board, ROW_MAY + lastStack);
        IntVector last1 = fromArray(SPECIES, board, ROW_MAY + lastStack + WORD);
        IntVector last2 = fromArray(SPECIES, board, ROW_MAY + lastStack + 2 * WORD);

        // may &= completed(next, last)
        int mayAt = ROW_MAY + stack;
        IntVector may0 = next1.and(last2).or(next2.and(last1)).and(fromArray(SPECIES, board, mayAt));
        IntVector may1 = next2.and(last0).or(next0.and(last2)).and(fromArray(SPECIES, board, mayAt + WORD));
        IntVector may2 = next0.and(last1).or(next1.and(last0)).and(fromArray(SPECIES, board, mayAt + 2 * WORD));
        IntVector must0 = all.sub(may1.or(may2));
        IntVector must1 = all.sub(may2.or(may0));
        IntVector must2 = all.sub(may0.or(may1));

        // may &= roomBeside(must)
        IntVector rest0 = must0.add(all).and(must0);
        IntVector rest1 = must1.add(all).and(must1);
        IntVector rest2 = must2.add(all).and(must2);
        rest0 = rest0.add(all).and(rest0);
        rest1 = rest1.add(all).and(rest1);
        rest2 = rest2.add(all).and(rest2);
        IntVector full0 = rest0.add(all).lanewise(LSHR, GUARD_SHIFT).and(ones);
        IntVector full1 = rest1.add(all).lanewise(LSHR, GUARD_SHIFT).and(ones);
        IntVector full2 = rest2.add(all).lanewise(LSHR, GUARD_SHIFT).and(ones);
        may0 = full0.add(all).or(must0).and(may0);
        may1 = full1.add(all).or(must1).and(may1);
        may2 = full2.add(all).or(must2).and(may2);

        int newsAt = NEWS + (stack & (WORD - 1));
        IntVector removed = fromArray(SPECIES, board, newsAt);
        IntVector guards = all.add(ones);
        IntVector filled = guards;
        for (int step = 0; step < STACK; step += WORD) {
            int column = stack + step;
            IntVector may = fromArray(SPECIES, board, COLUMN_MAY + column);
            IntVector must = fromArray(SPECIES, board, COLUMN_MUST + column);
            IntVector old0 = fromArray(SPECIES, board, CELLS + column);
            IntVector old1 = fromArray(SPECIES, board, CELLS + column + ROW);
            IntVector old2 = fromArray(SPECIES, board, CELLS + column + 2 * ROW);

            // allowed = orAll(must of the column & must of the row)
            IntVector sum0 = must.and(must0).add(all);
            IntVector sum1 = must.and(must1).add(all);
            IntVector sum2 = must.and(must2).add(all);
            IntVector allowed0 = sum0.lanewise(LSHR, GUARD_SHIFT).and(ones).add(sum0);
            IntVector allowed1 = sum1.lanewise(LSHR, GUARD_SHIFT).and(ones).add(sum1);
            IntVector allowed2 = sum2.lanewise(LSHR, GUARD_SHIFT).and(ones).add(sum2);

            IntVector cell0 = old0.and(may).and(may0).and(allowed0);
            IntVector cell1 = old1.and(may).and(may1).and(allowed1);
            IntVector cell2 = old2.and(may).and(may2).and(allowed2);
            cell0.intoArray(board, CELLS + column);
            cell1.intoArray(board, CELLS + column + ROW);
            cell2.intoArray(board, CELLS + column + 2 * ROW);
            removed = old0.sub(cell0).or(old1.sub(cell1)).or(old2.sub(cell2)).or(removed);
            filled = cell0.add(all).and(cell1.add(all)).and(cell2.add(all)).and(filled);
        }
        filled.sub(guards).or(removed).intoArray(board, newsAt);
    }

    /** The widest vectors that the CPU has and a board holds, unless {@code -Dnonet.vector.bits} names a width. */
    private static VectorSpecies<Integer> species() {
        int bits = Integer.getInteger("nonet.vector.bits", IntVector.SPECIES_PREFERRED.vectorBitSize());
        if (bits < FEWEST_BITS) {
            throw new UnsupportedOperationException("the CPU's vectors are narrower than " + FEWEST_BITS + " bits");
        }
        return IntVector.SPECIES_PREFERRED.withShape(
                VectorShape.forBitSize(Math.min(bits, Board.MOST_LANES * Integer.SIZE)));
    }
}
