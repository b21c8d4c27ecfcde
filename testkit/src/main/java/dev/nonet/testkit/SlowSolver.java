package dev.nonet.testkit;

import java.util.ArrayList;
import java.util.List;

/** The slow, obvious solver that every fast path is compared with: Sudoku as exact cover, with no propagation. */
public final class SlowSolver {
    private static final int CHOICES = 729;
    private static final int NEEDS = 324;

    /** Choice {@code 9 * cell + digit - 1} meets four needs: its cell, and its digit in a row, a column and a box. */
    private static final int[][] NEEDS_MET = new int[CHOICES][];

    private static final int[][] CHOICES_MEETING = new int[NEEDS][9];

    static {
        int[] filled = new int[NEEDS];
        for (int choice = 0; choice < CHOICES; choice++) {
            int cell = choice / 9;
            int digit = choice % 9;
            int box = cell / 27 * 3 + cell % 9 / 3;
            NEEDS_MET[choice] =
                    new int[] {cell, 81 + cell / 9 * 9 + digit, 162 + cell % 9 * 9 + digit, 243 + box * 9 + digit};
            for (int need : NEEDS_MET[choice]) {
                CHOICES_MEETING[need][filled[need]++] = choice;
            }
        }
    }

    private final int[] objections = new int[CHOICES];
    private final boolean[] met = new boolean[NEEDS];
    private final char[] grid = new char[81];
    private final List<String> found = new ArrayList<>();
    private final int limit;

    private SlowSolver(int limit) {
        this.limit = limit;
    }

    /** Up to {@code limit} solutions of a puzzle of 81 characters, or of 729 for pencil marks. */
    public static List<String> solutions(String puzzle, int limit) {
        SlowSolver solver = new SlowSolver(limit);
        for (int choice = 0; choice < CHOICES; choice++) {
            char digit = (char) ('1' + choice % 9);
            boolean allowed = puzzle.length() == CHOICES
                    ? puzzle.charAt(choice) == digit
                    : puzzle.charAt(choice / 9) == digit || puzzle.charAt(choice / 9) < '1';
            solver.objections[choice] = allowed ? 0 : 1;
        }
        solver.search();
        return solver.found;
    }

    private void search() {
        int tightest = -1;
        int fewest = 10;
        for (int need = 0; need < NEEDS && fewest > 1; need++) {
            int open = met[need] ? fewest : openChoices(need);
            if (open < fewest) {
                fewest = open;
                tightest = need;
            }
        }
        if (tightest < 0) {
            found.add(new String(grid));
            return;
        }
        for (int choice : CHOICES_MEETING[tightest]) {
            if (objections[choice] == 0 && found.size() < limit) {
                grid[choice / 9] = (char) ('1' + choice % 9);
                take(choice, true);
                search();
                take(choice, false);
            }
        }
    }

    private int openChoices(int need) {
        int open = 0;
        for (int choice : CHOICES_MEETING[need]) {
            open += objections[choice] == 0 ? 1 : 0;
        }
        return open;
    }

    private void take(int choice, boolean taken) {
        for (int need : NEEDS_MET[choice]) {
            met[need] = taken;
            for (int rival : CHOICES_MEETING[need]) {
                objections[rival] += taken ? 1 : -1;
            }
        }
    }
}
