package dev.nonet.core.internal.pattern;

import dev.nonet.core.internal.board.Removals;
import dev.nonet.core.internal.board.Rung;
import dev.nonet.core.logic.step.Technique;

/** A technique that looks for {@link Subsets} of one size. */
abstract class SubsetRung implements Rung {
    final Technique technique;
    final int size;
    final Subsets sets;
    final Removals removals = new Removals();

    SubsetRung(Technique technique, int size) {
        this.technique = technique;
        this.size = size;
        sets = new Subsets(size);
    }

    @Override
    public Technique easiest() {
        return technique;
    }
}
