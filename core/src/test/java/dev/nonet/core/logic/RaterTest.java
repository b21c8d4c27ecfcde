package dev.nonet.core.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.core.Grid;
import dev.nonet.core.PencilMarks;
import dev.nonet.testkit.RandomPuzzles;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaterTest {
    private static final Solved HARD = Solved.of(Solved.RATED_10_5);
    private static final RandomPuzzles PUZZLES = new RandomPuzzles(6);
    private static final List<Solved> RANDOM =
            Stream.generate(PUZZLES::minimal).limit(60).map(Solved::of).toList();

    private final Rater rater = new Rater();

    @Test
    void ratesNestedChains() {
        assertThat(HARD.ratedBy(rater)).isEqualTo(new Rating(105, 12, 12, "Nested simple chains", false));
    }

    @Test
    void aFullGridNeedsNoStep() {
        assertThat(rater.rate(HARD.solution(), HARD.solution())).isEqualTo(new Rating(0, 0, 0, "None", false));
        assertThat(new LogicalSolver().next(Position.of(HARD.solution()), HARD.solution()))
                .isEmpty();
    }

    @Test
    void givensWrittenAsPencilMarksRateTheSame() {
        for (Solved random : RANDOM) {
            assertThat(rater.rate(PencilMarks.of(random.puzzle()::allows), random.solution()))
                    .isEqualTo(random.ratedBy(rater));
        }
    }

    @Test
    void theRatingIsThatOfTheExplainedSteps() {
        for (Solved random : RANDOM) {
            var steps = random.steps();
            int er = 0;
            int ep = 0;
            for (var step : steps) {
                er = Math.max(er, step.rating());
                ep = ep == 0 && !step.placements().isEmpty() ? er : ep;
            }
            assertThat(random.ratedBy(rater))
                    .extracting(Rating::er, Rating::ep, Rating::ed)
                    .containsExactly(er, ep, steps.get(0).rating());
        }
    }

    @Test
    void pastTheBudgetTheRatingIsALowerBoundThatRisesWithTheBudget() {
        for (Solved solved : Stream.concat(RANDOM.stream(), Stream.of(HARD)).toList()) {
            Rating exact = solved.ratedBy(rater);
            int before = 0;
            for (long budget = 1; budget < 20_000_000; budget *= 5) {
                Rating bound = solved.ratedBy(new Rater(budget));
                if (!bound.lowerBound()) {
                    assertThat(bound).isEqualTo(exact);
                    assertThat(budget).isGreaterThan(1);
                    break;
                }
                assertThat(bound.er()).isBetween(before, exact.er());
                assertThat(bound.ep()).isBetween(bound.ed(), exact.ep());
                assertThat(bound.ed()).isBetween(10, exact.ed());
                before = bound.er();
            }
        }
    }

    @Test
    void whereTheBudgetRunsOutDoesNotDependOnEarlierPuzzles() {
        for (long budget = 100_000; budget < 10_000_000; budget *= 2) {
            Rater used = new Rater(budget);
            Rating first = HARD.ratedBy(used);
            assertThat(HARD.ratedBy(used)).isEqualTo(first);
            RANDOM.forEach(random -> random.ratedBy(used));
            assertThat(HARD.ratedBy(used)).isEqualTo(first);
        }
    }

    @Test
    void aCeilingPassesExactlyThePuzzlesAtOrBelowIt() {
        for (Solved random : RANDOM) {
            Rating exact = random.ratedBy(rater);
            for (int ceiling : new int[] {14, 24, 49, exact.er() - 1, exact.er(), 200}) {
                assertThat(rater.rateUpTo(random.puzzle(), random.solution(), ceiling))
                        .isEqualTo(Optional.of(exact).filter(rating -> rating.er() <= ceiling));
            }
        }
    }

    @Test
    void anInterruptEndsTheWork() throws Exception {
        CountDownLatch started = new CountDownLatch(1);
        CompletableFuture<Boolean> stillInterrupted = new CompletableFuture<>();
        Thread thread = new Thread(() -> {
            try {
                started.countDown();
                while (!stillInterrupted.isDone()) {
                    HARD.ratedBy(rater);
                }
            } catch (CancellationException e) {
                stillInterrupted.complete(Thread.currentThread().isInterrupted());
            }
        });
        thread.setDaemon(true);
        thread.start();
        started.await();

        thread.interrupt();

        assertThat(stillInterrupted.get(30, TimeUnit.SECONDS)).isTrue();
        assertThat(RANDOM.get(0).ratedBy(rater)).isEqualTo(RANDOM.get(0).ratedBy(new Rater()));
    }

    @Test
    void refusesAWrongSolutionAndAnEmptyBudget() {
        for (Grid wrong :
                List.of(RANDOM.get(0).solution(), Grid.EMPTY, HARD.solution().with(1, 8))) {
            assertThatIllegalArgumentException().isThrownBy(() -> rater.rate(HARD.puzzle(), wrong));
        }
        assertThatIllegalArgumentException().isThrownBy(() -> new Rater(0));
    }

    @ParameterizedTest
    @CsvSource({"0,easy", "14,easy", "15,medium", "24,medium", "25,hard", "49,hard", "50,diabolical", "119,diabolical"})
    void levelsFollowEr(int er, String level) {
        assertThat(Level.of(er)).hasToString(level);
    }
}
