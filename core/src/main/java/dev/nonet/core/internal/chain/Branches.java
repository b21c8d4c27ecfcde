package dev.nonet.core.internal.chain;

import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.WorkBudget;
import java.util.ArrayList;
import java.util.List;

/** The branches of the proof under study, each a trail and an entry of it. Each trail of a board is made once. */
final class Branches {
    private static final short[] NONE_FOLLOWED = new short[Nodes.COUNT];

    private final WorkBudget work;
    private final Propagation propagation;
    private final List<Trail> pool = new ArrayList<>();

    /** For each assumption, its trail's place in the pool plus one; 0 if it has not been followed. */
    private final short[] followed = new short[Nodes.COUNT];

    private int trailsInUse;
    private LogicBoard board = new LogicBoard();

    private final int[] assumed = new int[9];
    private final Trail[] trails = new Trail[9];
    private final int[] ends = new int[9];
    private int count;

    private final int[] ancestors = new int[Trail.CAPACITY];
    private final long[] innerChains = new long[9 * Trail.CAPACITY];

    Branches(WorkBudget work, Nesting nesting) {
        this.work = work;
        propagation = new Propagation(work, nesting);
    }

    void start(LogicBoard searched, Reach reach) {
        board = searched;
        propagation.start(searched, reach);
        System.arraycopy(NONE_FOLLOWED, 0, followed, 0, followed.length);
        trailsInUse = 0;
    }

    /** Turns to another proof, and returns how many branches it has. */
    int select(Fork.Kind kind, int origin) {
        count = kind.assumptions(board, origin, assumed);
        return count;
    }

    int assumption(int branch) {
        return assumed[branch];
    }

    /** The branch's trail, complete for nodes that cost less than the limit. Limits on one board never rise. */
    Trail follow(int branch, int costLimit) {
        trails[branch] = trail(assumed[branch], costLimit);
        return trails[branch];
    }

    /** As {@link #follow}, for an assumption that need not be a branch. */
    Trail trail(int assumption, int costLimit) {
        if (followed[assumption] == 0) {
            if (trailsInUse == pool.size()) {
                pool.add(new Trail());
            }
            propagation.follow(assumption, costLimit, pool.get(trailsInUse));
            followed[assumption] = (short) ++trailsInUse;
        }
        return pool.get(followed[assumption] - 1);
    }

    /** Ends every branch, all of which have been followed and have reached it, at this node. */
    void endAt(int node) {
        for (int branch = 0; branch < count; branch++) {
            ends[branch] = trails[branch].entry(node);
        }
    }

    /** Ends the two branches at the two sides of the first one's contradiction, the true side first. */
    void endAtContradiction() {
        Trail trail = trails[0];
        int last = trail.count() - 1;
        int own = Nodes.affirms(trail.node(last)) ? 0 : 1;
        trails[1] = trail;
        ends[own] = last;
        ends[1 - own] = trail.entry(Nodes.opposite(trail.node(last)));
    }

    /** When the first branch came to its end. */
    int firstEnd() {
        return ends[0];
    }

    /** The proof's complexity; or, if that exceeds {@code enough}, some number that does too. */
    int complexity(int enough) {
        int sizes = 0;
        int allInner = 0;
        int mostInner = 0;
        for (int branch = 0; branch < count; branch++) {
            int size = trails[branch].size(ends[branch]);
            int inner = trails[branch].cost(ends[branch]) - size;
            sizes += size;
            allInner += inner;
            mostInner = Math.max(mostInner, inner);
        }
        return sizes + (mostInner == allInner || sizes + mostInner > enough ? mostInner : distinctInnerComplexity());
    }

    private int distinctInnerComplexity() {
        int total = 0;
        int distinct = 0;
        for (int branch = 0; branch < count; branch++) {
            Trail trail = trails[branch];
            int length = trail.ancestry(board, ends[branch], ancestors);
            work.spend(length);
            for (int i = 0; i < length; i++) {
                if (trail.isByInnerFind(ancestors[i])) {
                    InnerFind innerFind = trail.innerFind(ancestors[i]);
                    innerChains[distinct] = innerFind.identity();
                    int first = 0;
                    while (innerChains[first] != innerFind.identity()) {
                        first++;
                    }
                    if (first == distinct) {
                        total += innerFind.complexity();
                        distinct++;
                    }
                }
            }
        }
        return total;
    }

    /** The footprint of a proof that was found on the present board. */
    Footprint footprint(Fork fork) {
        for (int branch = select(fork.kind(), fork.origin()) - 1; branch >= 0; branch--) {
            follow(branch, Integer.MAX_VALUE);
        }
        Footprint footprint = new Footprint();
        if (fork.kind() == Fork.Kind.CONTRADICTION) {
            endAtContradiction();
        } else {
            endAt(fork.conclusion());
        }
        if (fork.kind() == Fork.Kind.CELL || fork.kind() == Fork.Kind.HOUSE) {
            footprint.addConstraint(fork.origin());
        }
        for (int branch = 0; branch < count; branch++) {
            Trail trail = trails[branch];
            int length = trail.ancestry(board, ends[branch], ancestors);
            work.spend(2 * length);
            for (int i = 0; i < length; i++) {
                footprint.addNode(trail.node(ancestors[i]));
                if (ancestors[i] > 0 && Nodes.affirms(trail.node(ancestors[i]))) {
                    footprint.addConstraint(trail.cause(ancestors[i]));
                }
            }
        }
        return footprint;
    }
}
