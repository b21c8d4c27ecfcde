package dev.nonet.core.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.Status;
import dev.nonet.core.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class VerdictBatchTest {

    @Test
    void theSolutionAsTextIsTheSolution() {
        VerdictBatch verdicts =
                Solver.scalar().solve(SearchSamples.batchOf(List.of(Grid.EMPTY, Grid.EMPTY.with(40, 5))));
        byte[] text = new byte[1 + Cells.COUNT];
        verdicts.writeSolutionText(1, text, 1);
        assertThat(verdicts.solution(1)).contains(Grid.parse(new String(text, 1, Cells.COUNT, ISO_8859_1)));
    }

    @Test
    void failedWorkGivesUpAllButTheGaps() {
        PuzzleBatch two = SearchSamples.batchOf(List.of(Grid.EMPTY));
        two.addGap();
        assertThat(SearchSamples.listOf(VerdictBatch.givenUp(two)))
                .extracting(Verdict::status)
                .containsExactly(Status.GAVE_UP, Status.UNREADABLE);
    }
}
