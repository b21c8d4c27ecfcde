package dev.nonet.core.internal.pattern;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.CellSet;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Removals;
import dev.nonet.core.internal.board.Rung;
import dev.nonet.core.internal.board.Words;
import dev.nonet.core.logic.step.Technique;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Aligned pair and triple exclusion. The digits of a group of cells must not use up the candidates of an
 * <em>excluder</em>, a cell that sees the whole group. A candidate that is in no such filling of the group is false.
 *
 * <p>Groups are many and finds are rare, so the rung remembers the last board on which it found nothing, and looks again
 * only at groups where a member or an excluder differs from that. Sets of cells are the two words of a {@link CellSet}.
 */
public final class AlignedExclusion implements Rung {
    /** A tenth digit, which clashes with none. It stands in for the third member of a pair. */
    private static final int NO_DIGIT = 1 << 9;

    /** Past so many changed excluders, hardly a group is spared. */
    private static final int MOST_CHANGES_TRACKED = 8;

    /** For the candidates that an excluder has to spare: the digits that would leave it none. */
    private static final short[] USING_UP = new short[Bits.ALL + 1];

    static {
        USING_UP[0] = Bits.ALL;
        for (int digit = 0; digit < 9; digit++) {
            USING_UP[1 << digit] = (short) (1 << digit);
        }
    }

    private final Technique technique;
    private final int size;
    private final int[] searchedDigits = new int[Cells.COUNT];
    private final long[] changed = new long[2];

    /** The cells with two to {@code size} candidates. */
    private final long[] small = new long[2];

    private final long[] excludersLow = new long[Cells.COUNT];
    private final long[] excludersHigh = new long[Cells.COUNT];
    private final int[] eligible = new int[Cells.COUNT];
    private final int[] changedExcluders = new int[Cells.COUNT];

    /** For each eligible cell, a bit for each changed excluder that could be in or see a group of it; -1 if it changed itself. */
    private final long[] concerns = new long[Cells.COUNT];

    private final int[] thirds = new int[2 * Geometry.PEERS_EACH];
    private final int[] group = new int[3];
    private final int[] excluders = new int[Geometry.PEERS_EACH];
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
    public @Nullable Deduction find(LogicBoard board) {
        survey(board);
        int count = findEligible(board);
        findConcerns(count);
        for (int second = 1; second < count; second++) {
            if (anyGroupWith(board, second)) {
                return deduction();
            }
        }
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            searchedDigits[cell] = board.digits(cell);
        }
        return null;
    }

    private void survey(LogicBoard board) {
        Arrays.fill(small, 0);
        Arrays.fill(changed, 0);
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            int digits = board.digits(cell);
            changed[cell >> 6] |= digits == searchedDigits[cell] ? 0 : 1L << cell;
            small[cell >> 6] |= Bits.count(digits) >= 2 && Bits.count(digits) <= size ? 1L << cell : 0;
        }
    }

    private int findEligible(LogicBoard board) {
        int count = 0;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            excludersLow[cell] = CellSet.peers(cell).low() & small[0];
            excludersHigh[cell] = CellSet.peers(cell).high() & small[1];
            if (board.isEmpty(cell) && shareTwoExcluders(cell, cell)) {
                eligible[count++] = cell;
            }
        }
        return count;
    }

    private void findConcerns(int eligibleCount) {
        int changes = list(changed[0] & small[0], changed[1] & small[1], changedExcluders, 0);
        for (int i = 0; i < eligibleCount; i++) {
            int cell = eligible[i];
            long concern = has(changed, cell) || changes > MOST_CHANGES_TRACKED ? -1 : 0;
            for (int change = 0; change < changes && concern != -1; change++) {
                int other = changedExcluders[change];
                concern |=
                        Geometry.sees(cell, other) || (size == 3 && shareTwoExcluders(cell, other)) ? 1L << change : 0;
            }
            concerns[i] = concern;
        }
    }

    private boolean anyGroupWith(LogicBoard board, int second) {
        int cell = eligible[second];
        long concern = concerns[second];
        group[1] = cell;
        for (int first = 0; first < second; first++) {
            boolean concerned = (concern | concerns[first]) < 0 || (concern & concerns[first]) != 0;
            if (concerned && shareTwoExcluders(eligible[first], cell) && anyGroupOf(board, eligible[first])) {
                return true;
            }
        }
        return false;
    }

    private boolean anyGroupOf(LogicBoard board, int first) {
        group[0] = first;
        for (int i = 0, count = findThirds(); i < count; i++) {
            group[2] = thirds[i];
            if (findExcluders(board) && excludes(board)) {
                return true;
            }
        }
        return false;
    }

    /** The third cell is one of the first cell's excluders, or else one of the second's. A pair repeats its second. */
    private int findThirds() {
        int first = group[0];
        int second = group[1];
        long commonLow = excludersLow[first] & excludersLow[second];
        long commonHigh = excludersHigh[first] & excludersHigh[second];
        boolean news = has(changed, first)
                || has(changed, second)
                || ((commonLow & changed[0]) | (commonHigh & changed[1])) != 0;
        if (size == 2) {
            thirds[0] = second;
            return news ? 1 : 0;
        }
        long onceLow = 0;
        long onceHigh = 0;
        long low = 0;
        long high = 0;
        for (int i = list(commonLow, commonHigh, excluders, 0) - 1; i >= 0; i--) {
            // Keeps the cells that have two of the pair's excluders for their own.
            low |= onceLow & excludersLow[excluders[i]];
            high |= onceHigh & excludersHigh[excluders[i]];
            onceLow |= excludersLow[excluders[i]];
            onceHigh |= excludersHigh[excluders[i]];
        }
        low &= ~metBefore(0) & (news ? -1 : changed[0]);
        high &= ~metBefore(1) & (news ? -1 : changed[1]);
        int count = list(low & excludersLow[first], high & excludersHigh[first], thirds, 0);
        low &= excludersLow[second] & ~excludersLow[first];
        high &= excludersHigh[second] & ~excludersHigh[first];
        return list(low, high, thirds, count);
    }

    /** The pair itself, and the thirds with which it made a group already, when one of the pair was the third. */
    private long metBefore(int word) {
        long met = 0;
        for (int member = 0; member < 2; member++) {
            int cell = group[member];
            long self = cell >> 6 == word ? 1L << cell : 0;
            long earlier = cell >> 6 < word ? 0 : self - 1;
            CellSet peers = CellSet.peers(cell);
            long seeing = Geometry.sees(group[0], group[1]) ? -1 : word == 0 ? peers.low() : peers.high();
            met |= self | (has(small, cell) ? earlier & seeing : 0);
        }
        return met;
    }

    private boolean shareTwoExcluders(int one, int two) {
        long low = excludersLow[one] & excludersLow[two];
        long high = excludersHigh[one] & excludersHigh[two];
        return ((low & (low - 1)) | (high & (high - 1))) != 0 || (low != 0 && high != 0);
    }

    private static boolean has(long[] cells, int cell) {
        return (cells[cell >> 6] >>> cell & 1) != 0;
    }

    private static int list(long low, long high, int[] cells, int start) {
        int count = start;
        for (long left = low; left != 0; left &= left - 1) {
            cells[count++] = Bits.firstOfWord(left);
        }
        for (long left = high; left != 0; left &= left - 1) {
            cells[count++] = Long.SIZE + Bits.firstOfWord(left);
        }
        return count;
    }

    /** Keeps those that could be used up: not one with a candidate that the group lacks. */
    private boolean findExcluders(LogicBoard board) {
        int lacking = ~(board.digits(group[0]) | board.digits(group[1]) | board.digits(group[2]));
        long low = excludersLow[group[0]] & excludersLow[group[1]] & excludersLow[group[2]];
        long high = excludersHigh[group[0]] & excludersHigh[group[1]] & excludersHigh[group[2]];
        int count = 0;
        for (int i = 0, common = list(low, high, excluders, 0); i < common; i++) {
            excluders[count] = excluders[i];
            count += (board.digits(excluders[i]) & lacking) == 0 ? 1 : 0;
        }
        excluderCount = count;
        return count > 0;
    }

    /** Tries every filling, and gathers the candidates that are in none that works. */
    private boolean excludes(LogicBoard board) {
        int firsts = board.digits(group[0]);
        int seconds = board.digits(group[1]);
        int lasts = size == 2 ? NO_DIGIT : board.digits(group[2]);
        int firstBarsSecond = Geometry.sees(group[0], group[1]) ? Bits.ALL : 0;
        int lastBarsFirst = Geometry.sees(group[2], group[0]) ? Bits.ALL : 0;
        int lastBarsSecond = Geometry.sees(group[2], group[1]) ? Bits.ALL : 0;
        int falseFirsts = firsts;
        int falseSeconds = seconds;
        int falseLasts = lasts;
        for (int left = lasts; left != 0 && (falseFirsts | falseSeconds | falseLasts) != 0; left = Bits.rest(left)) {
            int last = Integer.lowestOneBit(left);
            for (int others = firsts & ~(last & lastBarsFirst); others != 0; others = Bits.rest(others)) {
                int first = Integer.lowestOneBit(others);
                if (((falseFirsts & first) | falseSeconds | (falseLasts & last)) == 0) {
                    continue;
                }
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
    private int usingUp(LogicBoard board, int used) {
        int digits = 0;
        for (int left = excluderCount; left > 0; left--) {
            int spare = board.digits(excluders[left - 1]) & ~used;
            digits |= USING_UP[spare];
        }
        return digits;
    }

    private Deduction deduction() {
        int[] cells = Arrays.copyOf(group, size);
        int[] witnesses = Arrays.copyOf(excluders, excluderCount);
        int[] removed = removals.take();
        return Deduction.removing(technique, technique.baseRating(), removed, step -> {
            String listed = Words.list(
                    witnesses,
                    cell -> Cells.name(cell) + " ("
                            + Words.anyDigit(step.board().digits(cell)) + ")",
                    "and");
            step.mark(0, cells)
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
