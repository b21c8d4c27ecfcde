package dev.nonet.core.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.logic.step.Candidate;
import dev.nonet.core.logic.step.Link;
import dev.nonet.core.logic.step.Step;
import dev.nonet.core.logic.step.Technique;

/** What must hold of every step, checked without any of the solver's own code. */
final class StepChecks {
    private StepChecks() {}

    static void check(Position before, Step step, Grid solution) {
        String where = step.explanation() + " in " + before;
        assertThat(step.placements().isEmpty())
                .as(where)
                .isNotEqualTo(step.eliminations().isEmpty());
        assertThat(step.rating())
                .as(where)
                .isGreaterThanOrEqualTo(step.technique().baseRating());
        String conclusion = step.explanation().substring(step.explanation().lastIndexOf("So "));
        for (Candidate placed : step.placements()) {
            assertThat(solution.digit(placed.cell())).as(where).isEqualTo(placed.digit());
            assertThat(conclusion)
                    .as(where)
                    .isEqualTo("So " + Cells.name(placed.cell()) + " is " + placed.digit() + ".");
        }
        for (Candidate removed : step.eliminations()) {
            assertThat(solution.digit(removed.cell())).as(where).isNotEqualTo(removed.digit());
            assertThat(conclusion).as(where).contains(Cells.name(removed.cell()));
        }
        assertThat(step.eliminations()).as(where).doesNotHaveDuplicates().allMatch(before::has);
        assertThat(step.placements()).as(where).allMatch(before::has);
        assertThat(step.candidates()).as(where).isNotEmpty().allMatch(before::has);
        assertThat(step.links().isEmpty()).as(where).isEqualTo(step.proof().isEmpty());
        assertThat(step.links()).as(where).allMatch(link -> isDrawable(link, before, step.technique()));
    }

    /** Only an inner technique can lead from one false candidate to another, or link candidates that are no rivals. */
    private static boolean isDrawable(Link link, Position position, Technique technique) {
        Candidate from = link.from();
        Candidate to = link.to();
        boolean rivals = from.digit() == to.digit() ? Cells.arePeers(from.cell(), to.cell()) : from.cell() == to.cell();
        boolean byInnerTechnique = !link.fromTrue()
                && !link.toTrue()
                && technique.baseRating() >= Technique.DYNAMIC_CHAINS_WITH_PATTERNS.baseRating();
        return position.has(from)
                && position.has(to)
                && (byInnerTechnique || (rivals && link.fromTrue() != link.toTrue()));
    }
}
