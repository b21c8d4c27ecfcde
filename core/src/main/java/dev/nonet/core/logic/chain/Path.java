package dev.nonet.core.logic.chain;

import dev.nonet.core.logic.board.Board;
import dev.nonet.core.logic.board.Story;
import dev.nonet.core.logic.step.Technique;

/** A simple chain, from its assumption to its end: the opposite of the assumption or, in a cycle, the same node. */
final class Path implements Proof {
    private final Sweep sweep;
    private final int[] nodes;
    private final int conclusion;

    Path(Sweep sweep, int[] nodes, int conclusion) {
        this.sweep = sweep;
        this.nodes = nodes;
        this.conclusion = conclusion;
    }

    private boolean isCycle() {
        return nodes[0] == nodes[nodes.length - 1];
    }

    @Override
    public Technique technique() {
        return isCycle() ? sweep.cycle : sweep.chain;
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
    Footprint footprint(Board board) {
        Footprint footprint = new Footprint();
        footprint.addNode(nodes[0]);
        for (int i = 1; i < nodes.length; i++) {
            footprint.addNode(nodes[i]);
            if (Nodes.affirms(nodes[i]) || isCycle()) {
                footprint.addConstraint(sweep.constraintBetween(board, nodes[i - 1], nodes[i]));
            }
        }
        return footprint;
    }

    @Override
    public void tell(Story story) {
        Trail trail = new Trail();
        trail.start(nodes[0]);
        for (int i = 1; i < nodes.length; i++) {
            int cause =
                    Nodes.affirms(nodes[i]) ? sweep.constraintBetween(story.board(), nodes[i - 1], nodes[i]) : i - 1;
            trail.add(nodes[i], cause, i + 1, i + 1);
        }
        new Narrator(story, trail).tell(nodes.length - 1);
        if (isCycle()) {
            story.say("If " + Nodes.words(nodes[0])
                            + ", a chain runs round and back to that; if not, the same chain runs" + " backwards.")
                    .say("Either way, every second candidate on it is true, and a candidate that sees both a digit"
                            + " placed one way and the same digit placed the other way is false.");
        } else {
            story.say("If " + Nodes.words(nodes[0]) + ", a chain leads to the opposite.");
        }
    }
}
