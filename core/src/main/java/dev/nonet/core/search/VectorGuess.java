package dev.nonet.core.search;

import static dev.nonet.core.search.Board.CHOICE;
import static dev.nonet.core.search.Board.COLUMN_MAY;
import static dev.nonet.core.search.Board.FIELD_WIDTH;
import static dev.nonet.core.search.Board.MOST_LANES;
import static dev.nonet.core.search.Board.NEWS;
import static dev.nonet.core.search.Board.STACK;
import static dev.nonet.core.search.Board.TWO_FIELDS;
import static dev.nonet.core.search.Board.WORD;
import static dev.nonet.core.search.VectorSweep.SPECIES;
import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;

import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/**
 * {@link Guess}'s choice among the stacks, for all lanes whether they will guess or not. That pays only where one vector
 * holds them all. It is spelled out in one method for the reasons that {@link VectorSweep} gives.
 */
final class VectorGuess {
    private static final int[] LANE_BITS =
            IntStream.range(0, MOST_LANES).map(lane -> 1 << lane).toArray();

    private VectorGuess() {}

    /** Writes each lane's {@link Board#CHOICE}, and returns what {@link Board#stalledLanes} would. */
    static int choose(int[] board) {
        IntVector pairs = broadcast(SPECIES, 0x55555555);
        IntVector nibbles = broadcast(SPECIES, 0x33333333);
        IntVector bytes = broadcast(SPECIES, 0x0F0F0F0F);
        IntVector best = broadcast(SPECIES, Integer.MAX_VALUE);
        IntVector open = broadcast(SPECIES, 0);
        IntVector inThree = open;
        for (int stack = 0; stack < Guess.COLUMN_GROUPS; stack++) {
            IntVector line0 = fromArray(SPECIES, board, COLUMN_MAY + stack * STACK);
            IntVector line1 = fromArray(SPECIES, board, COLUMN_MAY + stack * STACK + WORD);
            IntVector line2 = fromArray(SPECIES, board, COLUMN_MAY + stack * STACK + 2 * WORD);
            IntVector itsOpen = line0.or(line1).and(line2).or(line0.and(line1));
            IntVector itsThree = line0.and(line1).and(line2);

            // size - SETTLED = bitCount(open) + bitCount(inThree); Java 17's vectors cannot count bits.
            IntVector one = itsOpen.sub(itsOpen.lanewise(LSHR, 1).and(pairs));
            IntVector other = itsThree.sub(itsThree.lanewise(LSHR, 1).and(pairs));
            IntVector sum = one.and(nibbles)
                    .add(one.lanewise(LSHR, 2).and(nibbles))
                    .add(other.and(nibbles))
                    .add(other.lanewise(LSHR, 2).and(nibbles));
            sum = sum.and(bytes).add(sum.lanewise(LSHR, 4).and(bytes));
            sum = sum.add(sum.lanewise(LSHR, 8));
            sum = sum.add(sum.lanewise(LSHR, 16));

            IntVector rank = sum.sub(1).and(0xFF).lanewise(LSHL, 2).or(stack);
            VectorMask<Integer> isTighter = rank.lt(best);
            best = best.min(rank);
            open = open.blend(itsOpen, isTighter);
            inThree = inThree.blend(itsThree, isTighter);
        }

        // tightestDigits
        IntVector openInBothOthers = open.lanewise(LSHR, FIELD_WIDTH)
                .or(open.lanewise(LSHL, TWO_FIELDS))
                .and(open.lanewise(LSHR, TWO_FIELDS).or(open.lanewise(LSHL, FIELD_WIDTH)));
        IntVector threeInAnother = inThree.lanewise(LSHR, FIELD_WIDTH)
                .or(inThree.lanewise(LSHL, TWO_FIELDS))
                .or(inThree.lanewise(LSHR, TWO_FIELDS))
                .or(inThree.lanewise(LSHL, FIELD_WIDTH));
        IntVector inTwo = open.sub(inThree);
        IntVector settledInOneBox = inTwo.sub(inTwo.and(openInBothOthers));
        IntVector inTwoInEveryBox = inTwo.sub(inTwo.and(threeInAnother));
        IntVector digits = inTwo.blend(open, inTwo.eq(0));
        digits = inTwoInEveryBox.blend(digits, inTwoInEveryBox.eq(0));
        digits = settledInOneBox.blend(digits, settledInOneBox.eq(0));
        digits.or(best.lanewise(LSHL, Guess.STACK_SHIFT)).intoArray(board, CHOICE);

        IntVector news = fromArray(SPECIES, board, NEWS);
        IntVector bits = fromArray(SPECIES, LANE_BITS, 0);
        IntVector failed = news.lanewise(ASHR, 31).and(bits);
        IntVector stalled = news.sub(1).lanewise(ASHR, 31).and(bits);
        return failed.lanewise(LSHL, MOST_LANES).or(stalled).reduceLanes(OR);
    }
}
