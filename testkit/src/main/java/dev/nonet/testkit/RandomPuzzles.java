package dev.nonet.testkit;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded puzzles, as 81 characters with a dot for a blank. The same seed gives the same puzzles. */
public final class RandomPuzzles {
    private final Random random;

    public RandomPuzzles(long seed) {
        random = new Random(seed);
    }

    public String solvedGrid() {
        char[] grid = ".".repeat(81).toCharArray();
        // The three boxes on the diagonal share no house, so any filling of them can be completed.
        for (int box = 0; box < 3; box++) {
            List<Integer> digits = order(9);
            for (int place = 0; place < 9; place++) {
                grid[box * 30 + place / 3 * 9 + place % 3] = (char) ('1' + digits.get(place));
            }
        }
        return shuffled(SlowSolver.solutions(new String(grid), 1).get(0));
    }

    /** A puzzle with one solution that loses it when any given is removed. */
    public String minimal() {
        char[] grid = solvedGrid().toCharArray();
        for (int cell : order(81)) {
            char given = grid[cell];
            grid[cell] = '.';
            if (SlowSolver.solutions(new String(grid), 2).size() > 1) {
                grid[cell] = given;
            }
        }
        return new String(grid);
    }

    /** Random cells of a solved grid: at least one solution. */
    public String withClues(int clues) {
        char[] grid = solvedGrid().toCharArray();
        order(81).subList(clues, 81).forEach(cell -> grid[cell] = '.');
        return new String(grid);
    }

    /** The puzzle with a random digit written into a random cell: any verdict. */
    public String damaged(String puzzle) {
        char[] grid = puzzle.toCharArray();
        grid[random.nextInt(81)] = (char) ('1' + random.nextInt(9));
        return new String(grid);
    }

    /** The same puzzle in disguise: digits relabelled, lines and chutes moved, and perhaps transposed. */
    public String shuffled(String puzzle) {
        int[] rows = lineOrder();
        int[] columns = lineOrder();
        boolean transposed = random.nextBoolean();
        List<Integer> labels = order(9);
        char[] grid = new char[81];
        for (int cell = 0; cell < 81; cell++) {
            int row = rows[cell / 9];
            int column = columns[cell % 9];
            char given = puzzle.charAt(transposed ? column * 9 + row : row * 9 + column);
            grid[cell] = given < '1' ? '.' : (char) ('1' + labels.get(given - '1'));
        }
        return new String(grid);
    }

    private int[] lineOrder() {
        int[] lines = new int[9];
        List<Integer> chutes = order(3);
        List<List<Integer>> within = List.of(order(3), order(3), order(3));
        Arrays.setAll(
                lines, line -> 3 * chutes.get(line / 3) + within.get(line / 3).get(line % 3));
        return lines;
    }

    private List<Integer> order(int size) {
        List<Integer> order = IntStream.range(0, size).boxed().collect(Collectors.toList());
        Collections.shuffle(order, random);
        return order;
    }
}
