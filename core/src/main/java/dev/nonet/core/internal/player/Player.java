package dev.nonet.core.internal.player;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.dig.Dice;
import java.util.Arrays;

/**
 * Hunts for hidden singles as a person does, and counts the looks that this takes. Reusable.
 *
 * <p>A <em>look</em> asks where one digit can go in one house that lacks it. The player tries those questions in random
 * order, fills the first single that it meets, and starts anew. So a puzzle is slow where few singles are open at once.
 *
 * <p>The solution is known, so a game needs no board. It strikes the false candidates that each filled cell rules out,
 * and counts down those left in each constraint. At 0, the constraint is a single. The CPU cannot predict what is
 * struck and what opens, so the loops write every entry and keep some, in place of a branch.
 */
public final class Player {
    /** Games that are averaged. With this many, two disguises of a puzzle differ by about 3%. */
    private static final int GAMES = 16;

    private static final int MOST_RIVALS = 8 * Geometry.SIDES;

    /** For each empty cell, the false candidates that its digit rules out; some twice. */
    private final int[][] rivals = new int[Cells.COUNT][MOST_RIVALS];

    private final int[] rivalCounts = new int[Cells.COUNT];

    /** For each open constraint, the cell that meets it in the solution. */
    private final int[] answers = new int[Geometry.CONSTRAINTS];

    private final byte[] falseAtStart = new byte[Geometry.CONSTRAINTS];
    private final int[] singlesAtStart = new int[Geometry.CONSTRAINTS];
    private int openAtStart;

    private final byte[] falseLeft = new byte[Geometry.CONSTRAINTS];
    private final byte[] standing = new byte[Geometry.CANDIDATES];
    private final int[] struck = new int[MOST_RIVALS + 1];

    /** The cell of each single, so a cell is here once for each house in which it is one. */
    private final int[] singles = new int[Geometry.CONSTRAINTS];

    /** The mean number of looks up to the first that meets one of so many singles. Each empty cell leaves three to try. */
    public static double looksToFind(int singles, int emptyCells) {
        return (3.0 * emptyCells + 1) / (singles + 1);
    }

    /** The mean number of looks until no hidden single is left. The board admits the solution, and is not changed. */
    public double looksForSingles(LogicBoard board, Grid solution) {
        openAtStart = 0;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (board.isEmpty(cell)) {
                study(board, cell, Geometry.candidate(cell, solution.digit(cell) - 1));
            }
        }
        double looks = 0;
        for (int game = 0; game < GAMES; game++) {
            looks += play(board.emptyCells(), new Dice(board.emptyCells(), game));
        }
        return looks / GAMES;
    }

    private void study(LogicBoard board, int cell, int answer) {
        rivalCounts[cell] = 0;
        for (int side = 0; side < Geometry.SIDES; side++) {
            int constraint = Geometry.constraintOn(answer, side);
            int others = board.open(constraint) & ~Geometry.bitOn(answer, side);
            answers[constraint] = cell;
            falseAtStart[constraint] = (byte) Bits.count(others);
            if (others == 0 && !Geometry.isCell(constraint)) {
                singlesAtStart[openAtStart++] = cell;
            }
            for (; others != 0; others = Bits.rest(others)) {
                rivals[cell][rivalCounts[cell]++] = Geometry.member(constraint, Bits.first(others));
            }
        }
    }

    private double play(int emptyCells, Dice dice) {
        System.arraycopy(falseAtStart, 0, falseLeft, 0, falseLeft.length);
        System.arraycopy(singlesAtStart, 0, singles, 0, openAtStart);
        Arrays.fill(standing, (byte) 1);
        double looks = 0;
        for (int empty = emptyCells, open = openAtStart; open > 0; empty--) {
            looks += looksToFind(open, empty);
            int cell = singles[dice.roll(open)];
            open = drop(cell, openSingles(strikeRivals(cell), open));
        }
        return looks;
    }

    /** Lists the cell's rivals that were still standing, and returns their number. */
    private int strikeRivals(int cell) {
        int[] own = rivals[cell];
        int count = 0;
        for (int i = rivalCounts[cell] - 1; i >= 0; i--) {
            struck[count] = own[i];
            count += standing[own[i]];
            standing[own[i]] = 0;
        }
        return count;
    }

    /** Adds the singles that the struck candidates leave, and returns how many are open then. */
    private int openSingles(int struckCount, int openBefore) {
        int open = openBefore;
        for (int i = 0; i < struckCount; i++) {
            for (int side = 1; side < Geometry.SIDES; side++) {
                int constraint = Geometry.constraintOn(struck[i], side);
                singles[open] = answers[constraint];
                open += oneIfZero(--falseLeft[constraint]);
            }
        }
        return open;
    }

    /** Takes a filled cell off the list, and returns how many singles are open then. */
    private int drop(int cell, int openBefore) {
        int open = 0;
        for (int i = 0; i < openBefore; i++) {
            int other = singles[i];
            singles[open] = other;
            open += 1 - oneIfZero(other ^ cell);
        }
        return open;
    }

    private static int oneIfZero(int notNegative) {
        return (notNegative - 1) >>> (Integer.SIZE - 1);
    }
}
