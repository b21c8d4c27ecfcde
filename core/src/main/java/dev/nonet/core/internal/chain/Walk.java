package dev.nonet.core.internal.chain;

/**
 * A breadth-first search of a {@link LinkGraph}, one depth at a time, in which a node keeps the parent that reached it
 * first. The nodes reached are entries of a queue. Reusable.
 */
final class Walk {
    private final LinkGraph graph;
    private final int[] nodes = new int[Nodes.COUNT + 1];
    private final int[] parents = new int[Nodes.COUNT + 1];

    /** A node is seen, or a goal, if its mark is the number of the present walk. */
    private final long[] seen = new long[Nodes.COUNT];

    private final long[] goals = new long[Nodes.COUNT];
    private long walk;
    private int depth;
    private int first;
    private int end;

    Walk(LinkGraph graph) {
        this.graph = graph;
    }

    void start(int assumption) {
        seen[assumption] = ++walk;
        nodes[0] = assumption;
        depth = 1;
        first = 0;
        end = 1;
    }

    /** Makes a goal of each node that has a link to this one. If a leads to b, then not-b leads to not-a. */
    void aimAt(int node) {
        int opposite = Nodes.opposite(node);
        for (int link = graph.start(opposite); link < graph.end(opposite); link++) {
            goals[Nodes.opposite(graph.target(link))] = walk;
        }
    }

    /** Moves to the next depth, and returns false if there is no node there. */
    boolean deepen() {
        int queued = end;
        for (int entry = first; entry < end; entry++) {
            queued = expand(entry, queued);
        }
        first = end;
        end = queued;
        depth++;
        return first < end;
    }

    /** Writes every target and keeps only the new ones, since a branch here would often be mispredicted. */
    private int expand(int entry, int queued) {
        int[] links = graph.links();
        int next = queued;
        for (int link = graph.start(nodes[entry]), last = graph.end(nodes[entry]); link != last; link++) {
            int target = LinkGraph.targetOf(links[link]);
            nodes[next] = target;
            parents[next] = entry;
            next += (int) ((seen[target] - walk) >>> 63);
            seen[target] = walk;
        }
        return next;
    }

    /** The number of nodes from the assumption to those reached last, both included. */
    int depth() {
        return depth;
    }

    int firstAtDepth() {
        return first;
    }

    /** The number of entries so far. */
    int end() {
        return end;
    }

    /** The first goal from this entry on, or {@link #end}. */
    int nextGoal(int from) {
        int entry = from;
        while (entry < end && goals[nodes[entry]] != walk) {
            entry++;
        }
        return entry;
    }

    /** Writes the {@link #depth} nodes from the assumption to an entry of the present depth. */
    void trace(int entry, int[] path) {
        for (int i = depth - 1, at = entry; i >= 0; i--, at = parents[at]) {
            path[i] = nodes[at];
        }
    }
}
