package dev.nonet.core.logic.pattern;

import dev.nonet.core.Cells;
import dev.nonet.core.logic.board.Bits;
import dev.nonet.core.logic.board.Board;
import dev.nonet.core.logic.board.Deduction;
import dev.nonet.core.logic.board.Geometry;
import dev.nonet.core.logic.board.Removals;
import dev.nonet.core.logic.board.Rule;
import dev.nonet.core.logic.board.Words;
import dev.nonet.core.logic.step.Technique;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Aligned pair and triple exclusion. The digits of a group of cells must not use up the candidates of an
 * <em>excluder</em>, a cell that sees the whole group. A candidate that is in no such filling of the group is false.
 */
public final class AlignedExclusion implements Rule {
    private final Technique technique;
    private final int size;

    /** Each cell's peers with two to {@code size} candidates: cells 0-63, and cells 64-80. */
    private final long[] lowExcluders = new long[Cells.COUNT];

    private final long[] highExcluders = new long[Cells.COUNT];
    private final int[] eligible = new int[Cells.COUNT];
    private final int[] group;
    private final int[] chosen;
    private final int[] possible;
    private final int[] excluders = new int[20];
    private int excluderCount;
    private final Removals removals = new Removals();

    public AlignedExclusion(Technique technique, int size) {
        this.technique = technique;
        this.size = size;
        group = new int[size];
        chosen = new int[size];
        possible = new int[size];
    }

    @Override
    public Technique easiest() {
        return technique;
    }

    @Override
    public @Nullable Deduction find(Board board) {
        int count = findEligible(board);
        for (int second = 1; second < count; second++) {
            for (int first = 0; first < second; first++) {
                group[0] = eligible[first];
                group[1] = eligible[second];
                long low = lowExcluders[group[0]] & lowExcluders[group[1]];
                long high = highExcluders[group[0]] & highExcluders[group[1]];
                if (Long.bitCount(low) + Long.bitCount(high) >= 2
                        && (size == 2 ? excludes(board, low, high) : excludesWithThird(board, low, high))) {
                    return deduction();
                }
            }
        }
        return null;
    }

    private int findEligible(Board board) {
        Arrays.fill(lowExcluders, 0);
        Arrays.fill(highExcluders, 0);
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            int digits = Bits.count(board.digits(cell));
            if (digits >= 2 && digits <= size) {
                long[] half = cell < Long.SIZE ? lowExcluders : highExcluders;
                for (int peer : Geometry.peers(cell)) {
                    half[peer] |= 1L << cell;
                }
            }
        }
        int count = 0;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (board.isEmpty(cell) && Long.bitCount(lowExcluders[cell]) + Long.bitCount(highExcluders[cell]) >= 2) {
                eligible[count++] = cell;
            }
        }
        return count;
    }

    /** The third cell is one of the first cell's excluders, or else one of the second's. */
    private boolean excludesWithThird(Board board, long low, long high) {
        int first = group[0];
        int second = group[1];
        return tryThird(board, lowExcluders[first], 0, low, high)
                || tryThird(board, highExcluders[first], Long.SIZE, low, high)
                || tryThird(board, lowExcluders[second] & ~low, 0, low, high)
                || tryThird(board, highExcluders[second] & ~high, Long.SIZE, low, high);
    }

    private boolean tryThird(Board board, long cells, int offset, long low, long high) {
        for (long left = cells; left != 0; left &= left - 1) {
            int third = offset + Long.numberOfTrailingZeros(left);
            long commonLow = low & lowExcluders[third];
            long commonHigh = high & highExcluders[third];
            group[2] = third;
            if (third != group[0]
                    && third != group[1]
                    && Long.bitCount(commonLow) + Long.bitCount(commonHigh) >= 2
                    && excludes(board, commonLow, commonHigh)) {
                return true;
            }
        }
        return false;
    }

    private boolean excludes(Board board, long low, long high) {
        int groupDigits = 0;
        for (int cell : group) {
            groupDigits |= board.digits(cell);
        }
        excluderCount = 0;
        addExcluders(board, low, 0, groupDigits);
        addExcluders(board, high, Long.SIZE, groupDigits);
        if (excluderCount == 0) {
            return false;
        }
        Arrays.fill(possible, 0);
        fill(board, 0, 0);
        for (int member = 0; member < size; member++) {
            removals.fromCell(board, group[member], ~possible[member]);
        }
        return !removals.isEmpty();
    }

    /** An excluder with a candidate that the group lacks can never be used up. */
    private void addExcluders(Board board, long cells, int offset, int groupDigits) {
        for (long left = cells; left != 0; left &= left - 1) {
            int cell = offset + Long.numberOfTrailingZeros(left);
            if ((board.digits(cell) & ~groupDigits) == 0) {
                excluders[excluderCount++] = cell;
            }
        }
    }

    /** Tries each filling of the group from this member on, and notes the digits of those that work. */
    private boolean fill(Board board, int member, int used) {
        int digits = board.digits(group[member]);
        for (int earlier = 0; earlier < member; earlier++) {
            digits &= Geometry.sees(group[earlier], group[member]) ? ~chosen[earlier] : Bits.ALL;
        }
        for (int i = 0; i < excluderCount; i++) {
            int spare = board.digits(excluders[i]) & ~used;
            digits &= Bits.rest(spare) == 0 ? ~spare : Bits.ALL;
        }
        if (member < size - 1) {
            for (int left = digits; left != 0; left = Bits.rest(left)) {
                chosen[member] = Integer.lowestOneBit(left);
                digits &= fill(board, member + 1, used | chosen[member]) ? Bits.ALL : ~chosen[member];
            }
        }
        possible[member] |= digits;
        return digits != 0;
    }

    private Deduction deduction() {
        int[] cells = group.clone();
        int[] witnesses = Arrays.copyOf(excluders, excluderCount);
        int[] removed = removals.take();
        return Deduction.removing(technique, technique.baseRating(), removed, story -> {
            String listed = Words.list(
                    witnesses,
                    cell -> Cells.name(cell) + " ("
                            + Words.anyDigit(story.board().digits(cell)) + ")",
                    "and");
            story.mark(0, cells)
                    .mark(Bits.ALL, witnesses)
                    .say(Words.cells(cells) + (size == 2 ? " both" : " all") + " see " + listed + ".")
                    .say("Every way to fill " + Words.cells(cells) + " that has "
                            + Words.list(
                                    removed,
                                    candidate -> Words.candidate(candidate).toString(),
                                    "or")
                            + " repeats a digit in a house or leaves one of those cells with no candidate.");
        });
    }
}
