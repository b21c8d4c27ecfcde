package dev.nonet.core.search;

/**
 * The layout of a board: the {@code int[]} in which up to 16 puzzles are solved side by side, one in each lane.
 *
 * <p>A <em>word</em> holds three sets of digits, one for each band. Bit {@code d - 1} of a field stands for digit d,
 * and a guard bit above each field catches its carry, so that one addition serves all three.
 *
 * <pre>
 *  31 30 29 28       20 19 18       10  9 8         0
 * |  -  | g | band 2   | g | band 1   | g | band 0   |
 * </pre>
 *
 * <p>A word is stored once for each lane, and the copies are adjacent, so a vector load brings the same word of every
 * puzzle. The constants below are the places of lane 0; add the lane's number to reach another.
 *
 * <pre>
 *                     lane 0  1  2 ... 15
 * CELLS      27 words      [  ][  ]...[  ]  by row of the band, then column: word 11 holds r2c3, r5c3 and r8c3
 * COLUMN_MAY  9 words      [  ][  ]...[  ]  by column: what each vertical triad may hold
 * ROW_MAY     9 words      [  ][  ]...[  ]  by stack, then row of the band: what each horizontal triad may hold
 * COLUMN_MUST 9 words      [  ][  ]...[  ]  by column: what each vertical triad must hold
 * NEWS        1 word       [  ][  ]...[  ]  what the last sweep found
 * CHOICE      1 word       [  ][  ]...[  ]  where to guess
 * </pre>
 *
 * <p>The cells are the whole state of a puzzle. Each sweep writes the rest afresh.
 */
final class Board {
    static final int MOST_LANES = 16;

    static final int FIELD_WIDTH = 10;
    static final int TWO_FIELDS = 2 * FIELD_WIDTH;
    static final int DIGITS = 0x1FF;

    /** The lowest bit of each field. */
    static final int ONES = 1 | (1 << FIELD_WIDTH) | (1 << TWO_FIELDS);

    /** Every digit in each field. */
    static final int ALL = DIGITS * ONES;

    static final int GUARD_SHIFT = 9;
    static final int GUARDS = ONES << GUARD_SHIFT;

    /** From a word to the next, which among the cells is the next column. */
    static final int WORD = MOST_LANES;

    /** From a word of cells or triads to its like in the next stack. */
    static final int STACK = 3 * WORD;

    /** From a word of cells to the one in the next row. */
    static final int ROW = 9 * WORD;

    static final int CELL_WORDS = 27;
    static final int CELLS = 0;
    static final int COLUMN_MAY = CELLS + CELL_WORDS * WORD;
    static final int ROW_MAY = COLUMN_MAY + 9 * WORD;
    static final int COLUMN_MUST = ROW_MAY + 9 * WORD;

    /** Negative if a cell is empty. Otherwise positive if the sweep removed a candidate, and 0 at a fixed point. */
    static final int NEWS = COLUMN_MUST + 9 * WORD;

    /** The stack and digits that {@link Guess} would choose, or 0 if the sweep has left that to be worked out. */
    static final int CHOICE = NEWS + WORD;

    private Board() {}

    static int[] create() {
        return new int[CHOICE + WORD];
    }

    /** See {@link Sweep#run}. Collects sign bits, as no branch could be predicted. */
    static int stalledLanes(int[] board, int lanes) {
        int stalled = 0;
        int failed = 0;
        for (int lane = lanes - 1; lane >= 0; lane--) {
            int news = board[NEWS + lane];
            stalled = 2 * stalled + ((news - 1) >>> 31);
            failed = 2 * failed + (news >>> 31);
        }
        return failed << MOST_LANES | stalled;
    }
}
