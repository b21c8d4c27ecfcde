package dev.nonet.core.internal.pattern;

import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Scan;
import dev.nonet.core.internal.board.Words;
import dev.nonet.core.logic.step.Technique;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** X-wing, swordfish and jellyfish: in n base lines a digit lies in n crossing lines, and leaves the rest of those. */
public final class Fish extends SubsetRung implements Scan {
    public Fish(Technique technique, int size) {
        super(technique, size);
    }

    @Override
    public @Nullable Deduction scan(LogicBoard board, Predicate<Deduction> accept) {
        Deduction found = scanLines(board, Geometry.COLUMNS, Geometry.ROWS, accept);
        return found != null ? found : scanLines(board, Geometry.ROWS, Geometry.COLUMNS, accept);
    }

    private @Nullable Deduction scanLines(LogicBoard board, int bases, int covers, Predicate<Deduction> accept) {
        int digits = 0;
        for (int digit = 0; digit < 9; digit++) {
            digits |= board.timesPlaced(digit) <= 9 - 2 * size && hasFish(board, bases, digit) ? 1 << digit : 0;
        }
        return digits == 0 ? null : offerInOrder(board, bases, covers, digits, accept);
    }

    /** Whether the digit has a fish that does not merely confirm what is known. */
    private boolean hasFish(LogicBoard board, int bases, int digit) {
        sets.amongLines(board, bases, digit);
        while (sets.next()) {
            for (int others = Bits.ALL & ~sets.indexes(); others != 0; others = Bits.rest(others)) {
                if ((board.places(bases + Bits.first(others), digit) & sets.union()) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The scale goes by lines first, and then by digit. */
    private @Nullable Deduction offerInOrder(
            LogicBoard board, int bases, int covers, int digits, Predicate<Deduction> accept) {
        for (int lines : Bits.subsets(size)) {
            for (int left = digits; left != 0; left = Bits.rest(left)) {
                Deduction found = fish(board, Bits.first(left), bases, lines, covers);
                if (found != null && accept.test(found)) {
                    return found;
                }
            }
        }
        return null;
    }

    private @Nullable Deduction fish(LogicBoard board, int digit, int bases, int lines, int covers) {
        int crossing = 0;
        for (int left = lines; left != 0; left = Bits.rest(left)) {
            int places = board.places(bases + Bits.first(left), digit);
            crossing |= Bits.count(places) < 2 ? Bits.ALL : places;
        }
        if (Bits.count(crossing) != size) {
            return null;
        }
        for (int left = crossing; left != 0; left = Bits.rest(left)) {
            removals.fromHouse(board, covers + Bits.first(left), ~lines, 1 << digit);
        }
        return removals.isEmpty() ? null : deduction(digit, bases, lines, covers, crossing);
    }

    private Deduction deduction(int digit, int bases, int lines, int covers, int crossing) {
        int[] constraints = Bits.members(lines);
        for (int i = 0; i < size; i++) {
            constraints[i] = Geometry.constraint(bases + constraints[i], digit);
        }
        return Deduction.removing(technique, technique.baseRating(), removals.take(), step -> {
                    for (int line : Bits.members(lines)) {
                        int base = bases + line;
                        step.houses(base)
                                .mark(
                                        1 << digit,
                                        Geometry.cellsAt(base, step.board().places(base, digit)));
                    }
                    for (int line : Bits.members(crossing)) {
                        step.houses(covers + line);
                    }
                    step.say("In " + Words.lines(bases, lines) + ", " + Words.digit(digit) + " can only go in "
                            + Words.lines(covers, crossing) + ", which rules it out of the rest of those "
                            + Words.house(covers).kind() + "s.");
                })
                .given(Subsets.premises(constraints));
    }
}
