package dev.nonet.core.internal.pattern;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Removals;
import dev.nonet.core.internal.board.Rung;
import dev.nonet.core.internal.board.StepBuilder;
import dev.nonet.core.internal.board.Words;
import dev.nonet.core.logic.step.Technique;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The bivalue universal grave (BUG). A grid in which every cell has two candidates, and every digit two places in a
 * house, cannot have exactly one solution. So one of the <em>extras</em> that keep the grid from that state is true.
 */
public final class BivalueGrave implements Rung {
    private static final int LARGEST_SET = 6;

    private final int[] extras = new int[Cells.COUNT];
    private final LogicBoard stripped = new LogicBoard();
    private final Removals removals = new Removals();

    @Override
    public Technique easiest() {
        return Technique.BUG;
    }

    @Override
    public @Nullable Deduction find(LogicBoard board) {
        if (!couldConclude(board) || !findExtras(board) || !isGraveWithoutExtras(board)) {
            return null;
        }
        int[] cells = IntStream.range(0, Cells.COUNT)
                .filter(cell -> extras[cell] != 0)
                .toArray();
        int digits = Arrays.stream(extras).reduce(0, (a, b) -> a | b);
        if (cells.length <= 1) {
            Arrays.stream(cells).forEach(cell -> removals.fromCell(board, cell, ~digits));
            return deduction(0, cells, step -> {});
        }
        Deduction found = Bits.isSingle(digits) ? commonPeers(board, cells, digits) : null;
        found = found != null ? found : lockedDigit(board, cells, digits);
        return found != null || Bits.isSingle(digits) ? found : nakedSet(board, cells, digits);
    }

    /** Every type needs the cells with extras to share a digit or a house, and on most boards they soon do not. */
    private static boolean couldConclude(LogicBoard board) {
        int digits = Bits.ALL;
        int houses = -1;
        for (int cell = 0; cell < Cells.COUNT && (digits | houses) != 0; cell++) {
            if (Bits.count(board.digits(cell)) >= 3) {
                digits &= board.digits(cell);
                houses &= Geometry.houses(cell);
            }
        }
        return (digits | houses) != 0;
    }

    private boolean findExtras(LogicBoard board) {
        Arrays.fill(extras, 0);
        int irregularDigits = 0;
        for (int constraint = Cells.COUNT; constraint < Geometry.CONSTRAINTS; constraint++) {
            if (isIrregular(board, constraint)) {
                int suspects = suspects(board, constraint);
                if (suspects == 0) {
                    return false;
                }
                irregularDigits |= 1 << Geometry.digitOf(Geometry.member(constraint, 0));
                markExtras(constraint, Bits.isSingle(suspects) ? suspects : 0);
            }
        }
        for (int house = 0; house < Geometry.HOUSES && Bits.isSingle(irregularDigits); house++) {
            int constraint = Geometry.constraint(house, Bits.first(irregularDigits));
            markExtras(constraint, isIrregular(board, constraint) ? suspects(board, constraint) : 0);
        }
        return true;
    }

    private static boolean isIrregular(LogicBoard board, int constraint) {
        return board.open(constraint) != 0 && Bits.count(board.open(constraint)) != 2;
    }

    /** The constraint's open members that lie in cells of three or more candidates. */
    private static int suspects(LogicBoard board, int constraint) {
        int suspects = 0;
        for (int left = board.open(constraint); left != 0; left = Bits.rest(left)) {
            int cell = Geometry.cellOf(Geometry.member(constraint, Bits.first(left)));
            suspects |= Bits.count(board.digits(cell)) >= 3 ? Integer.lowestOneBit(left) : 0;
        }
        return suspects;
    }

    private void markExtras(int constraint, int members) {
        for (int left = members; left != 0; left = Bits.rest(left)) {
            int candidate = Geometry.member(constraint, Bits.first(left));
            extras[Geometry.cellOf(candidate)] |= 1 << Geometry.digitOf(candidate);
        }
    }

    private boolean isGraveWithoutExtras(LogicBoard board) {
        stripped.copyFrom(board);
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (board.isEmpty(cell) && Bits.count(board.digits(cell) & ~extras[cell]) != 2) {
                return false;
            }
            for (int left = extras[cell]; left != 0; left = Bits.rest(left)) {
                stripped.remove(Geometry.candidate(cell, Bits.first(left)));
            }
        }
        return IntStream.range(0, Geometry.CONSTRAINTS).noneMatch(constraint -> isIrregular(stripped, constraint));
    }

    /** Type 2. */
    private @Nullable Deduction commonPeers(LogicBoard board, int[] cells, int digit) {
        removals.fromCommonPeers(board, Bits.first(digit), cells);
        return deduction(1, cells, step -> step.say("No cell that sees all of those can hold that digit."));
    }

    /** Type 4. */
    private @Nullable Deduction lockedDigit(LogicBoard board, int[] cells, int digits) {
        int locked = board.digits(cells[0]) & board.digits(cells[1]) & ~digits;
        if (cells.length != 2 || !Geometry.sees(cells[0], cells[1]) || !Bits.isSingle(locked)) {
            return null;
        }
        for (int cell : cells) {
            removals.fromCell(board, cell, ~(extras[cell] | locked));
        }
        return deduction(
                1,
                cells,
                step -> step.mark(locked, cells)
                        .say("The other of the two cells is " + Words.digits(locked)
                                + ", which has no other place in the house that they share."));
    }

    /** Type 3. */
    private @Nullable Deduction nakedSet(LogicBoard board, int[] cells, int digits) {
        for (int size = 2; size <= LARGEST_SET; size++) {
            for (int kind = 0; kind < 3; kind++) {
                int house = Geometry.house(cells[0], kind);
                int own = Arrays.stream(cells)
                        .map(cell -> Geometry.placeBit(house, cell))
                        .sum();
                Deduction found = Bits.count(own) == cells.length
                        ? nakedSetIn(board, house, board.emptyPlaces(house) & ~own, size, cells, digits)
                        : null;
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    private @Nullable Deduction nakedSetIn(LogicBoard board, int house, int others, int size, int[] cells, int digits) {
        for (int places : Bits.subsets(size - 1)) {
            int[] partners = Geometry.cellsAt(house, places);
            int set = Arrays.stream(partners).map(board::digits).reduce(0, (a, b) -> a | b);
            if ((places & ~others) == 0 && Bits.count(set) == size && (digits & ~set) == 0) {
                removals.fromHouse(board, house, others & ~places, set);
                if (!removals.isEmpty()) {
                    return deduction(
                            size,
                            cells,
                            step -> step.houses(house)
                                    .mark(set, partners)
                                    .say("Together with " + Words.cells(partners) + ", that cell uses up "
                                            + Words.digits(set) + " in " + Words.house(house) + "."));
                }
            }
        }
        return null;
    }

    private @Nullable Deduction deduction(int addition, int[] cells, Consumer<StepBuilder> ending) {
        if (removals.isEmpty()) {
            return null;
        }
        int[] own = extras.clone();
        return Deduction.removing(Technique.BUG, Technique.BUG.baseRating() + addition, removals.take(), step -> {
            Arrays.stream(cells).forEach(cell -> step.mark(own[cell], cell));
            String escape = Words.list(cells, cell -> Cells.name(cell) + " is " + Words.anyDigit(own[cell]), "or");
            step.say("Unless " + escape + ", every empty cell has two candidates and every missing digit two places"
                    + " in each house, and such a grid never has exactly one solution.");
            ending.accept(step);
        });
    }
}
