package dev.nonet.analysis;

import dev.nonet.core.Status;
import dev.nonet.core.logic.Level;
import dev.nonet.core.logic.Rater;
import dev.nonet.core.logic.Rating;
import dev.nonet.core.search.VerdictBatch;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.TextColumn;
import dev.nonet.formats.results.JudgedBatch;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/**
 * A column that a user names to group or order results by, in any letter case. The file's own column of that name comes
 * first, so that a table of results is not analysed again; then an analysis's, and then one that every record has.
 */
public record NamedColumn(String name) {
    @FunctionalInterface
    private interface Source {
        Object value(JudgedBatch results, int slot);
    }

    /** The column that names a record's file among several, and its name where the file has such a column itself. */
    public static final String FILE = "file";

    public static final String INPUT_FILE = "input_file";

    /** As {@code generate} writes it. */
    private static final NamedColumn STATED_LEVEL = new NamedColumn("difficulty");

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,30}(\\.\\d{1,30})?");
    private static final Map<String, Source> OF_EVERY_RECORD = new TreeMap<>(Map.<String, Source>of(
            "name", (results, slot) -> results.records().names().get(slot),
            "status", JudgedBatch::status,
            "clues", JudgedBatch::clues,
            "guesses", JudgedBatch::guesses,
            "size", JudgedBatch::side,
            "rules", NamedColumn::ruleNames));

    /** The refusal, with the columns that there are, if the results of a file with these of its own cannot have it. */
    public Optional<String> whyNotWith(Collection<String> ownColumns) {
        Set<String> known = new LinkedHashSet<>(ownColumns);
        known.addAll(OF_EVERY_RECORD.keySet());
        Analyses.ALL.fields().forEach(field -> known.add(field.name()));
        return known.stream().anyMatch(this::is)
                ? Optional.empty()
                : Optional.of("there is no column '" + name + "'; use any of " + String.join(", ", known));
    }

    /** Whether this is the column of that name. */
    public boolean is(String other) {
        return name.equalsIgnoreCase(other);
    }

    /** What must be run on these records before {@link #valuesIn} has each of the columns. */
    public static Analyses analysesFor(List<NamedColumn> columns, RecordBatch records) {
        return columns.stream()
                .filter(column -> column.in(records.fields()).isEmpty() && !column.is(ExplainerRating.LEVEL.name()))
                .map(column -> Analyses.filling(lowerCase(column.name)))
                .reduce(Analyses.NONE, Analyses::and);
    }

    /** The value of each slot, as a table shows it; nothing if the batch lacks the column. A level is rated on demand. */
    public Optional<IntFunction<String>> valuesIn(JudgedBatch results) {
        Source source = OF_EVERY_RECORD.get(lowerCase(name));
        return in(results.records())
                .or(() -> in(results.findings()))
                .<IntFunction<String>>map(texts -> texts::get)
                .or(() -> is(ExplainerRating.LEVEL.name()) ? Optional.of(levels(results)) : Optional.empty())
                .or(() -> Optional.ofNullable(source)
                        .map(found -> slot -> found.value(results, slot).toString()));
    }

    /**
     * The order that these values have by their meaning: as numbers if all are, or as an analysis lists them, such as
     * easy before hard. Nothing for other text. The empty value is not looked at, and cannot be compared.
     */
    public static Optional<Comparator<String>> orderOf(Collection<String> values) {
        List<String> present = new ArrayList<>(values);
        present.removeIf(String::isEmpty);
        if (present.stream().allMatch(NUMBER.asMatchPredicate())) {
            return Optional.of(Comparator.comparing(BigDecimal::new));
        }
        return Analyses.ALL.fields().stream()
                .map(Field::choices)
                .filter(choices -> present.stream().map(NamedColumn::lowerCase).allMatch(choices::contains))
                .findFirst()
                .map(choices -> Comparator.comparingInt(value -> choices.indexOf(lowerCase(value))));
    }

    /** The same order, with the empty value after all others. */
    public static Comparator<String> emptyLast(Comparator<String> order) {
        return Comparator.comparing(value -> value.isEmpty() ? null : value, Comparator.nullsLast(order));
    }

    /** The scale is for classic puzzles, so any other has the level that its file states, if any. */
    private static IntFunction<String> levels(JudgedBatch results) {
        Optional<TextColumn> stated = STATED_LEVEL.in(results.records().fields());
        IntFunction<String> rated = ratedLevels(results.verdicts());
        return slot -> results.records().variant(slot).isPresent()
                ? stated.map(texts -> texts.get(slot)).orElse("")
                : rated.apply(slot);
    }

    /** Rates only as far as the last level, which spares the chains that make a hard puzzle take minutes. */
    private static IntFunction<String> ratedLevels(VerdictBatch verdicts) {
        Rater rater = new Rater();
        return slot -> verdicts.status(slot) != Status.UNIQUE
                ? ""
                : rater.rateUpTo(
                                verdicts.puzzles().get(slot).orElseThrow(),
                                verdicts.solution(slot).orElseThrow(),
                                Level.DIABOLICAL.lowest() - 1)
                        .map(Rating::level)
                        .orElse(Level.DIABOLICAL)
                        .toString();
    }

    /** Among the records' own columns. The file that they were just read from goes before one that a table names. */
    public Optional<TextColumn> in(RecordBatch records) {
        return Optional.ofNullable(is(FILE) ? records.fields().get(INPUT_FILE) : null)
                .or(() -> in(records.fields()));
    }

    private Optional<TextColumn> in(Map<String, TextColumn> columns) {
        return Optional.ofNullable(columns.get(name))
                .or(() -> columns.keySet().stream().filter(this::is).findFirst().map(columns::get));
    }

    /** Without their regions and cages, which would make each puzzle a group of its own. */
    private static String ruleNames(JudgedBatch results, int slot) {
        return results.records()
                .variant(slot)
                .map(puzzle -> String.join(",", puzzle.rules().names()))
                .orElse("");
    }

    private static String lowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
