package dev.nonet.core.logic.chain;

import dev.nonet.core.logic.board.Board;
import dev.nonet.core.logic.board.Deduction;
import dev.nonet.core.logic.board.Effort;
import dev.nonet.core.logic.board.Geometry;
import dev.nonet.core.logic.step.Technique;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cycles and single forcing chains, on a board that stays fixed. From each assumption one breadth-first search runs
 * through the {@link LinkGraph}, and stops at the depth where no proof could still be chosen.
 */
final class SimpleChains {
    private static final int CYCLE = 0;
    private static final int CHAIN = 1;

    /** For each sweep, for cycles and chains, and for each complexity: the rank of the first such proof. */
    private static final long[][][] RANKS = new long[Sweep.values().length][2][];

    static {
        for (Sweep sweep : Sweep.values()) {
            RANKS[sweep.ordinal()][CYCLE] = ranks(sweep, sweep.cycle);
            RANKS[sweep.ordinal()][CHAIN] = ranks(sweep, sweep.chain);
        }
    }

    private final Effort effort;
    private final LinkGraph graph = new LinkGraph();
    private final CycleRemovals cycleRemovals = new CycleRemovals();
    private final BestProofOfEach<Path> each = new BestProofOfEach<>();

    private final int[] queue = new int[Nodes.COUNT];
    private final int[] parents = new int[Nodes.COUNT];
    private final int[] path = new int[Nodes.COUNT + 2];
    private final long[] seen = new long[Nodes.SET_WORDS];
    private final long[] harmless = new long[Nodes.SET_WORDS];

    private Board board = new Board();
    private Sweep sweep = Sweep.MIXED;
    private Choice<Path> choice = each;
    private int cyclesFound;

    SimpleChains(Effort effort) {
        this.effort = effort;
    }

    private static long[] ranks(Sweep sweep, Technique technique) {
        long[] ranks = new long[Nodes.COUNT + 3];
        for (int complexity = 0; complexity < ranks.length; complexity++) {
            ranks[complexity] =
                    Ranks.ratingPart(technique.baseRating(), complexity) + Ranks.of(complexity, sweep.tieKey(), 0);
        }
        return ranks;
    }

    /** The step that the scale prescribes. {@code truth} is the set of the nodes that hold in the solution. */
    @Nullable
    Deduction best(Board searched, long[] truth) {
        BestProof<Path> best = new BestProof<>(truth);
        board = searched;
        search(best);
        return best.deduction();
    }

    /** Everything that an outer chain can use. */
    List<Insight> all(Board searched) {
        board = searched;
        if (!anyChain()) {
            return List.of();
        }
        each.start(board);
        search(each);
        return each.insights(found -> found.footprint(board));
    }

    /**
     * Whatever any simple chain removes, a mixed chain from "it is true" removes too. And if a node does not lead to its
     * own opposite, then neither does any node that it leads to.
     */
    private boolean anyChain() {
        turnTo(Sweep.MIXED);
        Arrays.fill(harmless, 0);
        for (int i = 0; i < graph.candidates(); i++) {
            int assumption = Nodes.isTrue(graph.candidate(i));
            if (Nodes.contains(harmless, assumption)) {
                continue;
            }
            int end = begin(assumption);
            for (int next = 0; next < end; next++) {
                if (Nodes.affirms(queue[next]) && excludes(queue[next], assumption)) {
                    return true;
                }
                Nodes.add(harmless, queue[next]);
                end = expand(queue[next], end);
            }
            effort.spend(end + 2);
        }
        return false;
    }

    private void search(Choice<Path> kept) {
        choice = kept;
        for (Sweep next : Sweep.values()) {
            if (RANKS[next.ordinal()][CYCLE][4] < choice.bar()) {
                turnTo(next);
                for (int i = 0; i < graph.candidates(); i++) {
                    searchFrom(Nodes.isTrue(graph.candidate(i)));
                    searchFrom(Nodes.isFalse(graph.candidate(i)));
                }
            }
        }
    }

    private void turnTo(Sweep next) {
        sweep = next;
        graph.build(board, sweep);
        effort.spend(2 * graph.candidates());
    }

    /** Each pass takes the nodes at one depth; the assumption is at depth 1. */
    private void searchFrom(int assumption) {
        int opposite = Nodes.opposite(assumption);
        boolean cycles = Nodes.affirms(assumption) && graph.start(opposite) < graph.end(opposite);
        boolean chain = sweep != Sweep.Y && choice.allows(opposite);
        if (graph.start(assumption) == graph.end(assumption) || !(cycles || chain)) {
            return;
        }
        long[][] ranks = RANKS[sweep.ordinal()];
        cyclesFound = 0;
        int end = begin(assumption);
        for (int next = 0, depth = 1; next < end; depth++) {
            cycles = cycles && ranks[CYCLE][depth + 1] < choice.bar();
            chain = chain && ranks[CHAIN][depth + 1] < choice.bar(opposite);
            for (int endOfDepth = end; next < endOfDepth && (cycles || chain); next++) {
                int node = queue[next];
                if (cycles && depth > 1 && Nodes.affirms(node)) {
                    closeCycles(assumption, node, depth);
                }
                if (chain && leadsTo(node, opposite)) {
                    chain = false;
                    offerChain(assumption, node, depth);
                }
                end = expand(node, end);
            }
            if (!cycles && !chain) {
                break;
            }
        }
        effort.spend(end + 2);
    }

    private int begin(int assumption) {
        Arrays.fill(seen, 0);
        Nodes.add(seen, assumption);
        queue[0] = assumption;
        return 1;
    }

    private int expand(int node, int queued) {
        int end = queued;
        for (int link = graph.start(node), last = graph.end(node); link < last; link++) {
            int target = graph.target(link);
            if (!Nodes.contains(seen, target)) {
                Nodes.add(seen, target);
                parents[target] = node;
                queue[end++] = target;
            }
        }
        return end;
    }

    private boolean leadsTo(int node, int target) {
        if (Nodes.affirms(node) == Nodes.affirms(target)) {
            return false;
        } else if (Nodes.affirms(node)) {
            return excludes(node, target);
        }
        for (int link = graph.start(node); link < graph.end(node); link++) {
            if (graph.target(link) == target) {
                return true;
            }
        }
        return false;
    }

    /** Whether the two nodes' candidates have a weak link. The X sweep never leaves its digit. */
    private static boolean excludes(int node, int other) {
        return Nodes.digit(node) == Nodes.digit(other)
                ? Geometry.sees(Nodes.cell(node), Nodes.cell(other))
                : Nodes.cell(node) == Nodes.cell(other);
    }

    private void offerChain(int assumption, int last, int depth) {
        int conclusion = Nodes.opposite(assumption);
        long rank = RANKS[sweep.ordinal()][CHAIN][depth + 1]
                + discovery(assumption, Nodes.affirms(assumption) ? 0xFFE : 0xFFF);
        if (rank < choice.bar(conclusion)) {
            trace(last, depth);
            path[depth] = conclusion;
            choice.offer(rank, new Path(sweep, Arrays.copyOf(path, depth + 1), conclusion));
        }
    }

    /** A cycle closes through any false node that leads to the assumption, unless it is on the way here already. */
    private void closeCycles(int assumption, int last, int depth) {
        int opposite = Nodes.opposite(assumption);
        boolean near = false;
        for (int link = graph.start(opposite); link < graph.end(opposite); link++) {
            near |= excludes(last, graph.target(link));
        }
        for (int link = graph.start(last); near && link < graph.end(last); link++) {
            int closing = graph.target(link);
            if (leadsTo(closing, assumption) && !isOnWay(closing, last, depth)) {
                trace(last, depth);
                path[depth] = closing;
                path[depth + 1] = assumption;
                offerCycle(assumption, depth + 1);
            }
        }
    }

    private void offerCycle(int assumption, int length) {
        effort.spend(length + 4);
        int[] removed = cycleRemovals.of(board, path, length);
        if (removed.length > 0) {
            long rank = RANKS[sweep.ordinal()][CYCLE][length] + discovery(assumption, cyclesFound++);
            choice.offer(rank, new Path(sweep, Arrays.copyOf(path, length + 1), Nodes.isFalse(removed[0])), removed);
        }
    }

    /** For each candidate the scale meets its cycles, then the chain from "true", then the chain from "false". */
    private static int discovery(int assumption, int turn) {
        return Nodes.candidate(assumption) << 12 | turn;
    }

    private boolean isOnWay(int node, int last, int depth) {
        for (int at = last, left = depth; left > 1; left--) {
            at = parents[at];
            if (at == node) {
                return true;
            }
        }
        return false;
    }

    private void trace(int last, int depth) {
        path[depth - 1] = last;
        for (int i = depth - 1; i > 0; i--) {
            path[i - 1] = parents[path[i]];
        }
    }
}
