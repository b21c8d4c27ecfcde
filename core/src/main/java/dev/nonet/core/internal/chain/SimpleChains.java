package dev.nonet.core.internal.chain;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.SearchedDigits;
import dev.nonet.core.internal.board.WorkBudget;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cycles and single forcing chains, on a board that stays fixed.
 *
 * <p>The scale searches from every candidate. Here a {@link Flood} goes first, and an exact {@link Walk} is made only
 * where it shows that one could succeed, shortest first:
 *
 * <ul>
 *   <li>a chain from "true" starts at a refuted candidate;
 *   <li>a chain from "false" starts at a strong link of one;
 *   <li>whatever a cycle of n nodes removes is refuted within n + 2, and leads round the cycle in both directions.
 * </ul>
 */
final class SimpleChains {
    private static final int SHORTEST = 4;
    private static final int WORK_TO_START_WALK = 2;
    private static final int WORK_TO_CHECK_CYCLE = 4;

    /** For each candidate the scale meets its cycles, then the chain from "true", then the chain from "false". */
    private static final int TURN_OF_CHAIN = 0xFFE;

    private final WorkBudget work;
    private final LinkGraph graph = new LinkGraph();
    private final Flood flood = new Flood(graph);
    private final Walk walk = new Walk(graph);
    private final CycleRemovals cycleRemovals = new CycleRemovals();
    private final BestProofOfEach<Path> each = new BestProofOfEach<>();

    private final SearchedDigits withoutXChains = new SearchedDigits();

    private final int[] refuted = new int[Geometry.CANDIDATES];
    private final int[] path = new int[Nodes.COUNT + 2];
    private final long[] soughtChains = new long[Nodes.SET_WORDS];
    private final long[] soughtCycles = new long[Nodes.SET_WORDS];

    private LogicBoard board = new LogicBoard();
    private ChainFamily family = ChainFamily.MIXED;
    private Choice<Path> choice = each;
    private int[] withoutYCycles = {};
    private int refutedCount;

    /** Whether a cycle may pass through a cell of two candidates, as a Y-cycle must. */
    private boolean contestedInPairs;

    private int cyclesFound;

    SimpleChains(WorkBudget work) {
        this.work = work;
    }

    void forget() {
        withoutXChains.forget();
        withoutYCycles = new int[0];
    }

    /** The step that the scale prescribes. {@code truth} is the set of the nodes that hold in the solution. */
    @Nullable
    Deduction best(LogicBoard searched, long[] truth) {
        BestProof<Path> best = new BestProof<>(truth);
        board = searched;
        choice = best;
        flood.choose(board, truth);
        int digits = withoutXChains.changed(board);
        search(ChainFamily.X, digits);
        if (best.bar() == Ranks.WORST) {
            withoutXChains.remember(board, digits);
        }
        seekNewYCycles();
        search(ChainFamily.MIXED, Bits.ALL);
        return best.deduction();
    }

    /** Y-cycles run through cells of two candidates alone, so while those stay as they were, none is new. */
    private void seekNewYCycles() {
        int[] pairs = new int[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            pairs[cell] = board.digits(cell) * Bits.oneIfPair(board.digits(cell));
        }
        if (!Arrays.equals(pairs, withoutYCycles)) {
            search(ChainFamily.Y, Bits.ALL);
            withoutYCycles = choice.bar() == Ranks.WORST ? pairs : withoutYCycles;
        }
    }

    /** Everything that an outer chain can use. */
    List<InnerFind> all(LogicBoard searched) {
        board = searched;
        choice = each;
        each.start(board);
        flood.choose(board, Nodes.all());
        // The mixed family has every link of the other two, which can therefore find only where it does.
        search(ChainFamily.MIXED, Bits.ALL);
        if (refutedCount > 0) {
            boolean anyCycle = contestedInPairs;
            int digits = 0;
            for (int i = 0; i < refutedCount; i++) {
                digits |= 1 << Geometry.digitOf(refuted[i]);
            }
            flood.choose(refuted, refutedCount);
            search(ChainFamily.X, digits);
            if (anyCycle) {
                search(ChainFamily.Y, Bits.ALL);
            }
        }
        return each.innerFinds(found -> found.footprint(board));
    }

    /** Seeks what removes the candidates that the flood has chosen, with strong links in houses of these digits alone. */
    private void search(ChainFamily next, int digits) {
        if (next.cycleRank(SHORTEST) >= choice.bar()) {
            return;
        }
        family = next;
        graph.build(board, family, digits);
        flood.start();
        work.spend(graph.relayLinks());
        refutedCount = 0;
        contestedInPairs = false;
        Arrays.fill(soughtChains, 0);
        Arrays.fill(soughtCycles, 0);
        for (int length = SHORTEST; family.cycleRank(length - 2) < choice.bar() && flood.advance(); length += 2) {
            work.spend(flood.work());
            int before = refutedCount;
            refutedCount = flood.takeRefuted(refuted, before);
            for (int i = before;
                    i < refutedCount && family != ChainFamily.Y && family.chainRank(length) < choice.bar();
                    i++) {
                seekChainsAround(refuted[i]);
            }
            if (refutedCount > 0) {
                seekCycles(length - 2);
            }
        }
    }

    private void seekChainsAround(int candidate) {
        int node = Nodes.isFalse(candidate);
        graph.addStart(candidate);
        seekChain(Nodes.opposite(node));
        for (int link = graph.start(node); link < graph.end(node); link++) {
            int conclusion = graph.target(link);
            if (choice.allows(conclusion) && !Nodes.contains(soughtChains, conclusion)) {
                Nodes.add(soughtChains, conclusion);
                seekChain(Nodes.opposite(conclusion));
            }
        }
    }

    private void seekChain(int assumption) {
        int conclusion = Nodes.opposite(assumption);
        int discovery = discovery(assumption, TURN_OF_CHAIN + (conclusion & 1));
        long bar = choice.bar(conclusion);
        walk.start(assumption);
        walk.aimAt(conclusion);
        while (family.chainRank(walk.depth() + 3) + discovery < bar && walk.deepen() && walk.deepen()) {
            int last = walk.nextGoal(walk.firstAtDepth());
            if (last < walk.end()) {
                int length = walk.depth() + 1;
                walk.trace(last, path);
                path[length - 1] = conclusion;
                choice.offer(
                        family.chainRank(length) + discovery,
                        new Path(family, Arrays.copyOf(path, length), conclusion));
                break;
            }
        }
        work.spend(walk.end() + WORK_TO_START_WALK);
    }

    /** Searches from the nodes that the flood has only now shown to be on a cycle, perhaps, of this length or more. */
    private void seekCycles(int length) {
        long rank = family.cycleRank(length);
        for (int i = 0; i < graph.relays(); i++) {
            int assumption = Nodes.isTrue(graph.relay(i));
            if (rank + discovery(assumption, 0) >= choice.bar()) {
                return;
            }
            if (!Nodes.contains(soughtCycles, assumption) && flood.isContested(Nodes.candidate(assumption))) {
                Nodes.add(soughtCycles, assumption);
                contestedInPairs |= Bits.count(board.digits(Nodes.cell(assumption))) == 2;
                seekCyclesFrom(assumption);
            }
        }
    }

    private void seekCyclesFrom(int assumption) {
        int opposite = Nodes.opposite(assumption);
        cyclesFound = 0;
        walk.start(assumption);
        for (int link = graph.start(opposite); link < graph.end(opposite); link++) {
            walk.aimAt(Nodes.opposite(graph.target(link)));
        }
        while (family.cycleRank(walk.depth() + 3) + discovery(assumption, 0) < choice.bar()
                && walk.deepen()
                && walk.deepen()) {
            for (int last = walk.nextGoal(walk.firstAtDepth()); last < walk.end(); last = walk.nextGoal(last + 1)) {
                walk.trace(last, path);
                closeCycles(walk.depth());
            }
        }
        work.spend(walk.end() + WORK_TO_START_WALK);
    }

    /** The path closes through any false node that leads to the assumption, unless that is on the path already. */
    private void closeCycles(int depth) {
        int last = path[depth - 1];
        for (int link = graph.start(last); link < graph.end(last); link++) {
            int closing = graph.target(link);
            if (leadsTo(closing, path[0]) && !isOnPath(closing, depth)) {
                path[depth] = closing;
                path[depth + 1] = path[0];
                offerCycle(depth + 1);
            }
        }
    }

    private void offerCycle(int length) {
        work.spend(length + WORK_TO_CHECK_CYCLE);
        int[] removed = cycleRemovals.of(board, path, length);
        if (removed.length > 0) {
            long rank = family.cycleRank(length) + discovery(path[0], cyclesFound++);
            choice.offer(rank, new Path(family, Arrays.copyOf(path, length + 1), Nodes.isFalse(removed[0])), removed);
        }
    }

    private boolean leadsTo(int node, int target) {
        int link = graph.start(node);
        while (link < graph.end(node) && graph.target(link) != target) {
            link++;
        }
        return link < graph.end(node);
    }

    private boolean isOnPath(int node, int length) {
        int at = length - 1;
        while (at >= 0 && path[at] != node) {
            at--;
        }
        return at >= 0;
    }

    /** The order in which the scale meets proofs: {@code | candidate | turn: 12 bits |}. */
    private static int discovery(int assumption, int turn) {
        return Nodes.candidate(assumption) << 12 | turn;
    }
}
