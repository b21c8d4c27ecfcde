package dev.nonet.core.logic.pattern;

import dev.nonet.core.logic.board.Bits;
import dev.nonet.core.logic.board.Board;
import dev.nonet.core.logic.board.Geometry;
import dev.nonet.core.logic.board.Story;
import dev.nonet.core.logic.board.Words;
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

    /** Looks at a digit that is locked. */
    interface Visitor<T> {
        @Nullable
        T visit(Lock lock, int digit);
    }

    /** Visits each digit whose two or three places in a base all lie in a cover, until the visitor has an answer. */
    static <T> @Nullable T scan(Board board, Visitor<T> visitor) {
        for (int kind = 0; kind < KINDS.length; kind++) {
            int firstBase = KINDS[kind][0][0].base;
            for (int digit = 0; digit < 9; digit++) {
                for (int base = 0; base < 9; base++) {
                    int places = board.places(firstBase + base, digit);
                    if (Bits.rest(places) == 0) {
                        continue;
                    }
                    int third = kind == 0 ? Bits.first(places) % 3 : Bits.first(places) / 3;
                    Lock lock = KINDS[kind][base][third];
                    T answer = (places & ~lock.inBase) == 0 ? visitor.visit(lock, digit) : null;
                    if (answer != null) {
                        return answer;
                    }
                }
            }
        }
        return null;
    }

    /** The places of a house that also lie in another. */
    static int shared(int house, int other) {
        int places = 0;
        for (int place = 0; place < 9; place++) {
            places |= Geometry.placeBit(house, Geometry.cellAt(other, place));
        }
        return places;
    }

    private static Lock[][] kind(int firstBase, int firstCover) {
        Lock[][] locks = new Lock[9][3];
        for (int base = firstBase; base < firstBase + 9; base++) {
            for (int cover = firstCover, found = 0; cover < firstCover + 9; cover++) {
                if (shared(base, cover) != 0) {
                    locks[base - firstBase][found++] = new Lock(base, cover, shared(base, cover), shared(cover, base));
                }
            }
        }
        return locks;
    }

    boolean points() {
        return base < Geometry.ROWS;
    }

    void tell(Story story, int digit) {
        int[] cells = Geometry.cellsAt(base, story.board().places(base, digit));
        story.houses(base, cover)
                .mark(1 << digit, cells)
                .say("In " + Words.house(base) + ", " + Words.digit(digit) + " can only go in " + Words.anyCell(cells)
                        + ", which rules it out of the rest of " + Words.house(cover) + ".");
    }
}
