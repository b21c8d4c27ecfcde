package dev.nonet.analysis;

import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.RecordBatch;
import java.util.ArrayList;
import java.util.List;

/** Cuts records into runs of like cost, so that a few hard variants are shared among threads and workers. */
public final class Portions {
    private Portions() {}

    /** The records from one slot up to another, which is left out, with all the own columns. */
    public static RecordBatch slice(RecordBatch records, int from, int to) {
        if (to - from == records.size()) {
            return records;
        }
        RecordBatch slice = new RecordBatch(to - from);
        records.fields().keySet().forEach(slice::field);
        for (int slot = from; slot < to; slot++) {
            slice.add(records, slot);
        }
        return slice;
    }

    /** Runs of at most this weight, in which a classic puzzle weighs 1. A heavier puzzle is a run by itself. */
    public static List<RecordBatch> of(RecordBatch records, int mostWeight) {
        if (!records.hasVariants()) {
            return List.of(records);
        }
        List<RecordBatch> portions = new ArrayList<>();
        int first = 0;
        long weight = 0;
        for (int slot = 0; slot < records.size(); slot++) {
            int own = records.variant(slot).map(VariantPuzzle::weight).orElse(1);
            if (slot > first && weight + own > mostWeight) {
                portions.add(slice(records, first, slot));
                first = slot;
                weight = 0;
            }
            weight += own;
        }
        portions.add(slice(records, first, records.size()));
        return portions;
    }
}
