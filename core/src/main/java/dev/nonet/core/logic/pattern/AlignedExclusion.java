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
 *
 * <p>Groups are many and finds are rare, so the rule remembers the last board on which it found nothing, and looks again
 * only at groups where a member or an excluder differs from that. Sets of cells are two words: 0-63 and 64-80.
 */
public final class AlignedExclusion implements Rule {
    /** A tenth digit, which clashes with none. It stands in for the third member of a pair. */
    private static final int NO_DIGIT = 1 << 9;

    private final Technique technique;
    private final int size;
    private final int[] barrenDigits = new int[Cells.COUNT];
    private final long[] changed = new long[2];

    /** For each cell, its peers with two to {@code size} candidates. */
    private final long[] excludersOf = new long[2 * Cells.COUNT];

    private final int[] eligible = new int[Cells.COUNT];
    private final int[] thirds = new int[40];
    private final int[] group = new int[3];
    private final int[] excluders = new int[20];
    private int excluderCount;
    private final Removals removals = new Removals();

    public AlignedExclusion(Technique technique, int size) {
        this.technique = technique;
        this.size = size;
    }

    @Override
    public Technique easiest() {
        return technique;
    }

    @Override
    public @Nullable Deduction find(Board board) {
        survey(board);
        int count = findEligible(board);
        for (int second = 1; second < count; second++) {
            if (anyGroupWith(board, second)) {
                return deduction();
            }
        }
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            barrenDigits[cell] = board.digits(cell);
        }
        return null;
    }

    private void survey(Board board) {
        Arrays.fill(excludersOf, 0);
        Arrays.fill(changed, 0);
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            int digits = board.digits(cell);
            changed[cell >> 6] |= digits == barrenDigits[cell] ? 0 : 1L << cell;
            if (Bits.count(digits) >= 2 && Bits.count(digits) <= size) {
                for (int peer : Geometry.peers(cell)) {
                    excludersOf[2 * peer + (cell >> 6)] |= 1L << cell;
                }
            }
        }
    }

    private int findEligible(Board board) {
        int count = 0;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (board.isEmpty(cell) && shareTwoExcluders(cell, cell, cell)) {
                eligible[count++] = cell;
            }
        }
        return count;
    }

    private boolean anyGroupWith(Board board, int second) {
        group[1] = eligible[second];
        for (int first = 0; first < second; first++) {
            group[0] = eligible[first];
            int count = shareTwoExcluders(group[0], group[1], group[1]) ? findThirds() : 0;
            for (int i = 0; i < count; i++) {
                group[2] = thirds[i];
                if (isWorthALook() && findExcluders(board) && excludes(board)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The third cell is one of the first cell's excluders, or else one of the second's. A pair repeats its second. */
    private int findThirds() {
        thirds[0] = group[1];
        int count = size == 2 ? 1 : 0;
        for (int turn = 0; turn < 4 && size == 3; turn++) {
            int word = turn & 1;
            long ofFirst = excludersOf[2 * group[0] + word];
            long left = turn < 2 ? ofFirst : excludersOf[2 * group[1] + word] & ~ofFirst;
            for (; left != 0; left &= left - 1) {
                thirds[count] = word << 6 | Long.numberOfTrailingZeros(left);
                count += thirds[count] == group[0] || thirds[count] == group[1] ? 0 : 1;
            }
        }
        return count;
    }

    private long commonExcluders(int one, int two, int three, int word) {
        return excludersOf[2 * one + word] & excludersOf[2 * two + word] & excludersOf[2 * three + word];
    }

    private boolean shareTwoExcluders(int one, int two, int three) {
        return Long.bitCount(commonExcluders(one, two, three, 0)) + Long.bitCount(commonExcluders(one, two, three, 1))
                >= 2;
    }

    private boolean isWorthALook() {
        long news = (commonExcluders(group[0], group[1], group[2], 0) & changed[0])
                | (commonExcluders(group[0], group[1], group[2], 1) & changed[1]);
        news |= hasChanged(group[0]) | hasChanged(group[1]) | hasChanged(group[2]);
        return news != 0 && shareTwoExcluders(group[0], group[1], group[2]);
    }

    private long hasChanged(int cell) {
        return changed[cell >> 6] >>> cell & 1;
    }

    /** Keeps those that could be used up: not one with a candidate that the group lacks. */
    private boolean findExcluders(Board board) {
        int lacking = ~(board.digits(group[0]) | board.digits(group[1]) | board.digits(group[2]));
        int count = 0;
        for (int word = 0; word < 2; word++) {
            for (long left = commonExcluders(group[0], group[1], group[2], word); left != 0; left &= left - 1) {
                excluders[count] = word << 6 | Long.numberOfTrailingZeros(left);
                count += (board.digits(excluders[count]) & lacking) == 0 ? 1 : 0;
            }
        }
        excluderCount = count;
        return count > 0;
    }

    /** Tries every filling, and gathers the candidates that are in none that works. */
    private boolean excludes(Board board) {
        int firsts = board.digits(group[0]);
        int seconds = board.digits(group[1]);
        int lasts = size == 2 ? NO_DIGIT : board.digits(group[2]);
        int firstBarsSecond = Geometry.sees(group[0], group[1]) ? Bits.ALL : 0;
        int lastBarsFirst = Geometry.sees(group[2], group[0]) ? Bits.ALL : 0;
        int lastBarsSecond = Geometry.sees(group[2], group[1]) ? Bits.ALL : 0;
        int falseFirsts = firsts;
        int falseSeconds = seconds;
        int falseLasts = lasts;
        for (int left = lasts; left != 0; left = Bits.rest(left)) {
            int last = Integer.lowestOneBit(left);
            for (int others = firsts & ~(last & lastBarsFirst); others != 0; others = Bits.rest(others)) {
                int first = Integer.lowestOneBit(others);
                int barred = (first & firstBarsSecond) | (last & lastBarsSecond) | usingUp(board, first | last);
                if ((seconds & ~barred) != 0) {
                    falseFirsts &= ~first;
                    falseSeconds &= barred;
                    falseLasts &= ~last;
                }
            }
        }
        if ((falseFirsts | falseSeconds | falseLasts) == 0) {
            return false;
        }
        removals.fromCell(board, group[0], falseFirsts);
        removals.fromCell(board, group[1], falseSeconds);
        removals.fromCell(board, group[2], falseLasts);
        return true;
    }

    /** The digits that, together with these, would leave an excluder without a candidate. */
    private int usingUp(Board board, int used) {
        int digits = 0;
        for (int left = excluderCount; left > 0; left--) {
            int spare = board.digits(excluders[left - 1]) & ~used;
            digits |= spare == 0 ? Bits.ALL : Bits.rest(spare) == 0 ? spare : 0;
        }
        return digits;
    }

    private Deduction deduction() {
        int[] cells = Arrays.copyOf(group, size);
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
