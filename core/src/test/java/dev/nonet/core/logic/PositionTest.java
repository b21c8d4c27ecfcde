package dev.nonet.core.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.logic.step.Candidate;
import dev.nonet.core.logic.step.House;
import dev.nonet.core.logic.step.Step;
import dev.nonet.testkit.RandomPuzzles;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PositionTest {
    private final RandomPuzzles puzzles = new RandomPuzzles(7);

    @Test
    void anEmptyCellHasTheDigitsThatNoPeerHolds() {
        for (int i = 0; i < 50; i++) {
            Grid grid = Grid.parse(puzzles.damaged(puzzles.withClues(30)));
            Position position = Position.of(grid);
            assertThat(position.grid()).isEqualTo(grid);
            assertThat(position.emptyCells()).isEqualTo(81 - grid.clues());
            for (int cell = 0; cell < 81; cell++) {
                assertThat(position.candidates(cell)).isEqualTo(candidates(grid, cell));
            }
        }
    }

    @Test
    void aRoundHoldsEachSingleOnceEvenInAWrongPosition() {
        for (int i = 0; i < 100; i++) {
            Position position = Position.of(Grid.parse(puzzles.damaged(puzzles.withClues(25 + i / 2))));
            List<Step> round = position.singles();

            assertThat(round.stream().flatMap(step -> step.placements().stream()))
                    .containsExactlyInAnyOrderElementsOf(singles(position));
            Position after = position;
            for (Step step : round) {
                after = after.apply(step);
            }
            assertThat(after.grid().clashes()).isEqualTo(position.grid().clashes());
        }
    }

    @Test
    void movesMakeNewPositions() {
        Position empty = Position.of(Grid.EMPTY);
        Position moved = empty.place(new Candidate(0, 5)).remove(new Candidate(80, 1));

        assertThat(empty.candidates(1)).hasSize(9);
        assertThat(moved.candidates(1)).containsExactly(1, 2, 3, 4, 6, 7, 8, 9);
        assertThat(moved.candidates(80)).containsExactly(2, 3, 4, 5, 6, 7, 8, 9);
        assertThat(Position.of(moved.toPencilMarks()))
                .isEqualTo(moved)
                .hasSameHashCodeAs(moved)
                .isNotEqualTo(empty);
        assertThatIllegalArgumentException().isThrownBy(() -> moved.place(new Candidate(0, 6)));
    }

    private static List<Integer> candidates(Grid grid, int cell) {
        return IntStream.rangeClosed(1, 9)
                .filter(digit -> grid.digit(cell) == 0
                        && IntStream.range(0, 81)
                                .noneMatch(peer -> Cells.arePeers(cell, peer) && grid.digit(peer) == digit))
                .boxed()
                .toList();
    }

    private static Set<Candidate> singles(Position position) {
        Set<Candidate> singles = new HashSet<>();
        for (int index = 0; index < 81; index++) {
            if (position.candidates(index).size() == 1) {
                singles.add(new Candidate(index, position.candidates(index).get(0)));
            }
            int digit = index % 9 + 1;
            for (House.Kind kind : House.Kind.values()) {
                List<Candidate> places = new House(kind, index / 9)
                        .cells().stream()
                                .map(cell -> new Candidate(cell, digit))
                                .filter(position::has)
                                .toList();
                singles.addAll(places.size() == 1 ? places : List.of());
            }
        }
        return singles;
    }
}
