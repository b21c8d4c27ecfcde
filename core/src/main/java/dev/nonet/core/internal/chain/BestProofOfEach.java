package dev.nonet.core.internal.chain;

import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The choice inside an outer chain: for every candidate that can be removed, the best proof of that. A proof that a
 * candidate is true removes the others of its cell. Reusable.
 */
final class BestProofOfEach<P extends Proof> implements Choice<P> {
    private final long[] ranks = new long[Geometry.CANDIDATES];
    private final List<@Nullable P> proofs = new ArrayList<>(Collections.nCopies(Geometry.CANDIDATES, null));
    private LogicBoard board = new LogicBoard();
    private boolean any = true;

    void start(LogicBoard searched) {
        board = searched;
        if (any) {
            Arrays.fill(ranks, Ranks.WORST);
        }
        any = false;
    }

    @Override
    public boolean allows(int node) {
        return true;
    }

    @Override
    public long bar() {
        return Ranks.WORST;
    }

    @Override
    public long bar(int node) {
        long bar = 0;
        for (int left = digitsRemovedBy(node); left != 0; left = Bits.rest(left)) {
            bar = Math.max(bar, ranks[Geometry.candidate(Nodes.cell(node), Bits.first(left))]);
        }
        return bar;
    }

    @Override
    public void offer(long rank, P proof) {
        int node = proof.conclusion();
        for (int left = digitsRemovedBy(node); left != 0; left = Bits.rest(left)) {
            keep(rank, proof, Geometry.candidate(Nodes.cell(node), Bits.first(left)));
        }
    }

    @Override
    public void offer(long rank, P proof, int[] removed) {
        for (int candidate : removed) {
            keep(rank, proof, candidate);
        }
    }

    /** The proofs that were kept, best first, each with the candidates for which it is the best. */
    List<InnerFind> innerFinds(Function<P, Footprint> footprint) {
        Map<Long, List<Integer>> byRank = new TreeMap<>();
        for (int candidate = 0; candidate < ranks.length && any; candidate++) {
            if (ranks[candidate] != Ranks.WORST) {
                byRank.computeIfAbsent(ranks[candidate], unused -> new ArrayList<>())
                        .add(candidate);
            }
        }
        List<InnerFind> innerFinds = new ArrayList<>(byRank.size());
        for (List<Integer> candidates : byRank.values()) {
            int[] removed = new int[candidates.size()];
            Arrays.setAll(removed, candidates::get);
            P proof = Objects.requireNonNull(proofs.get(removed[0]));
            innerFinds.add(footprint.apply(proof).toInnerFind(proof, removed));
        }
        return innerFinds;
    }

    private int digitsRemovedBy(int node) {
        int own = 1 << Nodes.digit(node);
        return Nodes.affirms(node) ? board.digits(Nodes.cell(node)) & ~own : own;
    }

    private void keep(long rank, P proof, int candidate) {
        if (rank < ranks[candidate]) {
            ranks[candidate] = rank;
            proofs.set(candidate, proof);
            any = true;
        }
    }
}
