package dev.nonet.core.internal.variant;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The few forms that all rules come down to. Each carries the name of its rule, for a clash. A set of digits is a mask
 * with bit 0 for the digit 1.
 */
public final class Constraints {
    /** The sum of a group that states none. */
    public static final int NO_SUM = 0;

    private final int side;
    private final List<Group> groups = new ArrayList<>();
    private final List<Group> impliedGroups = new ArrayList<>();
    private final List<NeighbourPair> neighbours = new ArrayList<>();
    private final List<Restriction> restrictions = new ArrayList<>();

    /** Cells, in rising order, whose digits differ and add up to the sum, if there is one. */
    @SuppressWarnings("ArrayRecordComponent") // never compared, and read by the solver's inner loops
    public record Group(String rule, int[] cells, int sum) {}

    /** Two cells of one group whose digits are not consecutive. */
    public record NeighbourPair(String rule, int one, int other) {}

    /** A cell that holds one of a set of digits. */
    public record Restriction(String rule, int cell, int digits) {}

    /** With the rows and the columns. */
    public Constraints(int side) {
        this(side, true);
    }

    private Constraints(int side, boolean withLines) {
        this.side = side;
        if (withLines) {
            partition("row", cell -> cell / side);
            partition("column", cell -> cell % side);
        }
    }

    /** Without even the rows and the columns. */
    public static Constraints none(int side) {
        return new Constraints(side, false);
    }

    public int side() {
        return side;
    }

    public void distinct(String rule, int[] cells) {
        distinct(rule, cells, NO_SUM);
    }

    public void distinct(String rule, int[] cells, int sum) {
        groups.add(new Group(rule, cells, sum));
    }

    /** N houses, given by the house of each cell. */
    public void partition(String rule, IntUnaryOperator houseOf) {
        groups.addAll(houses(rule, houseOf));
    }

    /** Houses that follow from the other constraints. They help the search, and no clash is blamed on them. */
    public void impliedPartition(IntUnaryOperator houseOf) {
        impliedGroups.addAll(houses("", houseOf));
    }

    public void notConsecutive(String rule, int one, int other) {
        neighbours.add(new NeighbourPair(rule, one, other));
    }

    public void restrict(String rule, int cell, int digits) {
        restrictions.add(new Restriction(rule, cell, digits));
    }

    /** All pairs of cells that lie one of the moves apart. A move is rows down and columns to the right. */
    public List<int[]> pairs(int[][] moves) {
        List<int[]> pairs = new ArrayList<>();
        for (int cell = 0; cell < side * side; cell++) {
            for (int[] move : moves) {
                int row = cell / side + move[0];
                int column = cell % side + move[1];
                if (row < side && column >= 0 && column < side) {
                    pairs.add(new int[] {cell, row * side + column});
                }
            }
        }
        return pairs;
    }

    public List<Group> groups() {
        return groups;
    }

    public List<Group> impliedGroups() {
        return impliedGroups;
    }

    public List<NeighbourPair> neighbours() {
        return neighbours;
    }

    public List<Restriction> restrictions() {
        return restrictions;
    }

    /** Whether every cell holds a digit of this side, and nothing clashes. */
    public boolean isSolvedBy(byte[] digits) {
        for (byte digit : digits) {
            if (digit < 1 || digit > side) {
                return false;
            }
        }
        return Clashes.find(this, digits, 1).isEmpty();
    }

    public String clashes(byte[] digits) {
        return Clashes.describe(this, digits);
    }

    private List<Group> houses(String rule, IntUnaryOperator houseOf) {
        int[][] cells = new int[side][side];
        int[] filled = new int[side];
        for (int cell = 0; cell < side * side; cell++) {
            int house = houseOf.applyAsInt(cell);
            cells[house][filled[house]++] = cell;
        }
        List<Group> houses = new ArrayList<>();
        for (int[] house : cells) {
            houses.add(new Group(rule, house, NO_SUM));
        }
        return houses;
    }
}
