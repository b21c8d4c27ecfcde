package dev.nonet.core.internal.dig;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.internal.board.Bits;
import java.util.Arrays;

/**
 * Draws solved grids so that each of the 6.67 x 10^21 is equally likely.
 *
 * <p>A <em>split</em> deals the nine digits to three lines, three to each: there are 1,680. A box is a split for its rows
 * and one for its columns that <em>cross</em>: each row shares one digit with each column. A try makes a fixed series of
 * even choices, every grid is the outcome of exactly one series, and a try that breaks a rule is dropped whole. One try
 * in 3,650 gives a grid.
 */
public final class UniformGrids {
    private static final int SPLIT_COUNT = 1680;

    /** The splits that cross any one split. */
    private static final int CROSSINGS = 216;

    /** The ways in which the other two boxes of a band or stack can go on from one box's split. */
    private static final int SEQUELS = 56;

    /** Ascending. The digits of line n are bits 9n to 9n + 8. Elsewhere a split is its place in this list. */
    private static final int[] SPLITS = allSplits();

    private static final short[] CROSSING = new short[SPLIT_COUNT * CROSSINGS];

    /** By sequel: the splits of the second and the third box. */
    private static final short[] SECOND = new short[SPLIT_COUNT * SEQUELS];

    private static final short[] THIRD = new short[SPLIT_COUNT * SEQUELS];

    static {
        int everyLine = Bits.ALL | Bits.ALL << 9 | Bits.ALL << 18;
        int crossings = 0;
        int sequels = 0;
        for (int split = 0; split < SPLIT_COUNT; split++) {
            for (short other = 0; other < SPLIT_COUNT; other++) {
                if (cross(split, other)) {
                    CROSSING[crossings++] = other;
                } else if ((SPLITS[split] & SPLITS[other]) == 0) {
                    SECOND[sequels] = other;
                    THIRD[sequels++] = (short) Arrays.binarySearch(SPLITS, everyLine ^ SPLITS[split] ^ SPLITS[other]);
                }
            }
        }
    }

    private final Dice dice;

    /** By box. */
    private final int[] rows = new int[9];

    private final int[] columns = new int[9];

    UniformGrids(Dice dice) {
        this.dice = dice;
    }

    public static Grid draw(Dice dice) {
        UniformGrids grids = new UniformGrids(dice);
        boolean found;
        do {
            found = grids.tryOnce();
        } while (!found);
        return grids.toGrid();
    }

    /** The top band always succeeds, and settles the columns of all three. Then the others' rows must happen to fit. */
    boolean tryOnce() {
        rows[0] = dice.roll(SPLIT_COUNT);
        goOn(rows, 0, 1);
        chooseColumns(0);
        chooseColumns(1);
        chooseRows(3);
        if (!fits(4)) {
            return false;
        }
        chooseColumns(2);
        if (!fits(5)) {
            return false;
        }
        chooseRows(6);
        return fits(7) && fits(8);
    }

    private void chooseColumns(int topBox) {
        columns[topBox] = crossing(rows[topBox]);
        goOn(columns, topBox, 3);
    }

    private void chooseRows(int leftBox) {
        rows[leftBox] = crossing(columns[leftBox]);
        goOn(rows, leftBox, 1);
    }

    private int crossing(int split) {
        return CROSSING[split * CROSSINGS + dice.roll(CROSSINGS)];
    }

    private void goOn(int[] splits, int box, int step) {
        int sequel = splits[box] * SEQUELS + dice.roll(SEQUELS);
        splits[box + step] = SECOND[sequel];
        splits[box + 2 * step] = THIRD[sequel];
    }

    private boolean fits(int box) {
        return cross(rows[box], columns[box]);
    }

    private Grid toGrid() {
        byte[] digits = new byte[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            int box = Cells.box(cell);
            int digit = line(rows[box], Cells.row(cell) % 3) & line(columns[box], Cells.column(cell) % 3);
            digits[cell] = (byte) (Integer.numberOfTrailingZeros(digit) + 1);
        }
        return Grid.of(digits, 0);
    }

    /** Multiplying copies a line to all three places. Where two lines cross the other split, so does the third. */
    private static boolean cross(int split, int other) {
        int everyPlace = 1 | 1 << 9 | 1 << 18;
        return isOneInEachLine(SPLITS[other] & line(split, 0) * everyPlace)
                && isOneInEachLine(SPLITS[other] & line(split, 1) * everyPlace);
    }

    /** For three digits in all. */
    private static boolean isOneInEachLine(int lines) {
        return Integer.bitCount(lines & Bits.ALL) * Integer.bitCount(lines >> 9 & Bits.ALL) * (lines >> 18) != 0;
    }

    private static int line(int split, int line) {
        return SPLITS[split] >> (9 * line) & Bits.ALL;
    }

    private static int[] allSplits() {
        int[] splits = new int[SPLIT_COUNT];
        int count = 0;
        for (int last = 0; last <= Bits.ALL; last++) {
            for (int middle = 0; middle <= Bits.ALL && Integer.bitCount(last) == 3; middle++) {
                if (Integer.bitCount(middle) == 3 && (middle & last) == 0) {
                    splits[count++] = last << 18 | middle << 9 | (Bits.ALL ^ last ^ middle);
                }
            }
        }
        return splits;
    }
}
