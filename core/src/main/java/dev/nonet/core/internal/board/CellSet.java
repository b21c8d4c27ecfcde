package dev.nonet.core.internal.board;

import dev.nonet.core.Cells;

/** A set of cells: 0 to 63 are the bits of {@code low}, and 64 to 80 those of {@code high}. */
public record CellSet(long low, long high) {
    public static final CellSet NONE = new CellSet(0, 0);

    private static final CellSet[] PEERS = new CellSet[Cells.COUNT];
    private static final CellSet[] HOUSES = new CellSet[Geometry.HOUSES];

    static {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            PEERS[cell] = of(Geometry.peers(cell));
        }
        for (int house = 0; house < Geometry.HOUSES; house++) {
            HOUSES[house] = of(Geometry.cellsAt(house, Bits.ALL));
        }
    }

    public static CellSet of(int... cells) {
        long low = 0;
        long high = 0;
        for (int cell : cells) {
            low |= cell < Long.SIZE ? 1L << cell : 0;
            high |= cell < Long.SIZE ? 0 : 1L << cell;
        }
        return new CellSet(low, high);
    }

    public static CellSet peers(int cell) {
        return PEERS[cell];
    }

    public static CellSet house(int house) {
        return HOUSES[house];
    }

    /** The cells in which the digit is a candidate. */
    public static CellSet holding(LogicBoard board, int digit) {
        long low = 0;
        for (int row = 0; row < 8; row++) {
            low |= (long) board.places(Geometry.ROWS + row, digit) << (9 * row);
        }
        // Row 8 starts at cell 63, so the words part after its first cell.
        return new CellSet(
                low, board.places(Geometry.ROWS + 7, digit) >> 1 | board.places(Geometry.ROWS + 8, digit) << 8);
    }

    public CellSet and(CellSet other) {
        return new CellSet(low & other.low, high & other.high);
    }

    public CellSet or(CellSet other) {
        return new CellSet(low | other.low, high | other.high);
    }

    public CellSet without(CellSet other) {
        return new CellSet(low & ~other.low, high & ~other.high);
    }

    /** Those of the cells that see every one at these places of the house. */
    public CellSet seeing(int house, int places) {
        long keptLow = low;
        long keptHigh = high;
        for (int left = places; left != 0; left = Bits.rest(left)) {
            CellSet peers = PEERS[Geometry.cellAt(house, Bits.first(left))];
            keptLow &= peers.low;
            keptHigh &= peers.high;
        }
        return new CellSet(keptLow, keptHigh);
    }

    public boolean meets(CellSet other) {
        return (low & other.low) != 0 || (high & other.high) != 0;
    }

    /** As {@code equals}, which for a record costs time to link at start-up. */
    public boolean sameAs(CellSet other) {
        return low == other.low && high == other.high;
    }

    public boolean isEmpty() {
        return (low | high) == 0;
    }

    public int size() {
        return Long.bitCount(low) + Long.bitCount(high);
    }

    /** The lowest cell of a set that is not empty. */
    public int first() {
        return low != 0 ? Bits.firstOfWord(low) : Long.SIZE + Bits.firstOfWord(high);
    }

    /** The set without its lowest cell. */
    public CellSet rest() {
        return new CellSet(low & (low - 1), low != 0 ? high : high & (high - 1));
    }

    /** The cells, in ascending order. */
    public int[] toArray() {
        int[] cells = new int[size()];
        CellSet left = this;
        for (int i = 0; i < cells.length; i++, left = left.rest()) {
            cells[i] = left.first();
        }
        return cells;
    }
}
