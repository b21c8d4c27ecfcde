package dev.nonet.core.internal.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Cells;
import dev.nonet.core.PencilMarks;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.logic.step.Candidate;
import dev.nonet.core.logic.step.Step;
import dev.nonet.core.logic.step.Technique;
import java.util.List;
import org.junit.jupiter.api.Test;

class DirectLockedCandidatesTest {
    /** On the ladder a hidden single or direct pointing always comes first, so the rung is asked alone here. */
    @Test
    void directClaimingPlacesTheDigitInAParallelLine() {
        List<String> fives = List.of("55.......", "5.5.5....", "........5");
        LogicBoard board = LogicBoard.of(PencilMarks.of((cell, digit) ->
                digit != 5 || Cells.row(cell) > 2 || fives.get(Cells.row(cell)).charAt(Cells.column(cell)) == '5'));

        Step step = new DirectLockedCandidates().find(board).explain(board);

        assertThat(step.technique()).isEqualTo(Technique.DIRECT_CLAIMING);
        assertThat(step.rating()).isEqualTo(19);
        assertThat(step.placements()).containsExactly(new Candidate(Cells.at(1, 4), 5));
        assertThat(step.eliminations()).isEmpty();
        assertThat(step.explanation())
                .isEqualTo("In row 1, 5 can only go in r1c1 or r1c2, which rules it out of the rest of box 1."
                        + " That leaves r2c5 as its only place in row 2. So r2c5 is 5.");
    }
}
