package dev.nonet.core.internal.board;

import dev.nonet.core.Cells;

/**
 * How cells, houses, candidates and constraints are numbered. Digits count from 0 here.
 *
 * <pre>
 * house       0-8 boxes, 9-17 rows, 18-26 columns; its nine places are its cells in ascending order
 * candidate   9 * cell + digit
 * constraint  nine candidates, its members, of which exactly one is true:
 *               0-80    the digits of a cell
 *               81-323  the places of a digit in a house, at 81 + 9 * house + digit
 * </pre>
 *
 * <p>Each candidate is a member of four constraints, its <em>sides</em>: 0 cell, 1 box, 2 row and 3 column.
 */
public final class Geometry {
    public static final int HOUSES = 27;
    public static final int CANDIDATES = 729;
    public static final int CONSTRAINTS = 324;
    public static final int SIDES = 4;
    public static final int PEERS_EACH = 20;

    /** A candidate excludes at most the others of its cell, and its digit in the peers. */
    public static final int MOST_RIVALS = 8 + PEERS_EACH;

    /** The first house of each kind. */
    public static final int BOXES = 0;

    public static final int ROWS = 9;
    public static final int COLUMNS = 18;

    private static final byte[] CELL_OF = new byte[CANDIDATES];
    private static final byte[] HOUSE = new byte[Cells.COUNT * 3];
    private static final int[] HOUSE_BITS = new int[Cells.COUNT];
    private static final int[] CELL_AT = new int[HOUSES * 9];
    private static final int[] MEMBER = new int[CONSTRAINTS * 9];

    /** For each candidate and side: {@code constraint << 9 | the candidate's bit in it}. */
    private static final int[] MEMBERSHIP = new int[CANDIDATES * SIDES];

    private static final short[] NEW_RIVALS = new short[CANDIDATES * SIDES];
    private static final int[][] PEERS = new int[Cells.COUNT][PEERS_EACH];

    static {
        int[] filled = new int[HOUSES];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            for (int digit = 0; digit < 9; digit++) {
                CELL_OF[candidate(cell, digit)] = (byte) cell;
                enrol(candidate(cell, digit), 0, cell, digit);
            }
            HOUSE[3 * cell] = (byte) (BOXES + Cells.box(cell));
            HOUSE[3 * cell + 1] = (byte) (ROWS + Cells.row(cell));
            HOUSE[3 * cell + 2] = (byte) (COLUMNS + Cells.column(cell));
            for (int kind = 0; kind < 3; kind++) {
                int house = house(cell, kind);
                int place = filled[house]++;
                CELL_AT[9 * house + place] = cell;
                HOUSE_BITS[cell] |= 1 << house;
                for (int digit = 0; digit < 9; digit++) {
                    enrol(candidate(cell, digit), kind + 1, constraint(house, digit), place);
                }
            }
        }
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            for (int other = 0, peers = 0; other < Cells.COUNT; other++) {
                if (other != cell && (HOUSE_BITS[cell] & HOUSE_BITS[other]) != 0) {
                    PEERS[cell][peers++] = other;
                }
            }
        }
    }

    private Geometry() {}

    private static void enrol(int candidate, int side, int constraint, int place) {
        MEMBER[9 * constraint + place] = candidate;
        MEMBERSHIP[SIDES * candidate + side] = constraint << 9 | 1 << place;
        int metBefore = side > 1 ? 0b111 << (place / 3 * 3) : 1 << place;
        NEW_RIVALS[SIDES * candidate + side] = (short) (Bits.ALL & ~metBefore);
    }

    public static int candidate(int cell, int digit) {
        return 9 * cell + digit;
    }

    public static int cellOf(int candidate) {
        return CELL_OF[candidate];
    }

    public static int digitOf(int candidate) {
        return candidate - 9 * CELL_OF[candidate];
    }

    /** The cell's box, row or column, for kind 0, 1 or 2. */
    public static int house(int cell, int kind) {
        return HOUSE[3 * cell + kind];
    }

    /** The cell's three houses as bits. */
    public static int houses(int cell) {
        return HOUSE_BITS[cell];
    }

    /** The houses in the order in which singles and sets are sought: boxes, columns, rows. */
    public static int houseInScanOrder(int turn) {
        return turn < ROWS ? turn : turn < COLUMNS ? turn + 9 : turn - 9;
    }

    public static int cellAt(int house, int place) {
        return CELL_AT[9 * house + place];
    }

    public static int[] cellsAt(int house, int places) {
        int[] cells = Bits.members(places);
        for (int i = 0; i < cells.length; i++) {
            cells[i] = cellAt(house, cells[i]);
        }
        return cells;
    }

    /** The cell's bit among the places of the house, or 0 if it lies outside. */
    public static int placeBit(int house, int cell) {
        return house(cell, house / 9) == house ? bitOn(candidate(cell, 0), house / 9 + 1) : 0;
    }

    /** The 20 peers in ascending order. The caller must not change the array. */
    public static int[] peers(int cell) {
        return PEERS[cell];
    }

    public static boolean sees(int cell, int other) {
        return (HOUSE_BITS[cell] & HOUSE_BITS[other]) != 0 && cell != other;
    }

    /** The constraint that the digit stands once in the house. A cell's constraint has the number of the cell. */
    public static int constraint(int house, int digit) {
        return Cells.COUNT + 9 * house + digit;
    }

    public static boolean isCell(int constraint) {
        return constraint < Cells.COUNT;
    }

    /** The house of a constraint that is not a cell's. */
    public static int houseOf(int constraint) {
        return (constraint - Cells.COUNT) / 9;
    }

    /** The side on which the constraint lies for each of its members. */
    public static int sideOf(int constraint) {
        return constraint / Cells.COUNT;
    }

    public static int member(int constraint, int place) {
        return MEMBER[9 * constraint + place];
    }

    /** {@link #constraintOn} and {@link #bitOn} in one number, for the hottest loops: {@code constraint << 9 | bit}. */
    public static int membership(int candidate, int side) {
        return MEMBERSHIP[SIDES * candidate + side];
    }

    public static int constraintOn(int candidate, int side) {
        return MEMBERSHIP[SIDES * candidate + side] >> 9;
    }

    /** The other members of the constraint on that side, but for those of a line that share the candidate's box. */
    public static int newRivalsOn(int candidate, int side) {
        return NEW_RIVALS[SIDES * candidate + side];
    }

    /** The candidate's bit in the constraint on that side. */
    public static int bitOn(int candidate, int side) {
        return MEMBERSHIP[SIDES * candidate + side] & Bits.ALL;
    }
}
