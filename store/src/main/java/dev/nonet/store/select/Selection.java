package dev.nonet.store.select;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.Field;
import dev.nonet.analysis.TableShape;
import dev.nonet.formats.results.ResultColumns;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Which results are wanted, in what order and with which columns: the user's parameters, parsed once. The options of
 * commands and the parameters of routes have the same names. Whatever is wrong is a {@link BadSelectionException}.
 */
public final class Selection {
    /** Which of a group of copies are kept. */
    public enum Copies {
        /** Every row that has a copy. */
        ALL,
        /** Those but the first of each group. */
        LATER,
        /** Every row but the later ones, of those that pass the other filters. */
        SKIP;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** {@code in} and {@code not_in} may be given many times. Any other's values are joined by commas. */
    public static final List<String> PARAMETERS = Stream.concat(
                    Fields.names().stream(),
                    Stream.of(
                            "repeats",
                            "duplicates",
                            "in",
                            "not_in",
                            "by",
                            "sample",
                            "per",
                            "seed",
                            "split",
                            "part",
                            "sort",
                            "limit",
                            "columns"))
            .toList();

    private final ListMultimap<String, String> given;
    private final List<Filter> filters;
    private final Optional<Copies> repeats;
    private final Optional<Copies> duplicates;
    private final Optional<Sameness> by;
    private final Optional<Long> sample;
    private final long seed;
    private final Optional<Shares> split;
    private final Order order;
    private final Optional<Long> limit;

    /** Takes those of the {@link #PARAMETERS} that are present and not empty. */
    public Selection(Multimap<String, String> parameters) {
        given = ImmutableListMultimap.copyOf(Multimaps.filterValues(parameters, value -> !value.isEmpty()));
        filters = Fields.names().stream()
                .filter(given::containsKey)
                .map(name -> Filter.parse(name, text(name)))
                .toList();
        repeats = find("repeats").map(value -> BadSelectionException.parseChoice("repeats", value, Copies.values()));
        duplicates = find("duplicates")
                .map(value -> BadSelectionException.parseChoice("duplicates", value, Copies.values()));
        by = find("by").map(value -> BadSelectionException.parseChoice("by", value, Sameness.values()));
        sample = number("sample", 1);
        seed = number("seed", Long.MIN_VALUE).orElse(0L);
        split = find("split").map(Shares::parse);
        order = Order.parse(text("sort"));
        limit = number("limit", 1);
        requireAny("by", "in", "not_in", "duplicates", "split");
        requireAny("per", "sample", "split");
        requireAny("seed", "sample", "split");
        requireAny("part", "split");
        if (!part().isEmpty() && !split.orElseThrow().names().contains(part())) {
            throw new BadSelectionException(
                    "part", part(), "use one of " + split.orElseThrow().names());
        }
    }

    /** The names of other results, of which one must hold a row's puzzle. */
    public List<String> in() {
        return given.get("in");
    }

    /** Those of which none may. */
    public List<String> notIn() {
        return given.get("not_in");
    }

    public Optional<Shares> split() {
        return split;
    }

    public Order order() {
        return order;
    }

    /** How copies are found where any analysis can be had. Empty if the selection looks for none, or for repeats alone. */
    public Optional<Sameness> sameness() {
        boolean compares = Stream.of("in", "not_in", "duplicates", "split").anyMatch(given::containsKey);
        return compares ? Optional.of(by.orElse(Sameness.CANONICAL)) : Optional.empty();
    }

    /** Those that it filters, sorts or groups by. */
    public List<Field> fieldsConsulted() {
        return Streams.concat(
                        filters.stream().map(Filter::field), Stream.of(order.field()), Fields.named(per()).stream())
                .distinct()
                .toList();
    }

    /** Those that fill the {@link #fieldsConsulted}. */
    public Analyses analysesConsulted() {
        return fieldsConsulted().stream()
                .map(field -> Analyses.filling(field.name()))
                .reduce(Analyses.NONE, Analyses::and);
    }

    /** All that it needs, with those of its {@link #sameness} and its columns. */
    public Analyses analysesNeeded() {
        return columnNames().stream()
                .map(Analyses::filling)
                .reduce(
                        analysesConsulted()
                                .and(sameness().map(Sameness::analyses).orElse(Analyses.NONE)),
                        Analyses::and);
    }

    /** Whether it names a column that only a file can have, so that {@link #columnsOf} must wait for the file's. */
    public boolean namesOwnColumns() {
        List<String> known = TableShape.of(Analyses.ALL).columns(Split.COLUMN).names();
        return Stream.concat(columnNames().stream(), find("per").stream()).anyMatch(name -> !known.contains(name));
    }

    /** The columns to write. This also refuses a selection that reads what such results lack. */
    public ResultColumns columnsOf(TableShape shape) {
        filters.forEach(
                filter -> Fields.require(filter.field(), shape, "this collection", filter.parameter(), filter.value()));
        Fields.require(order.field(), shape, "this collection", "sort", text("sort"));
        Strata unused = new Strata(per(), shape);
        ResultColumns all = split.isPresent() ? shape.columns(Split.COLUMN) : shape.columns();
        try {
            return columnNames().isEmpty() ? all : all.only(columnNames());
        } catch (IllegalArgumentException e) {
            throw new BadSelectionException("columns", text("columns"), String.valueOf(e.getMessage()));
        }
    }

    public List<String> columnNames() {
        return find("columns")
                .map(names -> Splitter.on(',').trimResults().splitToList(names))
                .orElse(List.of());
    }

    List<Filter> filters() {
        return filters;
    }

    Optional<Copies> repeats() {
        return repeats;
    }

    Optional<Copies> duplicates() {
        return duplicates;
    }

    Optional<Sameness> by() {
        return by;
    }

    Optional<Long> sample() {
        return sample;
    }

    String per() {
        return text("per");
    }

    long seed() {
        return seed;
    }

    String part() {
        return text("part");
    }

    Optional<Long> limit() {
        return limit;
    }

    private String text(String name) {
        return String.join(",", given.get(name));
    }

    private Optional<String> find(String name) {
        return Optional.of(text(name)).filter(text -> !text.isEmpty());
    }

    private Optional<Long> number(String name, long least) {
        return find(name).map(value -> BadSelectionException.parseNumber(name, value, least, Long.MAX_VALUE));
    }

    private void requireAny(String name, String... others) {
        if (given.containsKey(name) && Stream.of(others).noneMatch(given::containsKey)) {
            throw new BadSelectionException(name, text(name), "it goes with " + String.join(" or ", others));
        }
    }
}
