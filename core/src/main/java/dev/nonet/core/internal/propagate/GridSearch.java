package dev.nonet.core.internal.propagate;

import dev.nonet.core.internal.learn.ClauseSearch;
import dev.nonet.core.internal.learn.ClauseSearch.Ending;
import dev.nonet.core.internal.propagate.Backtracker.Stop;
import dev.nonet.core.internal.variant.Constraints;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Solves puzzles that share their constraints. Backtracking goes first, since it needs no set-up and takes the cheaper
 * steps. Where it gets stuck, clause learning starts afresh. No answer depends on an earlier puzzle. Givens are the
 * digit of each cell, or 0. For one thread at a time.
 */
public final class GridSearch {
    /** How often backtracking may turn back in vain. Each is about where clause learning becomes the faster. */
    private static final int TURNS_IN_SMALL_GRID = 200;

    private static final int TURNS_IN_LARGE_GRID = 10;
    private static final int TURNS_IN_SMALL_KILLER = 1_000_000;
    private static final int TURNS_IN_LARGE_KILLER = 200;
    private static final int LARGEST_SMALL_SIDE = 9;

    final Domains domains;
    final Backtracker backtracker;
    final int turnLimit;

    private final Constraints constraints;
    private final Network network;
    private @Nullable Overlaps overlaps;

    public GridSearch(Constraints constraints, DigitSets digitSets) {
        this.constraints = constraints;
        network = new Network(constraints, digitSets);
        domains = new Domains(network);
        backtracker = new Backtracker(domains);
        if (network.side <= LARGEST_SMALL_SIDE) {
            turnLimit = network.hasSums ? TURNS_IN_SMALL_KILLER : TURNS_IN_SMALL_GRID;
        } else {
            turnLimit = network.hasSums ? TURNS_IN_LARGE_KILLER : TURNS_IN_LARGE_GRID;
        }
    }

    public Constraints constraints() {
        return constraints;
    }

    /** Up to {@code wanted} solutions. */
    public Solutions solve(byte[] givens, int wanted, SearchBudget budget) {
        return domains.start(givens) ? search(wanted, budget) : Solutions.NONE;
    }

    /** One solution of the empty grid. Where digits are mere names, it spares the search their orders in one house. */
    public Solutions anyGrid(SearchBudget budget) {
        byte[] givens = new byte[network.cells];
        if (network.propagators.length == 0 && constraints.restrictions().isEmpty()) {
            int[] house = network.houses[network.side / 2];
            for (int at = 0; at < house.length; at++) {
                givens[house[at]] = (byte) (at + 1);
            }
        }
        return solve(givens, 1, budget);
    }

    /** One solution that does not have this digit in this cell. */
    public Solutions solveWithout(byte[] givens, int cell, int digit, SearchBudget budget) {
        boolean possible = domains.start(givens) && domains.keep(cell, ~(1 << (digit - 1))) && domains.propagate();
        return possible ? search(1, budget) : Solutions.NONE;
    }

    private Solutions search(int wanted, SearchBudget budget) {
        if (domains.isSolved()) {
            return new Solutions(List.of(domains.digits()), 0, false);
        }
        int[] position = domains.masks.clone();
        List<byte[]> grids = new ArrayList<>();
        backtracker.start();
        while (grids.size() < wanted) {
            Stop stop = backtracker.next(Math.min(turnLimit, budget.turns()));
            if (stop == Stop.STUCK) {
                Solutions learned = learn(position, wanted, budget);
                return new Solutions(learned.grids(), backtracker.guesses() + learned.guesses(), learned.overBudget());
            } else if (stop == Stop.EXHAUSTED) {
                break;
            }
            grids.add(domains.digits());
        }
        return new Solutions(grids, backtracker.guesses(), false);
    }

    /** By clause learning alone, from a fixed point. */
    Solutions learn(int[] position, int wanted, SearchBudget budget) {
        if (overlaps == null) {
            overlaps = new Overlaps(network);
        }
        Encoding encoding = new Encoding(network, overlaps, position);
        if (encoding.formula.isTooLarge()) {
            return new Solutions(List.of(), 0, true);
        }
        ClauseSearch search = new ClauseSearch(encoding.formula);
        List<byte[]> grids = new ArrayList<>();
        Ending ending = Ending.FOUND;
        while (grids.size() < wanted && ending == Ending.FOUND) {
            ending = search.next(budget.work());
            if (ending == Ending.FOUND) {
                grids.add(encoding.solution(search));
            }
        }
        return new Solutions(grids, search.decisions(), ending == Ending.OVER_BUDGET);
    }
}
