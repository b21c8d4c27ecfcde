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
import dev.nonet.core.internal.board.WorkBudget;
import dev.nonet.core.logic.step.Technique;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Unique rectangles and loops. If a loop's cells held only its two digits, there would be two solutions, so one of the
 * cells with other candidates, the <em>roof</em>, holds one of those <em>extras</em>. The lowest rating wins, then the
 * lowest type, then the first found.
 */
public final class UniqueLoop implements Rung {
    private static final int RECTANGLE = 4;
    private static final int LARGEST_SET = 4;

    /** A loop rates a tenth more for each two cells beyond a rectangle's, until it is this long. */
    private static final int LONG_LOOP = 10;

    private static final int RATING_OF_LONG_LOOP = 50;

    private final WorkBudget work;
    private final Removals removals = new Removals();

    public UniqueLoop(WorkBudget work) {
        this.work = work;
    }

    @Override
    public Technique easiest() {
        return Technique.UNIQUE_RECTANGLE;
    }

    @Override
    public @Nullable Deduction find(LogicBoard board) {
        BestSoFar choice = new BestSoFar();
        LoopSearch search = new LoopSearch(board, work, cells -> new Loop(board, cells, choice).deduce());
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (Bits.count(board.digits(cell)) == 2) {
                search.from(cell);
            }
        }
        return choice.best;
    }

    private static final class BestSoFar {
        private @Nullable Deduction best;
        private int rank = Integer.MAX_VALUE;
    }

    private final class Loop {
        private final LogicBoard board;
        private final int[] cells;
        private final BestSoFar choice;
        private final int pair;
        private final int[] roof;
        private final int extras;

        Loop(LogicBoard board, int[] cells, BestSoFar choice) {
            this.board = board;
            this.cells = cells;
            this.choice = choice;
            pair = board.digits(cells[0]);
            int[] withExtras = new int[cells.length];
            int count = 0;
            int digits = 0;
            for (int cell : cells) {
                digits |= board.digits(cell);
                if (board.digits(cell) != pair) {
                    withExtras[count++] = cell;
                }
            }
            roof = Arrays.copyOf(withExtras, count);
            extras = digits & ~pair;
        }

        void deduce() {
            if (roof.length == 1) {
                removals.fromCell(board, roof[0], pair);
                offer(1, 0, step -> {});
            } else if (Bits.isSingle(extras)) {
                removals.fromCommonPeers(board, Bits.first(extras), roof);
                offer(2, 0, step -> step.say("No cell that sees all of those can hold that digit."));
            }
            if (roof.length == 2) {
                for (int size = 2; size <= LARGEST_SET && !Bits.isSingle(extras); size++) {
                    for (int house : roofHouses()) {
                        nakedSets(house, size);
                        hiddenSets(house, size);
                    }
                }
                lockedDigit();
            }
        }

        /** Type 3: the roof acts as one cell that holds the extras, in a naked set. */
        private void nakedSets(int house, int size) {
            int others = board.emptyPlaces(house) & ~roofPlaces(house);
            if (Bits.count(board.emptyPlaces(house)) < 2 * size || Bits.count(extras) > size) {
                return;
            }
            for (int places : Bits.subsets(size - 1)) {
                if ((places & ~others) != 0) {
                    continue;
                }
                int[] partners = Geometry.cellsAt(house, places);
                int digits = extras & board.digits(roof[0]) & board.digits(roof[1]);
                for (int partner : partners) {
                    digits |= board.digits(partner);
                }
                int set = digits;
                if (Bits.count(set) == size && (extras & ~set) == 0) {
                    removals.fromHouse(board, house, others & ~places, set);
                    offer(
                            3,
                            size - 1,
                            step -> step.houses(house)
                                    .mark(set, partners)
                                    .say("Together with " + Words.cells(partners) + ", that cell uses up "
                                            + Words.digits(set) + " in " + Words.house(house) + "."));
                }
            }
        }

        /** Type 3: the roof acts as one place for the loop's digits, in a hidden set. */
        private void hiddenSets(int house, int size) {
            if (Bits.count(board.emptyPlaces(house)) <= 2 * size) {
                return;
            }
            for (int more : Bits.subsets(size - 2)) {
                int set = more | pair;
                boolean possible = (more & (pair | extras)) == 0;
                int places = 0;
                for (int left = set; left != 0 && possible; left = Bits.rest(left)) {
                    possible = board.places(house, Bits.first(left)) != 0;
                    places |= board.places(house, Bits.first(left)) & ~roofPlaces(house);
                }
                if (possible && Bits.count(places) == size - 1) {
                    int[] partners = Geometry.cellsAt(house, places);
                    removals.fromHouse(board, house, places, Bits.ALL & ~set);
                    offer(
                            3,
                            size - 2,
                            step -> step.houses(house)
                                    .mark(set, partners)
                                    .say("In " + Words.house(house) + ", " + Words.digits(set)
                                            + " then have room only in the other of those two and in "
                                            + Words.cells(partners)
                                            + "."));
                }
            }
        }

        /** Type 4: one of the loop's digits must be in the roof, so the other cannot. */
        private void lockedDigit() {
            for (int digit : Bits.members(pair)) {
                for (int house : roofHouses()) {
                    if (board.places(house, digit) == roofPlaces(house)) {
                        removals.fromCell(board, roof[0], pair & ~(1 << digit));
                        removals.fromCell(board, roof[1], pair & ~(1 << digit));
                        offer(
                                4,
                                0,
                                step -> step.houses(house)
                                        .say("The other is " + Words.digit(digit) + ", which has no other place in "
                                                + Words.house(house) + "."));
                        return;
                    }
                }
            }
        }

        private int[] roofHouses() {
            int[] houses = new int[3];
            int count = 0;
            for (int kind = 0; kind < 3; kind++) {
                houses[count] = Geometry.house(roof[0], kind);
                count += houses[count] == Geometry.house(roof[1], kind) ? 1 : 0;
            }
            return Arrays.copyOf(houses, count);
        }

        private int roofPlaces(int house) {
            return Geometry.placeBit(house, roof[0]) | Geometry.placeBit(house, roof[1]);
        }

        private void offer(int type, int addition, Consumer<StepBuilder> ending) {
            int[] removed = removals.take();
            int rating = addition
                    + (cells.length >= LONG_LOOP
                            ? RATING_OF_LONG_LOOP
                            : easiest().baseRating() + (cells.length - RECTANGLE) / 2);
            int rank = 10 * rating + type;
            if (removed.length > 0 && rank < choice.rank) {
                Technique technique = cells.length == RECTANGLE ? Technique.UNIQUE_RECTANGLE : Technique.UNIQUE_LOOP;
                choice.rank = rank;
                choice.best = Deduction.removing(technique, rating, removed, step -> {
                    step.mark(pair, cells)
                            .say("If " + Words.cells(cells) + " held only " + Words.digits(pair)
                                    + ", the two could be swapped to give a second solution.")
                            .say("The puzzle has just one, so " + Words.anyCell(roof) + " must be "
                                    + Words.anyDigit(extras) + ".");
                    ending.accept(step);
                });
            }
        }
    }
}
