package dev.nonet.core;

/** The 81 cells, numbered from 0 row by row. Rows, columns and boxes are numbered from 0 too. */
public final class Cells {
    public static final int COUNT = 81;

    private Cells() {}

    public static int at(int row, int column) {
        return row * 9 + column;
    }

    public static int row(int cell) {
        return cell / 9;
    }

    public static int column(int cell) {
        return cell % 9;
    }

    public static int box(int cell) {
        return cell / 27 * 3 + cell % 9 / 3;
    }

    /** Whether two different cells share a row, a column or a box. */
    public static boolean arePeers(int one, int other) {
        return one != other && (row(one) == row(other) || column(one) == column(other) || box(one) == box(other));
    }

    /** The name that people use, counted from 1: cell 0 is {@code r1c1}. */
    public static String name(int cell) {
        return "r" + (row(cell) + 1) + "c" + (column(cell) + 1);
    }
}
