package dev.nonet.analysis.derive;

import dev.nonet.core.derive.Derivation;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.results.ResultColumns;
import dev.nonet.formats.write.RecordTable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a first reading of the parents tells: the children's columns, and the work ahead. */
public final class ParentSurvey {
    private final boolean keepsColumns;
    private final DerivePlanner planner;
    private final Set<String> ownColumns = new LinkedHashSet<>();
    private boolean hasNames;
    private boolean hasSolutions;
    private long parents;
    private double seconds;
    private long costliestParent;
    private double costliestSeconds;

    public ParentSurvey(Derivation derivation) {
        keepsColumns = RecordDeriver.keepsColumns(derivation);
        planner = new DerivePlanner(derivation);
    }

    public void add(RecordBatch batch) {
        if (keepsColumns) {
            ownColumns.addAll(batch.fields().keySet());
            hasNames |= batch.names().extent() > 0;
            hasSolutions |= batch.suppliedSolutions().extent() > 0;
        }
        for (int slot = 0; slot < batch.size(); slot++) {
            double own = planner.seconds(batch, slot);
            parents++;
            seconds += own;
            if (own > costliestSeconds) {
                costliestParent = parents;
                costliestSeconds = own;
            }
        }
    }

    public RecordTable table() {
        List<ResultColumns.Column> own = new ArrayList<>();
        own.add(new ResultColumns.Column(RecordDeriver.PARENT, ResultColumns.Type.INTEGER));
        for (String column : ownColumns) {
            own.add(new ResultColumns.Column(RecordDeriver.keptName(column), ResultColumns.Type.TEXT));
        }
        return new RecordTable(hasNames, hasSolutions, own);
    }

    public long parents() {
        return parents;
    }

    /** Those of the children: {@code parent}, and those that they keep. */
    public List<String> columns() {
        return Stream.concat(
                        Stream.of(RecordDeriver.PARENT), ownColumns.stream().map(RecordDeriver::keptName))
                .toList();
    }

    /** Whether any child will have a supplied solution. */
    public boolean hasSolutions() {
        return hasSolutions;
    }

    /** On one core. */
    public double seconds() {
        return seconds;
    }

    /** Names the parent that is most of the work, if one among several is. */
    public String noteOnCostliest() {
        return parents > 1 && costliestSeconds > seconds / 2 ? ", most of it for record " + costliestParent : "";
    }
}
