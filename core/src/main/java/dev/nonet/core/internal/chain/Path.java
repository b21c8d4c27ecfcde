package dev.nonet.core.internal.chain;

import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.StepBuilder;
import dev.nonet.core.internal.board.Words;
import dev.nonet.core.logic.step.Technique;
import java.util.Arrays;

/** A simple chain, from its assumption to its end: the opposite of the assumption or, in a cycle, the same node. */
final class Path implements Proof {
    private final ChainFamily family;
    private final int[] nodes;
    private final int conclusion;

    Path(ChainFamily family, int[] nodes, int conclusion) {
        this.family = family;
        this.nodes = nodes;
        this.conclusion = conclusion;
    }

    private boolean isCycle() {
        return nodes[0] == nodes[nodes.length - 1];
    }

    @Override
    public Technique technique() {
        return isCycle() ? family.cycle : family.chain;
    }

    @Override
    public int complexity() {
        return isCycle() ? nodes.length - 1 : nodes.length;
    }

    @Override
    public int conclusion() {
        return conclusion;
    }

    /** A cycle is read both ways, and the scale then counts the constraints of its weak links too. */
    Footprint footprint(LogicBoard board) {
        Footprint footprint = new Footprint();
        footprint.addNode(nodes[0]);
        for (int i = 1; i < nodes.length; i++) {
            footprint.addNode(nodes[i]);
            if (Nodes.affirms(nodes[i]) || isCycle()) {
                footprint.addConstraint(family.constraintBetween(board, nodes[i - 1], nodes[i]));
            }
        }
        return footprint;
    }

    @Override
    public void tell(StepBuilder step) {
        explainBranch(step, nodes);
        if (!isCycle()) {
            step.say("If " + Nodes.words(nodes[0]) + ", a chain leads to the opposite.");
            return;
        }
        int[] backwards = new int[nodes.length - 1];
        Arrays.setAll(backwards, i -> Nodes.opposite(nodes[nodes.length - 1 - i]));
        explainBranch(step, backwards);
        step.say("A chain runs from " + Words.candidate(Nodes.candidate(nodes[0])) + " round and back to it, so either "
                        + placed(nodes) + ", or else " + placed(backwards) + ".")
                .say("A candidate that is ruled out in both cases is false.");
    }

    private void explainBranch(StepBuilder step, int[] chain) {
        Trail trail = new Trail();
        trail.start(chain[0]);
        for (int i = 1; i < chain.length; i++) {
            int cause =
                    Nodes.affirms(chain[i]) ? family.constraintBetween(step.board(), chain[i - 1], chain[i]) : i - 1;
            trail.add(chain[i], cause, i + 1, i + 1);
        }
        trail.finish();
        new BranchExplainer(step, trail).tell(chain.length - 1);
    }

    private static String placed(int[] chain) {
        return Words.list(Arrays.stream(chain).filter(Nodes::affirms).distinct().toArray(), Nodes::words, "and");
    }
}
