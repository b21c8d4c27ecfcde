package dev.nonet.print.book;

import dev.nonet.analysis.NamedColumn;
import dev.nonet.core.Status;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.print.draw.Diagram;
import dev.nonet.print.pdf.PdfFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Collects results, and writes them as a PDF for a printer. The same results and options give the same bytes. Every
 * refusal is a {@link BookException}, and comes before the first byte. For one thread.
 */
public final class Book {
    /** The whole book is made in memory. */
    public static final int MOST_PUZZLES = 10_000;

    public static final int MOST_CHAPTERS = 500;

    private final BookOptions options;
    private final PageDesign design;
    private final Pagination pagination;
    private final List<BookPuzzle> puzzles = new ArrayList<>();
    private final Remarks unsound = new Remarks();
    private final Remarks repeats = new Remarks();
    private final Set<String> printed = new HashSet<>();
    private final Set<String> ownColumns = new LinkedHashSet<>();
    private final Set<NamedColumn> foundColumns = new LinkedHashSet<>();
    private int records;

    /** Refuses a page on which not even the smallest puzzle fits. */
    public Book(BookOptions options) {
        this.options = options;
        design = new PageDesign(options);
        pagination = Pagination.ofPuzzles(design.area(1), options.perPage);
        int side = Rules.MIN_SIDE;
        checkFits(Diagram.of(VariantPuzzle.of(Rules.of(side), ".".repeat(side * side))), "any puzzle");
    }

    /** Refuses a font file that cannot be used, which {@link #write} would do only after all the work. */
    public void checkFonts() throws IOException {
        openPdf().close();
    }

    /** Refuses a book of so many records, so that a caller who knows the number need do no work first. */
    public static void checkSize(long records) {
        if (records > MOST_PUZZLES) {
            throw new BookException("a book holds at most " + MOST_PUZZLES + " puzzles; select fewer");
        }
    }

    /** Refuses a puzzle whose cells would be too small. {@link #add} does too, but this needs no verdicts. */
    public void checkFits(RecordBatch batch) {
        for (int slot = 0; slot < batch.size(); slot++) {
            String place = place(batch, slot);
            Diagram.of(batch, slot).ifPresent(diagram -> checkFits(diagram, "the puzzle at " + place));
        }
    }

    public void add(JudgedBatch results) {
        add(results, IntStream.range(0, results.size()).toArray());
    }

    /** Adds the records in these slots, in this order. Puzzles that have no level yet are rated as far as it needs. */
    public void add(JudgedBatch results, int[] slots) {
        records += slots.length;
        checkSize(records);
        ownColumns.addAll(results.records().fields().keySet());
        for (int slot : slots) {
            if (results.status(slot) != Status.UNIQUE) {
                String detail = results.detail(slot);
                unsound.add(place(results.records(), slot) + " is " + results.status(slot)
                        + (detail.isEmpty() ? "" : " (" + Remarks.shortened(detail) + ")"));
            }
        }
        if (options.unsound || unsound.isEmpty()) {
            Map<NamedColumn, IntFunction<String>> columns = columnsOf(results);
            for (int slot : slots) {
                Diagram.of(results, slot).ifPresent(diagram -> add(diagram, results, slot, columns));
            }
        }
    }

    /** Names the records that are not {@code unique}, if {@link #write} would refuse the book for them. */
    public Optional<String> whyUnsound() {
        return options.unsound || unsound.isEmpty()
                ? Optional.empty()
                : Optional.of(unsound.count("record is", "records are") + " not unique: " + unsound);
    }

    /**
     * Writes the whole book. The stream stays open.
     *
     * @return what the user should be told, a sentence each: puzzles that are not unique or come twice, and text that is not printed
     * @throws IOException also for a font file that cannot be used
     */
    public List<String> write(OutputStream out) throws IOException {
        whyUnsound().ifPresent(reason -> {
            throw new BookException(reason);
        });
        if (puzzles.isEmpty()) {
            throw new BookException("there are no puzzles to print");
        }
        for (NamedColumn column : options.columns()) {
            if (!foundColumns.contains(column)) {
                throw new BookException("the results have no column '" + column.name() + "'"
                        + (ownColumns.isEmpty() ? "" : "; their own are " + String.join(", ", ownColumns)));
            }
        }
        List<Chapter> chapters = Chapter.of(puzzles, options);
        List<String> notes = new ArrayList<>();
        if (!unsound.isEmpty()) {
            notes.add(unsound.count("record is", "records are") + " not unique"
                    + (puzzles.size() < records ? ", and the unreadable are left out: " : ": ") + unsound);
        }
        if (!repeats.isEmpty()) {
            notes.add(repeats.count("puzzle is", "puzzles are") + " printed a second time: " + repeats);
        }
        try (PdfFile pdf = openPdf()) {
            TextFitter fitter = new TextFitter(pdf.typesetter());
            new PageOrder(options, design, fitter, chapters).addTo(pdf);
            notes.addAll(fitter.notes());
            pdf.write(options.title, options.author, out);
        }
        return notes;
    }

    public int size() {
        return puzzles.size();
    }

    private PdfFile openPdf() throws IOException {
        return new PdfFile(options.page.width(), options.page.height(), options.fonts);
    }

    private Map<NamedColumn, IntFunction<String>> columnsOf(JudgedBatch results) {
        Map<NamedColumn, IntFunction<String>> columns = new HashMap<>();
        for (NamedColumn column : new LinkedHashSet<>(options.columns())) {
            column.valuesIn(results).ifPresent(values -> columns.put(column, values));
        }
        foundColumns.addAll(columns.keySet());
        return columns;
    }

    private void add(Diagram diagram, JudgedBatch results, int slot, Map<NamedColumn, IntFunction<String>> columns) {
        checkFits(diagram.unsolved(), "the puzzle at " + place(results.records(), slot));
        Map<NamedColumn, String> values = new HashMap<>();
        columns.forEach((column, texts) -> values.put(column, texts.apply(slot).strip()));
        String name = options.names ? results.records().names().get(slot) : "";
        if (!printed.add(results.puzzleText(slot) + results.rulesText(slot))) {
            repeats.add(place(results.records(), slot));
        }
        puzzles.add(new BookPuzzle(diagram, results.status(slot), name, values));
    }

    private void checkFits(Diagram diagram, String which) {
        double needed = GridPlaces.widthFor(diagram, Pagination.LEAST_CELL.points());
        double given = Math.max(0, pagination.widestGrid(diagram));
        if (given < needed) {
            throw new BookException("a page of " + options.page + " is too small for " + which + ": with "
                    + pagination.fewest() + " a page, a grid is " + new Length(given) + " wide, and needs "
                    + new Length(needed));
        }
    }

    private static String place(RecordBatch batch, int slot) {
        String name = batch.names().get(slot);
        String file = new NamedColumn(NamedColumn.FILE)
                .in(batch)
                .map(files -> " of " + files.get(slot))
                .orElse("");
        return "line " + batch.line(slot) + file + (name.isEmpty() ? "" : " ('" + Remarks.shortened(name) + "')");
    }
}
