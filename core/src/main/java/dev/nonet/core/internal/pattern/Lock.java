package dev.nonet.core.internal.pattern;

import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.StepBuilder;
import dev.nonet.core.internal.board.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A base house and a cover house that crosses it in three cells, one a box and the other a line.
 *
 * @param inBase the shared cells, as places of the base
 * @param inCover the same cells, as places of the cover
 */
record Lock(int base, int cover, int inBase, int inCover) {
    /** The four kinds in scan order; in each, for every base house, its three crossings. */
    private static final Lock[][][] KINDS = {
        kind(Geometry.BOXES, Geometry.COLUMNS),
        kind(Geometry.BOXES, Geometry.ROWS),
        kind(Geometry.COLUMNS, Geometry.BOXES),
        kind(Geometry.ROWS, Geometry.BOXES)
    };

    /** For a box with columns, and for the other kinds: the crossing that holds all these places, or -1. */
    private static final byte[][] CROSSING = {crossings(KINDS[0][0]), crossings(KINDS[1][0])};

    /** For places of a line: its boxes that they lie in, as three bits. */
    private static final byte[] BOXES_MET = new byte[Bits.ALL + 1];

    /** For those of three lines side by side: 1 if they show a lock that removes something, and else 0. */
    private static final byte[] HAS_LOCK = new byte[Bits.ALL + 1];

    static {
        for (int mask = 1; mask <= Bits.ALL; mask++) {
            BOXES_MET[mask] = (byte) (BOXES_MET[Bits.rest(mask)] | 1 << (Bits.first(mask) / 3));
            HAS_LOCK[mask] = (byte) (hasLock(mask) ? 1 : 0);
        }
    }

    /** Looks at a digit that is locked. */
    interface Visitor<T> {
        @Nullable
        T visit(Lock lock, int digit);
    }

    /**
     * Visits each digit whose two or three places in a base all lie in a cover, and that has other places in the cover,
     * until the visitor has an answer.
     */
    static <T> @Nullable T scan(LogicBoard board, Visitor<T> visitor) {
        int inColumns = likelyDigits(board, Geometry.COLUMNS);
        int inRows = likelyDigits(board, Geometry.ROWS);
        for (int turn = 0; turn < 9 * KINDS.length && (inColumns | inRows) != 0; turn++) {
            Lock[][] kind = KINDS[turn / 9];
            int digit = turn % 9;
            if (!Bits.has(turn / 9 % 2 == 0 ? inColumns : inRows, digit)) {
                continue;
            }
            for (int bases = lockingBases(board, kind, digit); bases != 0; bases = Bits.rest(bases)) {
                Lock[] crossings = kind[Bits.first(bases)];
                Lock lock = crossings[CROSSING[turn < 9 ? 0 : 1][board.places(crossings[0].base, digit)]];
                T answer = visitor.visit(lock, digit);
                if (answer != null) {
                    return answer;
                }
            }
        }
        return null;
    }

    /** The digits that may be locked between a box and one of these lines. Few are, and this is quick to tell. */
    private static int likelyDigits(LogicBoard board, int firstLine) {
        int digits = 0;
        for (int line = firstLine; line < firstLine + 9; line += 3) {
            for (int digit = 0; digit < 9; digit++) {
                int crossings = BOXES_MET[board.places(line, digit)]
                        | BOXES_MET[board.places(line + 1, digit)] << 3
                        | BOXES_MET[board.places(line + 2, digit)] << 6;
                digits |= HAS_LOCK[crossings] << digit;
            }
        }
        return digits;
    }

    /** Whether one of the nine crossings is alone in its line or in its box, but not in both. */
    private static boolean hasLock(int crossings) {
        boolean any = false;
        for (int at : Bits.members(crossings)) {
            any |= Bits.isSingle(crossings & (0b111 << (at / 3 * 3)))
                    != Bits.isSingle(crossings & (0b001_001_001 << (at % 3)));
        }
        return any;
    }

    private static int lockingBases(LogicBoard board, Lock[][] kind, int digit) {
        byte[] crossingOf = CROSSING[kind == KINDS[0] ? 0 : 1];
        int firstBase = kind[0][0].base;
        int bases = 0;
        for (int base = 0; base < 9; base++) {
            int crossing = crossingOf[board.places(firstBase + base, digit)];
            if (crossing >= 0) {
                Lock lock = kind[base][crossing];
                bases |= (board.places(lock.cover, digit) & ~lock.inCover) == 0 ? 0 : 1 << base;
            }
        }
        return bases;
    }

    private static byte[] crossings(Lock[] ofOneBase) {
        byte[] crossingOf = new byte[Bits.ALL + 1];
        Arrays.fill(crossingOf, (byte) -1);
        for (byte crossing = 0; crossing < 3; crossing++) {
            int three = ofOneBase[crossing].inBase;
            for (int places = three; places != 0; places = (places - 1) & three) {
                crossingOf[places] = Bits.isSingle(places) ? -1 : crossing;
            }
        }
        return crossingOf;
    }

    /** The places of a house that also lie in another. */
    private static int shared(int house, int other) {
        int places = 0;
        for (int place = 0; place < 9; place++) {
            places |= (Geometry.houses(Geometry.cellAt(house, place)) >> other & 1) << place;
        }
        return places;
    }

    private static Lock[][] kind(int firstBase, int firstCover) {
        Lock[][] locks = new Lock[9][3];
        for (int base = firstBase; base < firstBase + 9; base++) {
            for (int cover = firstCover, found = 0; cover < firstCover + 9; cover++) {
                int inBase = shared(base, cover);
                if (inBase != 0) {
                    locks[base - firstBase][found++] = new Lock(base, cover, inBase, shared(cover, base));
                }
            }
        }
        return locks;
    }

    boolean points() {
        return base < Geometry.ROWS;
    }

    void tell(StepBuilder step, int digit) {
        int[] cells = Geometry.cellsAt(base, step.board().places(base, digit));
        step.houses(base, cover)
                .mark(1 << digit, cells)
                .say("In " + Words.house(base) + ", " + Words.digit(digit) + " can only go in " + Words.anyCell(cells)
                        + ", which rules it out of the rest of " + Words.house(cover) + ".");
    }
}
