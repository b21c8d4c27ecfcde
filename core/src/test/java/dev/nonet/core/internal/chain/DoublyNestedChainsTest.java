package dev.nonet.core.internal.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Grid;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.WorkBudget;
import dev.nonet.core.logic.step.Step;
import dev.nonet.core.logic.step.Technique;
import dev.nonet.core.search.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A puzzle that needs this rung takes minutes, so its parts are shown on easier ones. */
class DoublyNestedChainsTest {
    private static final WorkBudget UNLIMITED = new WorkBudget(Long.MAX_VALUE);

    @Test
    void theRungProvesWhatDynamicChainsProveAtItsOwnRating() {
        Grid puzzle = Grid.parse("2.....6.8...4.832...76.....9......83....6.5...3...2.....1...84.6...4....7....9.3.");
        LogicBoard board = LogicBoard.of(puzzle);
        Chains chains = new Chains(UNLIMITED);
        chains.start(Solver.scalar().solve(puzzle).solution().orElseThrow());

        Step dynamic = chains.forcing(Technique.DYNAMIC_CHAINS).find(board).explain(board);
        Step nested = chains.forcing(Technique.DOUBLY_NESTED_CHAINS).find(board).explain(board);

        assertThat(nested.technique()).isEqualTo(Technique.DOUBLY_NESTED_CHAINS);
        assertThat(nested.rating()).isEqualTo(dynamic.rating() + 25);
        assertThat(nested.proof()).isEqualTo(dynamic.proof());
    }

    @Test
    void itsInnerTechniqueFindsWhatTheInnerTechniqueOfTheRungBelowCannot() {
        Grid puzzle = Grid.parse("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..41.....7..7...3..");
        Grid solution = Solver.scalar().solve(puzzle).solution().orElseThrow();
        LogicBoard board = LogicBoard.of(puzzle);
        Nesting.Finds finds = new Nesting(UNLIMITED).on(new short[81], board.emptyCells());

        List<InnerFind> dynamic = finds.of(InnerTechnique.DYNAMIC_CHAINS, () -> board);
        List<InnerFind> nested = finds.of(InnerTechnique.NESTED_CHAINS, () -> board);

        assertThat(nested).hasSizeGreaterThan(dynamic.size());
        List<Step> steps = nested.stream()
                .map(innerFind -> innerFind.deduction().explain(board))
                .toList();
        assertThat(steps.stream().flatMap(step -> step.eliminations().stream()))
                .noneMatch(removed -> solution.digit(removed.cell()) == removed.digit());
        assertThat(steps.stream().flatMap(step -> step.proof().stream()))
                .anyMatch(line -> line.startsWith("    Suppose"));
    }
}
