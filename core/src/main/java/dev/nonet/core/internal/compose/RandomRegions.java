package dev.nonet.core.internal.compose;

import dev.nonet.core.internal.dig.Dice;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Draws jigsaw regions. Two regions at a time trade a cell, if both stay in one piece. A trade that lengthens the walls
 * is made less often, so regions wind but stay compact.
 */
public final class RandomRegions {
    private static final int TRADES_TRIED_PER_CELL = 150;

    /** One in so many trades is made for each two edges by which it lengthens the walls. */
    private static final int ODDS_AGAINST_LONGER_WALLS = 2;

    private final Areas areas;
    private final Dice dice;

    private RandomRegions(Areas areas, Dice dice) {
        this.areas = areas;
        this.dice = dice;
    }

    /** The region of each cell. Empty if one has come out as a row or a column, which would add no rule. */
    public static Optional<int[]> draw(int side, Dice dice) {
        RandomRegions regions = new RandomRegions(new Areas(side, bands(side)), dice);
        for (int trade = 0; trade < TRADES_TRIED_PER_CELL * side * side; trade++) {
            regions.tryTrade();
        }
        return IntStream.range(0, side).anyMatch(regions::isLine)
                ? Optional.empty()
                : Optional.of(regions.areas.labels);
    }

    /** Pieces of a path that winds up and down through bands about as tall as a box, and back along the next. */
    private static int[] bands(int side) {
        int[] labels = new int[side * side];
        int height = (int) Math.sqrt(side);
        int step = 0;
        for (int top = 0; top < side; top += height) {
            int rows = Math.min(height, side - top);
            for (int along = 0; along < side; along++) {
                int column = top / height % 2 == 0 ? along : side - 1 - along;
                for (int down = 0; down < rows; down++) {
                    int row = top + (along % 2 == 0 ? down : rows - 1 - down);
                    labels[row * side + column] = step++ / side;
                }
            }
        }
        return labels;
    }

    private void tryTrade() {
        int[] labels = areas.labels;
        int given = dice.roll(labels.length);
        int mine = labels[given];
        int theirs = labels[areas.randomNeighbour(given, dice)];
        if (mine == theirs) {
            return;
        }
        int[] their = areas.cellsOf(theirs);
        int taken = their[dice.roll(their.length)];
        int longer = move(given, theirs) + move(taken, mine);
        if (areas.touching(taken, mine) == 0
                || !isAccepted(longer)
                || areas.reach(given) < areas.side
                || areas.reach(taken) < areas.side) {
            labels[given] = mine;
            labels[taken] = theirs;
        }
    }

    /** Returns by how many edges the walls grow. */
    private int move(int cell, int label) {
        int longer = areas.touching(cell, areas.labels[cell]) - areas.touching(cell, label);
        areas.labels[cell] = label;
        return longer;
    }

    private boolean isAccepted(int longer) {
        for (int left = longer; left > 0; left -= 2) {
            if (dice.roll(ODDS_AGAINST_LONGER_WALLS) > 0) {
                return false;
            }
        }
        return true;
    }

    private boolean isLine(int label) {
        int[] cells = areas.cellsOf(label);
        return Arrays.stream(cells).allMatch(cell -> cell / areas.side == cells[0] / areas.side)
                || Arrays.stream(cells).allMatch(cell -> cell % areas.side == cells[0] % areas.side);
    }
}
