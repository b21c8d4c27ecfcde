package dev.nonet.core.internal.wing;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.CellSet;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Removals;
import dev.nonet.core.internal.board.StepBuilder;
import dev.nonet.core.internal.board.Words;
import java.util.Arrays;
import java.util.Comparator;

/**
 * A wing with a tied digit, and what it rules out. In this WXYZ-wing the body is in row 1, and the tip's 1 is tied.
 *
 * <pre>
 * 134  *   *   | 234  23   .      If the tip is 1, the body has only 2, 3 and 4 for its three cells.
 * 14   .   .   | *    *    *      So the 4 is in the tip or in the body, and in no * that sees all of those.
 * </pre>
 *
 * <p>If both digits of the tip are tied, the body loses one of them whatever the tip is. Then each of the n digits stands
 * exactly once in the wing.
 */
final class LargeWing {
    /** The scale's preference. It compares the numbers of candidates as text, so that 9 beats 12. */
    private static final Comparator<LargeWing> ORDER = Comparator.comparingInt(LargeWing::rating)
            .thenComparingInt(wing -> -wing.victimCount())
            .thenComparing(wing -> !wing.countsAsDouble())
            .thenComparingInt(wing -> -wing.fullest)
            .thenComparing(wing -> Integer.toString(wing.candidates), Comparator.reverseOrder())
            .thenComparing(LargeWing::body, Arrays::compare)
            .thenComparingInt(wing -> wing.tip);

    private final WingSize size;
    private final int house;
    private final int places;
    private final int tip;
    private final int tied;

    /** For each digit, the cells that cannot hold it. */
    private final CellSet[] victims;

    /** The candidates of the body's fullest cell, and of all its cells. */
    private int fullest;

    private int candidates;

    /** The body is at these places of the house. There is at least one victim. */
    LargeWing(LogicBoard board, WingSize size, int house, int places, int tip, int tied, CellSet[] victims) {
        this.size = size;
        this.house = house;
        this.places = places;
        this.tip = tip;
        this.tied = tied;
        this.victims = victims;
        for (int cell : body()) {
            fullest = Math.max(fullest, Bits.count(board.digits(cell)));
            candidates += Bits.count(board.digits(cell));
        }
    }

    boolean precedes(LargeWing other) {
        return ORDER.compare(this, other) < 0;
    }

    private int rating() {
        return size.rating(fullest);
    }

    private int victimCount() {
        int count = 0;
        for (CellSet cells : victims) {
            count += cells.size();
        }
        return count;
    }

    /** Both digits of the tip are tied, and the victims are not all of one of those two. */
    private boolean countsAsDouble() {
        int digits = 0;
        for (int digit = 0; digit < 9; digit++) {
            digits |= victims[digit].isEmpty() ? 0 : 1 << digit;
        }
        return !Bits.isSingle(tied) && !(Bits.isSingle(digits) && (digits & tied) != 0);
    }

    Deduction deduction(Removals removals) {
        for (int digit = 0; digit < 9; digit++) {
            removals.fromCells(victims[digit], digit);
        }
        return Deduction.removing(size.technique, rating(), removals.take(), this::tell);
    }

    private int[] body() {
        return Geometry.cellsAt(house, places);
    }

    private void tell(StepBuilder step) {
        LogicBoard board = step.board();
        int digits = Arrays.stream(body()).map(board::digits).reduce(0, (a, b) -> a | b);
        String name = Cells.name(tip);
        step.houses(house)
                .mark(Bits.ALL, body())
                .mark(Bits.ALL, tip)
                .say("In " + Words.house(house) + ", " + Words.cells(body()) + " hold only " + Words.digits(digits)
                        + ": one digit more than they have cells.")
                .say(name + " is " + Words.anyDigit(board.digits(tip)) + ".");
        if (!Bits.isSingle(tied)) {
            step.say("Whichever it is, it rules that digit out of those cells, which then need all the rest.")
                    .say(
                            "Each of the digits thus stands once in the wing, and no cell that sees all its places there can hold it.");
            return;
        }
        int free = board.digits(tip) & ~tied;
        int[] holders = Geometry.cellsAt(house, places & board.places(house, Bits.first(free)));
        step.say("If it is " + Words.digits(tied)
                        + ", it rules that digit out of those cells, which then need all the rest.")
                .say("In every case "
                        + Words.anyCell(CellSet.of(holders).or(CellSet.of(tip)).toArray()) + " is " + Words.digits(free)
                        + ", and no cell that sees " + (holders.length == 1 ? "both" : "them all") + " can be.");
    }
}
