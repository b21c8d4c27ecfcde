package dev.nonet.core.internal.chain;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.SearchedDigits;
import dev.nonet.core.internal.board.WorkBudget;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Nishio, and multiple, dynamic and nested forcing chains: the search for each kind of {@link Fork}.
 *
 * <p>A rank holds the scale's order of discovery, so the search is free to take another. Contradictions come first,
 * because the best of them cuts short every trail after it.
 */
final class ForcingChains {
    private final WorkBudget work;
    private final Nesting nesting;
    private final Branches branches;
    private final Leads leads;
    private final BitSet compared = new BitSet(Geometry.CONSTRAINTS);
    private final BestProofOfEach<Fork> each = new BestProofOfEach<>();
    private final long[] shared = new long[Nodes.SET_WORDS];

    private final SearchedDigits withoutNishio = new SearchedDigits();

    private LogicBoard board = new LogicBoard();
    private Reach reach = Reach.STATIC;
    private Choice<Fork> choice = each;
    private long[] provable = Nodes.all();
    private int digits;

    ForcingChains(WorkBudget work) {
        this.work = work;
        nesting = new Nesting(work);
        branches = new Branches(work, nesting);
        leads = new Leads(work, branches);
    }

    void forget() {
        nesting.forget();
        withoutNishio.forget();
    }

    /** The step that the scale prescribes. {@code truth} is the set of the nodes that hold in the solution. */
    @Nullable
    Deduction best(LogicBoard searched, Reach searchedReach, long[] truth) {
        BestProof<Fork> best = new BestProof<>(truth);
        boolean nishio = searchedReach == Reach.ONE_DIGIT;
        digits = nishio ? withoutNishio.changed(searched) : Bits.ALL;
        search(searched, searchedReach, best, truth);
        Deduction found = best.deduction();
        if (nishio && found == null) {
            withoutNishio.remember(searched, digits);
        }
        return found;
    }

    /** Everything that an outer chain can use. */
    List<InnerFind> all(LogicBoard searched, Reach searchedReach) {
        each.start(searched);
        digits = Bits.ALL;
        search(searched, searchedReach, each, Nodes.all());
        return each.innerFinds(branches::footprint);
    }

    private void search(LogicBoard searched, Reach searchedReach, Choice<Fork> kept, long[] nodes) {
        board = searched;
        reach = searchedReach;
        choice = kept;
        provable = nodes;
        branches.start(board, reach);
        if (reach == Reach.STATIC) {
            followLeads();
            return;
        }
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (Bits.count(board.digits(cell)) >= 2) {
                seekContradictions(cell);
            }
        }
        for (int cell = 0; cell < Cells.COUNT && reach != Reach.ONE_DIGIT; cell++) {
            if (Bits.count(board.digits(cell)) >= 2) {
                seekAgreements(cell);
            }
        }
    }

    private void followLeads() {
        compared.clear();
        for (int lead = 0, count = leads.find(board, provable); lead < count; lead++) {
            int origin = leads.constraint(lead);
            long bar = choice.bar(Nodes.isFalse(leads.victim(lead)));
            if (leads.leastComplexity(lead) <= Ranks.complexity(bar) && !compared.get(origin)) {
                compared.set(origin);
                // On a fixed board, the scale starts only from cells of three or more candidates.
                if (Bits.count(board.digits(Geometry.cellOf(firstMember(origin)))) >= 3) {
                    compareMembers(origin);
                }
            }
        }
    }

    private void seekContradictions(int cell) {
        for (int left = board.digits(cell) & digits; left != 0; left = Bits.rest(left)) {
            int candidate = Geometry.candidate(cell, Bits.first(left));
            refute(Nodes.isTrue(candidate));
            refute(Nodes.isFalse(candidate));
        }
    }

    private void refute(int assumption) {
        int conclusion = Nodes.opposite(assumption);
        if (choice.allows(conclusion)) {
            branches.select(Fork.Kind.CONTRADICTION, assumption);
            if (branches.follow(0, Ranks.complexity(choice.bar())).contradicted()) {
                branches.endAtContradiction();
                offer(Fork.Kind.CONTRADICTION, assumption, conclusion, conclusion);
            }
        }
    }

    private void seekAgreements(int cell) {
        boolean doubles = Bits.count(board.digits(cell)) >= 3;
        for (int left = board.digits(cell); left != 0; left = Bits.rest(left)) {
            int candidate = Geometry.candidate(cell, Bits.first(left));
            if (doubles) {
                compare(Fork.Kind.DOUBLE, candidate, candidate);
            }
            for (int side = 1; side < Geometry.SIDES; side++) {
                if (firstMember(Geometry.constraintOn(candidate, side)) == candidate) {
                    compareMembers(Geometry.constraintOn(candidate, side));
                }
            }
        }
        compareMembers(cell);
    }

    private int firstMember(int constraint) {
        return Geometry.member(constraint, Bits.first(board.open(constraint)));
    }

    private void compareMembers(int constraint) {
        if (Geometry.isCell(constraint)) {
            compare(Fork.Kind.CELL, constraint, constraint);
        } else if (Bits.rest(board.open(constraint)) != 0) {
            compare(
                    Fork.Kind.HOUSE,
                    constraint,
                    Geometry.SIDES * firstMember(constraint) + Geometry.sideOf(constraint));
        }
    }

    /** Offers each node that all the branches reach. {@code turn} orders the origins of one kind. */
    private void compare(Fork.Kind kind, int origin, int turn) {
        int count = branches.select(kind, origin);
        System.arraycopy(provable, 0, shared, 0, shared.length);
        work.spend(count);
        // The branch that holds in the solution comes last: its trail serves no contradiction, and may be spared.
        int sound = 0;
        while (sound < count - 1 && !choice.allows(branches.assumption(sound))) {
            sound++;
        }
        for (int i = 1; i <= count; i++) {
            if (!keepShared(branches.follow((sound + i) % count, Ranks.complexity(choice.bar())))) {
                return;
            }
        }
        for (int word = 0; word < shared.length; word++) {
            for (long left = shared[word]; left != 0; left &= left - 1) {
                int node = word << 6 | Bits.firstOfWord(left);
                branches.endAt(node);
                // The order of discovery: | turn | 0 for a true node: 1 bit | entry in the first branch: 10 |
                offer(kind, origin, node, turn << 11 | (Nodes.affirms(node) ? 0 : 1 << 10) | branches.firstEnd());
            }
            work.spend(Long.bitCount(shared[word]));
        }
    }

    private boolean keepShared(Trail trail) {
        long[] reached = trail.reached();
        long any = 0;
        for (int word = 0; word < Nodes.SET_WORDS; word++) {
            shared[word] &= reached[word];
            any |= shared[word];
        }
        return any != 0;
    }

    private void offer(Fork.Kind kind, int origin, int conclusion, int discovery) {
        long bar = choice.bar(conclusion);
        int complexity = branches.complexity(Ranks.complexity(bar));
        long rank = Ranks.of(complexity, kind.tieKey, discovery);
        if (rank < bar) {
            choice.offer(rank, new Fork(reach, kind, origin, conclusion, complexity));
        }
    }
}
