package dev.nonet.core.logic;

import dev.nonet.core.internal.board.Rung;
import dev.nonet.core.internal.board.WorkBudget;
import dev.nonet.core.internal.chain.Chains;
import dev.nonet.core.internal.links.StrongLinks;
import dev.nonet.core.internal.pattern.AlignedExclusion;
import dev.nonet.core.internal.pattern.BivalueGrave;
import dev.nonet.core.internal.pattern.DirectHiddenSet;
import dev.nonet.core.internal.pattern.DirectLockedCandidates;
import dev.nonet.core.internal.pattern.Fish;
import dev.nonet.core.internal.pattern.FullHouse;
import dev.nonet.core.internal.pattern.HiddenSet;
import dev.nonet.core.internal.pattern.HiddenSingle;
import dev.nonet.core.internal.pattern.LockedCandidates;
import dev.nonet.core.internal.pattern.NakedSet;
import dev.nonet.core.internal.pattern.NakedSingle;
import dev.nonet.core.internal.pattern.UniqueLoop;
import dev.nonet.core.internal.pattern.Wing;
import dev.nonet.core.internal.wing.LargeWings;
import dev.nonet.core.internal.wing.WingSize;
import dev.nonet.core.logic.step.Technique;
import java.util.ArrayList;
import java.util.List;

/** The one list of the rungs, in the order in which the scales try them. */
final class Rungs {
    private Rungs() {}

    static Rung[] of(Scale scale, WorkBudget work, Chains chains) {
        boolean is118 = scale == Scale.EXPLAINER_1_18;
        List<Rung> rungs = new ArrayList<>();
        rungs.add(new FullHouse());
        rungs.add(new HiddenSingle());
        rungs.add(new DirectLockedCandidates());
        rungs.add(new DirectHiddenSet(Technique.DIRECT_HIDDEN_PAIR, 2));
        rungs.add(new NakedSingle());
        rungs.add(new DirectHiddenSet(Technique.DIRECT_HIDDEN_TRIPLE, 3));
        rungs.add(new LockedCandidates());
        rungs.add(new NakedSet(Technique.NAKED_PAIR, 2));
        rungs.add(new Fish(Technique.X_WING, 2));
        rungs.add(new HiddenSet(Technique.HIDDEN_PAIR, 2));
        rungs.add(new NakedSet(Technique.NAKED_TRIPLE, 3));
        rungs.add(new Fish(Technique.SWORDFISH, 3));
        rungs.add(new HiddenSet(Technique.HIDDEN_TRIPLE, 3));
        if (is118) {
            rungs.add(StrongLinks.two());
        }
        rungs.add(new Wing(Technique.XY_WING, 2));
        rungs.add(new Wing(Technique.XYZ_WING, 3));
        rungs.add(new UniqueLoop(work));
        rungs.add(new NakedSet(Technique.NAKED_QUAD, 4));
        rungs.add(new Fish(Technique.JELLYFISH, 4));
        rungs.add(new HiddenSet(Technique.HIDDEN_QUAD, 4));
        if (is118) {
            rungs.add(StrongLinks.three());
            rungs.add(new LargeWings(WingSize.FOUR));
        }
        rungs.add(new BivalueGrave());
        if (is118) {
            rungs.add(StrongLinks.four());
            rungs.add(new LargeWings(WingSize.FIVE));
        }
        rungs.add(new AlignedExclusion(Technique.ALIGNED_PAIR_EXCLUSION, 2));
        if (is118) {
            rungs.add(new LargeWings(WingSize.SIX));
        }
        rungs.add(chains.simple());
        if (is118) {
            rungs.add(new LargeWings(WingSize.SEVEN));
        }
        rungs.add(new AlignedExclusion(Technique.ALIGNED_TRIPLE_EXCLUSION, 3));
        rungs.add(chains.forcing(Technique.NISHIO));
        rungs.add(chains.forcing(Technique.MULTIPLE_CHAINS));
        rungs.add(chains.forcing(Technique.DYNAMIC_CHAINS));
        rungs.add(chains.forcing(Technique.DYNAMIC_CHAINS_WITH_PATTERNS));
        rungs.add(chains.forcing(Technique.NESTED_SIMPLE_CHAINS));
        rungs.add(chains.forcing(Technique.NESTED_MULTIPLE_CHAINS));
        rungs.add(chains.forcing(Technique.NESTED_DYNAMIC_CHAINS));
        rungs.add(chains.forcing(Technique.DOUBLY_NESTED_CHAINS));
        return rungs.toArray(new Rung[0]);
    }
}
