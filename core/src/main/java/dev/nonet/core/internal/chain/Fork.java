package dev.nonet.core.internal.chain;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.StepBuilder;
import dev.nonet.core.internal.board.Words;
import dev.nonet.core.internal.board.WorkBudget;
import dev.nonet.core.logic.step.Technique;
import java.util.Arrays;

/**
 * A proof with branches. It holds no trail: to be told, it follows its assumptions once more.
 *
 * @param origin the assumed node of a contradiction, the candidate of a double, or the constraint of a cell or house
 */
record Fork(Reach reach, Kind kind, int origin, int conclusion, int complexity) implements Proof {
    /** The forms of proof, each with the key that breaks ties between them. */
    enum Kind {
        /** A candidate's being true and its being false both lead to the conclusion. */
        DOUBLE(1),
        /** Each candidate of a cell leads to the conclusion. */
        CELL(5),
        /** Each place of a digit in a house leads to the conclusion. */
        HOUSE(6),
        /** The opposite of the conclusion leads to some node and to that node's opposite. */
        CONTRADICTION(7);

        final int tieKey;

        Kind(int tieKey) {
            this.tieKey = tieKey;
        }

        /** Writes the node that each branch assumes, and returns how many branches there are. */
        int assumptions(LogicBoard board, int origin, int[] assumed) {
            if (this == CELL || this == HOUSE) {
                int count = 0;
                for (int left = board.open(origin); left != 0; left = Bits.rest(left)) {
                    assumed[count++] = Nodes.isTrue(Geometry.member(origin, Bits.first(left)));
                }
                return count;
            }
            assumed[0] = this == DOUBLE ? Nodes.isTrue(origin) : origin;
            assumed[1] = this == DOUBLE ? Nodes.isFalse(origin) : origin;
            return 2;
        }
    }

    @Override
    public Technique technique() {
        return reach.technique();
    }

    @Override
    public void tell(StepBuilder step) {
        WorkBudget unlimited = new WorkBudget(Long.MAX_VALUE);
        Propagation propagation = new Propagation(unlimited, new Nesting(unlimited));
        propagation.start(step.board(), reach);
        Trail trail = new Trail();
        if (kind == Kind.CONTRADICTION) {
            propagation.follow(origin, complexity, trail);
            int last = trail.count() - 1;
            int node = trail.node(last);
            new BranchExplainer(step, trail).tell(trail.entry(Nodes.opposite(node)), last);
            step.say("If " + Nodes.words(origin) + ", it follows both that " + Nodes.words(node | 1)
                    + " and that it is not.");
            return;
        }
        int[] assumed = new int[9];
        int branches = kind.assumptions(step.board(), origin, assumed);
        for (int assumption : Arrays.copyOf(assumed, branches)) {
            propagation.follow(assumption, complexity, trail);
            new BranchExplainer(step, trail).tell(trail.entry(conclusion));
        }
        step.say(cases(step) + ", it follows that " + Nodes.words(conclusion) + ".");
    }

    private String cases(StepBuilder step) {
        if (kind == Kind.DOUBLE) {
            return "Whether or not " + Words.fact(origin, true);
        } else if (kind == Kind.CELL) {
            return "Whether " + Cells.name(origin) + " is "
                    + Words.anyDigit(step.board().digits(origin));
        }
        int house = Geometry.houseOf(origin);
        step.houses(house);
        return "Whether the " + Words.digit(Geometry.digitOf(Geometry.member(origin, 0))) + " of " + Words.house(house)
                + " is in "
                + Words.anyCell(Geometry.cellsAt(house, step.board().open(origin)));
    }
}
