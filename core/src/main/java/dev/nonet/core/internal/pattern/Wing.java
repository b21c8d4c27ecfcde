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
import org.jspecify.annotations.Nullable;

/** XY-wing and XYZ-wing: a pivot {x,y} or {x,y,z} sees pincers {x,z} and {y,z}, so one of them all is z. */
public final class Wing implements Rung {
    private final Technique technique;
    private final int pivotSize;
    private final int[] pincers = new int[Geometry.PEERS_EACH];
    private final Removals removals = new Removals();

    public Wing(Technique technique, int pivotSize) {
        this.technique = technique;
        this.pivotSize = pivotSize;
    }

    @Override
    public Technique easiest() {
        return technique;
    }

    @Override
    public @Nullable Deduction find(LogicBoard board) {
        for (int pivot = 0; pivot < Cells.COUNT; pivot++) {
            int count = Bits.count(board.digits(pivot)) == pivotSize ? findPincers(board, pivot) : 0;
            for (int i = 0; i < count; i++) {
                for (int j = i + 1; j < count; j++) {
                    Deduction found = wing(board, pivot, pincers[i], pincers[j]);
                    if (found != null) {
                        return found;
                    }
                }
            }
        }
        return null;
    }

    private int findPincers(LogicBoard board, int pivot) {
        int count = 0;
        for (int peer : Geometry.peers(pivot)) {
            int digits = board.digits(peer);
            if (Bits.count(digits) == 2 && Bits.count(digits | board.digits(pivot)) == 3) {
                pincers[count++] = peer;
            }
        }
        return count;
    }

    private @Nullable Deduction wing(LogicBoard board, int pivot, int one, int other) {
        int z = board.digits(one) & board.digits(other);
        int xy = board.digits(one) ^ board.digits(other);
        if (!Bits.isSingle(z) || board.digits(pivot) != (pivotSize == 2 ? xy : xy | z)) {
            return null;
        }
        int[] holders = pivotSize == 2 ? new int[] {one, other} : new int[] {pivot, one, other};
        removals.fromCommonPeers(board, Bits.first(z), holders);
        if (removals.isEmpty()) {
            return null;
        }
        return Deduction.removing(technique, technique.baseRating(), removals.take(), step -> {
            step.mark(Bits.ALL, pivot, one, other)
                    .say(Cells.name(pivot) + " is "
                            + Words.anyDigit(step.board().digits(pivot)) + ".");
            tellPincer(step, one, z);
            tellPincer(step, other, z);
            step.say("In every case " + Words.anyCell(holders) + " is " + Words.digits(z) + ", and no cell that sees "
                    + (pivotSize == 2 ? "both" : "all three") + " can be.");
        });
    }

    private static void tellPincer(StepBuilder step, int pincer, int z) {
        step.say("If it is " + Words.digits(step.board().digits(pincer) & ~z) + ", then " + Cells.name(pincer) + " is "
                + Words.digits(z) + ".");
    }
}
