package dev.nonet.core.canonical;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The slow, obvious twin: tries all 2 x 1,296 x 1,296 arrangements. */
final class BruteForceForm {
    private static final int[][] ORDERS_OF_THREE = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    private static final List<int[]> LINE_ORDERS = lineOrders();

    private BruteForceForm() {}

    static String of(String puzzle) {
        char[] least = "~".repeat(81).toCharArray();
        for (int[] rows : LINE_ORDERS) {
            for (int[] columns : LINE_ORDERS) {
                keepIfLess(puzzle, rows, 9, columns, 1, least);
                keepIfLess(puzzle, rows, 1, columns, 9, least);
            }
        }
        return new String(least);
    }

    private static void keepIfLess(
            String puzzle, int[] rows, int rowStep, int[] columns, int columnStep, char[] least) {
        char[] labels = new char[10];
        char nextLabel = '1';
        boolean less = false;
        for (int cell = 0; cell < 81; cell++) {
            char symbol = puzzle.charAt(rows[cell / 9] * rowStep + columns[cell % 9] * columnStep);
            if (symbol != '.') {
                if (labels[symbol - '0'] == 0) {
                    labels[symbol - '0'] = nextLabel++;
                }
                symbol = labels[symbol - '0'];
            }
            if (!less && symbol > least[cell]) {
                return;
            }
            less |= symbol < least[cell];
            least[cell] = symbol;
        }
    }

    private static List<int[]> lineOrders() {
        List<int[]> orders = new ArrayList<>();
        for (int number = 0; number < 1296; number++) {
            int[] chutes = ORDERS_OF_THREE[number / 216];
            int[] within = {number / 36 % 6, number / 6 % 6, number % 6};
            int[] lines = new int[9];
            Arrays.setAll(lines, line -> 3 * chutes[line / 3] + ORDERS_OF_THREE[within[line / 3]][line % 3]);
            orders.add(lines);
        }
        return orders;
    }
}
