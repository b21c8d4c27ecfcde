package dev.nonet.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.Grid;
import dev.nonet.core.Verdict;
import dev.nonet.testkit.PublicData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class PublicVerdictsTest {
    @Test
    void everyReferenceVerdictIsMet() throws IOException {
        List<String> rows = Files.readAllLines(PublicData.path("verdicts.csv"));
        Solver solver = Solver.create();
        for (String row : rows.subList(1, rows.size())) {
            String[] fields = row.split(",", -1);
            Grid puzzle = Grid.parse(fields[0]);
            Verdict verdict = solver.solve(puzzle);
            assertThat(verdict.status()).as(row).hasToString(fields[1]);
            verdict.solution().ifPresent(grid -> assertThat(grid.solves(puzzle)).isTrue());
        }
    }
}
