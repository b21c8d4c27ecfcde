package dev.nonet.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.RecordBatch;
import org.junit.jupiter.api.Test;

class PortionsTest {
    private static final VariantPuzzle LARGE = VariantPuzzle.of(Rules.of(16), ".".repeat(256));

    @Test
    void eachRunIsAsLongAsItsWeightAllowsAndHasAllOwnColumns() {
        RecordBatch records = new RecordBatch(5);
        for (int line = 1; line <= 5; line++) {
            records.addVariant(line, LARGE);
        }
        records.field("author").set(0, "A");

        assertThat(Portions.of(records, 2 * LARGE.weight()))
                .allSatisfy(run -> assertThat(run.fields()).containsKey("author"))
                .extracting(run -> run.line(0))
                .containsExactly(1L, 3L, 5L);
        assertThat(Portions.of(records, LARGE.weight() - 1)).hasSize(5);
    }
}
