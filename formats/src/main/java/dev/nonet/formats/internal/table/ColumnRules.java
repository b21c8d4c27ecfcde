package dev.nonet.formats.internal.table;

import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.CellText;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Variants;
import dev.nonet.formats.internal.variant.VariantForms;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What the columns or keys around a puzzle say of its size and rules. Immutable.
 *
 * @param rules as {@link Parsed#under} takes them
 * @param size a side, a number of cells, or the like of {@code 6x6}; a column of that name may also mean something else
 */
public record ColumnRules(String rules, String size, String boxRows, String boxColumns) {
    public static final ColumnRules NONE = new ColumnRules("", "", "", "");

    private static final String SIZE = "size";
    private static final String RULES = "rules";

    private enum Measure {
        SIZE,
        BOX_ROWS,
        BOX_COLUMNS
    }

    private static final Map<String, Measure> MEASURES = Map.of(
            SIZE,
            Measure.SIZE,
            "side",
            Measure.SIZE,
            "gridsize",
            Measure.SIZE,
            "boardsize",
            Measure.SIZE,
            "boxrows",
            Measure.BOX_ROWS,
            "boxheight",
            Measure.BOX_ROWS,
            "boxcolumns",
            Measure.BOX_COLUMNS,
            "boxcols",
            Measure.BOX_COLUMNS,
            "boxwidth",
            Measure.BOX_COLUMNS);

    /** Whether a column of this name could declare something. */
    public static boolean concerns(String key) {
        return Variants.mayDeclare(key) || MEASURES.containsKey(Names.joined(key));
    }

    /** What the declaring columns of one row say. */
    static ColumnRules of(List<String> header, List<Integer> declaring, List<String> row) {
        ColumnRules rules = NONE;
        for (int column : declaring) {
            rules = rules.and(ColumnTally.lastPart(header.get(column)), Separated.cell(row, column));
        }
        return rules;
    }

    /** Whether these keys include the pair that Nonet itself writes. */
    public static boolean areExported(List<String> keys) {
        return keys.contains(SIZE) && keys.contains(RULES);
    }

    /** Whether the value of one of that pair says just what the puzzle does, so that it need not be kept. */
    public static boolean restates(String key, String value, Parsed puzzle) {
        if (key.equals(SIZE)) {
            return value.isEmpty() || value.equals(Integer.toString(puzzle.side()));
        }
        VariantPuzzle variant = puzzle.variant();
        return key.equals(RULES)
                && (value.isEmpty()
                        || (variant != null && value.equals(variant.rules().toString())));
    }

    /** These declarations, and that of a column which {@link #concerns} them. */
    public ColumnRules and(String key, String value) {
        Measure measure = MEASURES.get(Names.joined(key));
        if (measure == null) {
            return andRules(Variants.inField(key, Normalizer.normalize(value, Normalizer.Form.NFKC)));
        }
        String number = CellSymbols.isNumber(value.strip()) ? value.strip() : "";
        return switch (measure) {
            case SIZE -> new ColumnRules(rules, value, boxRows, boxColumns);
            case BOX_ROWS -> new ColumnRules(rules, size, number, boxColumns);
            case BOX_COLUMNS -> new ColumnRules(rules, size, boxRows, number);
        };
    }

    /** A rule's data goes before its bare name, which only confirms it. */
    public ColumnRules andRules(String more) {
        if (more.isEmpty()) {
            return this;
        }
        String all = Arrays.stream((rules + "," + more).split(","))
                .filter(rule -> !rule.isEmpty())
                .distinct()
                .sorted(Comparator.comparing(rule -> rule.indexOf('=') < 0))
                .collect(Collectors.joining(","));
        return new ColumnRules(all, size, boxRows, boxColumns);
    }

    /** The puzzle in a value, under these rules. */
    public Parsed read(String value) {
        List<String> all = List.of(allRules().split(","));
        // A notation that holds regions has the last word on them: they may well have the shape of boxes.
        boolean hasRegions = all.contains("jigsaw") && VariantForms.find(value).isPresent();
        return sized(CellText.read(
                value,
                all.stream()
                        .filter(rule -> !(hasRegions && rule.equals("jigsaw")))
                        .collect(Collectors.joining(","))));
    }

    public Parsed applyTo(Parsed parsed) {
        return sized(parsed.under(allRules()));
    }

    private String allRules() {
        return boxRows.isEmpty() || boxColumns.isEmpty()
                ? rules
                : andRules("boxes=" + boxRows + "x" + boxColumns).rules;
    }

    /** A stated size settles whether a short value is a small puzzle, or what is left of a classic one. */
    private Parsed sized(Parsed parsed) {
        int side = parsed.side();
        if (size.isEmpty() || side == 0 || side == Parsed.SIDE) {
            return parsed;
        } else if (states(side)) {
            return parsed.confirmed();
        }
        return states(Parsed.SIDE) ? Parsed.wrongCount(side * side) : parsed;
    }

    private boolean states(int side) {
        String stated = size.strip();
        return stated.equals(Integer.toString(side))
                || stated.equals(Integer.toString(side * side))
                || Variants.namesSide(stated, side);
    }
}
