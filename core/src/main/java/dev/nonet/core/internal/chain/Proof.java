package dev.nonet.core.internal.chain;

import dev.nonet.core.internal.board.StepBuilder;
import dev.nonet.core.logic.step.Technique;

/** An argument by chains. */
interface Proof {
    Technique technique();

    int complexity();

    /** The node that is proved, or a false one of those that are. */
    int conclusion();

    /** Puts the proof into words and links. It may be asked long after the search has moved on. */
    void tell(StepBuilder step);

    default int rating() {
        return technique().baseRating() + Ranks.lengthBonus(complexity());
    }
}
