package dev.nonet.store.select;

import dev.nonet.analysis.Canonical;
import dev.nonet.analysis.VerdictFields;
import dev.nonet.formats.results.ResultColumns;
import dev.nonet.messaging.packed.ChunkReader;
import dev.nonet.store.chunks.StoredResults;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Applies a selection to results, step by step. Filters cost nothing until rows are asked for; the other steps work at once. */
public final class Selector {
    /** Up to so many first rows are found with a heap, and more by sorting. */
    private static final int MOST_BY_HEAP = 100_000;

    /** Finds the results that {@code in} and {@code not_in} name. They are not closed here. */
    public interface Others {
        StoredResults named(String parameter, String name) throws IOException;
    }

    private final StoredResults results;
    private final Selection selection;
    private final Path scratch;
    private final List<Selected.Step> steps = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private Rows rows = Rows.ALL;

    private Selector(StoredResults results, Selection selection, Path scratch) {
        this.results = results;
        this.selection = selection;
        this.scratch = scratch;
    }

    /** Large steps keep files in {@code scratch} while they work. */
    public static Selected select(StoredResults results, Selection selection, Others others, Path scratch)
            throws IOException {
        ResultColumns columns = selection.columnsOf(results.shape());
        Selector selector = new Selector(results, selection, scratch);
        if (results.shape().hasVariants()
                && columns.names().contains("puzzle")
                && !columns.names().contains("rules")) {
            selector.notes.add("without the column rules, variants lose their rules, regions and cages");
        }
        selector.filter(false);
        selector.compareWith(others);
        selector.findCopies();
        selector.filter(true);
        if (selection.sample().isPresent()) {
            selector.keep("not in the sample", Sample.draw(results, selector.rows, selection, selector.notes::add));
        }
        Optional<Split> split = Optional.empty();
        if (selection.split().isPresent()) {
            split = Optional.of(
                    new Split(results, selector.rows, selection, Sameness.between(selection.by(), results), scratch));
        }
        if (selection.limit().filter(limit -> limit < results.records()).isPresent()) {
            selector.keep("past the limit", selector.first(selection.limit().orElseThrow()));
        }
        Selected selected =
                new Selected(results, columns, selection.order(), selector.steps, split, selector.notes, scratch);
        return selection.part().isEmpty() ? selected : selected.part(selection.part());
    }

    /** The index is tested after copies are found, so that a range of it is a slice of the selection without it. */
    private void filter(boolean byIndex) {
        for (Filter filter : selection.filters()) {
            if (filter.field().equals(VerdictFields.INDEX) == byIndex) {
                keep(filter.parameter() + " is not " + filter.value(), rows.and(filter.passing()));
            }
        }
    }

    private void compareWith(Others others) throws IOException {
        if (!selection.in().isEmpty()) {
            RowSet held = new RowSet(results);
            for (String name : selection.in()) {
                addShared(others.named("in", name), held);
            }
            keep("not in " + String.join(" or ", selection.in()), held);
        }
        for (String name : selection.notIn()) {
            RowSet held = new RowSet(results);
            addShared(others.named("not_in", name), held);
            keep("also in " + name, rows.without(held));
        }
    }

    private void addShared(StoredResults other, RowSet shared) throws IOException {
        try (CopyGroups copies = new CopyGroups(
                results, rows, Optional.of(other), Sameness.between(selection.by(), results, other), scratch)) {
            copies.forEach((index, isOwn, group) -> {
                if (isOwn && group.other() > 0) {
                    shared.add(index);
                }
            });
        }
    }

    private void findCopies() throws IOException {
        // A first copy that fails another filter must not take the sound ones with it.
        Rows passing = rows;
        if (selection.repeats().isPresent()) {
            keepCopies(selection.repeats().get(), Sameness.PUZZLE, passing);
        }
        if (selection.duplicates().isPresent()) {
            keepCopies(selection.duplicates().get(), samenessOfDuplicates(), passing);
        }
    }

    private Sameness samenessOfDuplicates() {
        // Beside in or not_in, by=puzzle has always been about those alone.
        boolean aboutOthers = selection.by().equals(Optional.of(Sameness.PUZZLE))
                && !(selection.in().isEmpty() && selection.notIn().isEmpty());
        if (selection.by().isEmpty()) {
            Fields.require(
                    Canonical.FORM,
                    results.shape(),
                    "this collection",
                    "duplicates",
                    selection.duplicates().orElseThrow().toString());
        }
        return Sameness.between(aboutOthers ? Optional.empty() : selection.by(), results);
    }

    private void keepCopies(Selection.Copies which, Sameness by, Rows passing) throws IOException {
        RowSet found = new RowSet(results);
        try (CopyGroups copies = new CopyGroups(
                results, which == Selection.Copies.SKIP ? passing : Rows.ALL, Optional.empty(), by, scratch)) {
            copies.forEach((index, isOwn, group) -> {
                if (which == Selection.Copies.ALL ? group.own() > 1 : index > group.first()) {
                    found.add(index);
                }
            });
        }
        switch (which) {
            case SKIP -> keep("a copy of an earlier record, by " + by, rows.without(found));
            case LATER -> keep("no copy of an earlier record, by " + by, rows.and(found));
            case ALL -> keep("without a copy, by " + by, rows.and(found));
        }
    }

    private Rows first(long count) throws IOException {
        Order order = selection.order();
        RowSet first = new RowSet(results);
        long[] left = {count};
        LongConsumer take = index -> {
            if (left[0]-- > 0) {
                first.add(index);
            }
        };
        if (count <= MOST_BY_HEAP) {
            FirstRows.find(results, rows, order, order.keyAt(""), (int) count).forEach(key -> take.accept(key.index()));
        } else if (order.equals(Order.INPUT)) {
            new Strata("", results.shape()).forEach(results, rows, (index, value) -> take.accept(index));
        } else {
            RowSorter.sort(
                    results,
                    this::keysOf,
                    order,
                    scratch,
                    row -> take.accept(row.key().index()));
        }
        return first;
    }

    private List<RowSorter.Row> keysOf(ChunkReader chunk) throws IOException {
        return rows.slotsIn(chunk).stream()
                .mapToObj(selection.order().keysIn(chunk))
                .map(key -> new RowSorter.Row(key, new byte[0]))
                .toList();
    }

    private void keep(String reason, Rows kept) {
        rows = kept;
        steps.add(new Selected.Step(reason, kept));
    }
}
