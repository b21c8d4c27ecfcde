package dev.nonet.cli.common;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.ExplainerRating;
import dev.nonet.analysis.Field;
import dev.nonet.analysis.VerdictFields;
import dev.nonet.store.select.Fields;
import dev.nonet.store.select.Sameness;
import dev.nonet.store.select.Selection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** Which results are wanted, and in what order, for {@code select}, {@code export} and {@code query} alike. */
public final class SelectionOptions {
    public static final String BY_HELP =
            "What counts as a copy: puzzle for exact ones, canonical for disguises too, or solution for puzzles of one solution grid."
                    + " Default: canonical, where it can be had.";

    private static final String HARDEST = "hardest";

    private static final String FILTERS = "Filters (a RANGE is 17, 17-20, 30- or -20)";
    private static final String COPIES = "Copies";
    private static final String SAMPLES = "Samples and splits";
    private static final String ORDER = "Order, limit and columns";
    private static final String MORE_FILTERS = "More filters";

    /** The filters that the help page lists first. */
    private static final List<String> COMMON_FILTERS = List.of(
            VerdictFields.STATUS.name(),
            VerdictFields.CLUES.name(),
            ExplainerRating.LEVEL.name(),
            ExplainerRating.NAME);

    /** By the name of their parameter. */
    private final Map<String, OptionSpec> options = new LinkedHashMap<>();

    private final List<String> leftOut;
    private final boolean isHidden;

    public SelectionOptions() {
        this(List.of(), false);
    }

    private SelectionOptions(List<String> leftOut, boolean isHidden) {
        this.leftOut = leftOut;
        this.isHidden = isHidden;
    }

    /** For a command that only takes the puzzles, has a name and a seed of its own, and points to export for help. */
    public static SelectionOptions ofParents() {
        return new SelectionOptions(List.of("name", "seed", "split", "columns"), true);
    }

    /** Picocli calls this as it builds the command. There is a filter for each field, so none is written here. */
    @Spec
    void addTo(CommandSpec spec) {
        COMMON_FILTERS.forEach(name -> addFilter(FILTERS, name));
        addCopies();
        addSamples();
        addOrder();
        Fields.names().stream()
                .filter(name -> !COMMON_FILTERS.contains(name))
                .forEach(name -> addFilter(MORE_FILTERS, name));
        leftOut.forEach(options::remove);
        options.values().forEach(spec::addOption);
    }

    /** As the API's parameters, with {@code hardest} as it stands. One that was not given is absent. */
    public ListMultimap<String, String> asGiven() {
        ListMultimap<String, String> given = LinkedListMultimap.create();
        options.forEach((name, option) -> option.originalStringValues().stream()
                .filter(value -> !value.isEmpty())
                .forEach(value -> given.put(name, value)));
        return given;
    }

    public boolean asksForHardest() {
        return asGiven().containsKey(HARDEST);
    }

    /** The same, with {@code --hardest} as a limit on a descending order by this key. */
    public ListMultimap<String, String> parameters(String hardestBy) {
        ListMultimap<String, String> parameters = asGiven();
        if (asksForHardest()) {
            if (parameters.containsKey("sort") || parameters.containsKey("limit")) {
                throw new RequestException("--hardest sets the order and the limit, so leave out --sort and --limit");
            }
            parameters.put("sort", "-" + hardestBy);
            parameters.putAll("limit", parameters.removeAll(HARDEST));
        }
        return parameters;
    }

    private void addCopies() {
        add(
                COPIES,
                "in",
                "X",
                "Only puzzles that X holds too: a file for select, else a collection. With several, any of them.");
        add(COPIES, "not_in", "X", "Only puzzles that X does not hold. May be given many times.");
        add(
                COPIES,
                "duplicates",
                "WHICH",
                Stream.of(Selection.Copies.values()),
                "skip keeps the first copy that passes the filters; all keeps only puzzles that have a copy;"
                        + " later keeps those but the first of each.");
        add(
                COPIES,
                "repeats",
                "WHICH",
                Stream.of(Selection.Copies.values()),
                "The same for exact copies, whatever --by says.");
        add(COPIES, "by", "WHAT", Stream.of(Sameness.values()), BY_HELP);
    }

    private void addSamples() {
        add(SAMPLES, "sample", "N", "N at random, or N for each value of --per.");
        add(
                SAMPLES,
                "split",
                "PARTS",
                "Such as train=0.9,test=0.1. Adds the column split; copies land on one side. " + SelectionOutput.PART
                        + " in the name of an output file makes one for each part.");
        add(SAMPLES, "per", "COLUMN", "Sample or split each value of this column by itself.");
        add(SAMPLES, "seed", "N", "For --sample and --split. Default: 0.");
    }

    private void addOrder() {
        add(
                ORDER,
                "sort",
                "KEY",
                Fields.names().stream().flatMap(key -> Stream.of(key, "-" + key)),
                "Any filter's column, as in --sort effort or --sort=-clues. Default: input order.");
        add(ORDER, "limit", "N", "At most this many results.");
        add(
                ORDER,
                HARDEST,
                "N",
                "The N highest rated; of a collection that is not rated, those that took most guesses.");
        add(ORDER, "columns", "A,B", ColumnsOption.HELP);
    }

    private void addFilter(String heading, String name) {
        Field field = Fields.named(name).orElseThrow();
        String help = filterHelp(name, field);
        switch (field.kind()) {
            case FLAG ->
                options.put(
                        name,
                        named(heading, name, help)
                                .type(Boolean.class)
                                .arity("0..1")
                                .fallbackValue("true")
                                .paramLabel("true|false")
                                .build());
            case NUMBER -> add(heading, name, "RANGE", help);
            case CHOICE ->
                add(
                        heading,
                        name,
                        // Completion tells the options' values apart by their labels.
                        name.toUpperCase(Locale.ROOT),
                        Fields.wordsOf(field).stream(),
                        help);
            default -> add(heading, name, "TEXT", help);
        }
    }

    private static String filterHelp(String name, Field field) {
        if (name.equals(ExplainerRating.ER.name())) {
            return "Another name of --" + ExplainerRating.NAME + ".";
        }
        boolean labelSaysHow = field.kind() == Field.Kind.NUMBER || field.kind() == Field.Kind.FLAG;
        Analyses analysis = Analyses.filling(field.name());
        return field.description()
                + (labelSaysHow ? "" : " " + Fields.howToFilter(field))
                + (analysis.isEmpty() ? "" : " From the analysis " + analysis + ".");
    }

    private void add(String heading, String name, String label, String help) {
        add(heading, name, label, Stream.empty(), help);
    }

    private void add(String heading, String name, String label, Stream<?> choices, String help) {
        List<String> words = choices.map(String::valueOf).toList();
        OptionSpec.Builder option = named(heading, name, help)
                .type(List.class)
                .auxiliaryTypes(String.class)
                .arity("1")
                .paramLabel(label);
        options.put(name, (words.isEmpty() ? option : option.completionCandidates(words)).build());
    }

    private OptionSpec.Builder named(String heading, String name, String help) {
        return OptionSpec.builder("--" + name.replace('_', '-'))
                .userObject(heading)
                .hidden(isHidden)
                .description(help.replace("%", "%%"));
    }
}
