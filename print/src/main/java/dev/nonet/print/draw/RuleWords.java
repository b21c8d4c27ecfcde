package dev.nonet.print.draw;

import dev.nonet.core.variant.Boxes;
import dev.nonet.core.variant.Rule;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The rules as a reader of the puzzle is told them, in English. */
public final class RuleWords {
    /** One rule. If it is drawn, the grid shows it, and it need not be stated beside each puzzle. */
    public record Wording(String title, String sentence, boolean drawn) {
        @Override
        public String toString() {
            return title + ": " + sentence;
        }
    }

    private static final int HIGHEST_NUMERAL = 9;
    private static final Wording DIAGONAL =
            new Wording("Diagonal", "No digit repeats along a grey diagonal line.", true);
    private static final Map<String, Wording> BY_NAME = Map.ofEntries(
            Map.entry("diagonal", DIAGONAL),
            Map.entry("rising-diagonal", DIAGONAL),
            Map.entry("falling-diagonal", DIAGONAL),
            drawn("windoku", "Windoku", "No digit repeats in a shaded window."),
            drawn("percent", "Percent", "No digit repeats in a shaded window or along the grey diagonal line."),
            drawn("jigsaw", "Jigsaw", "The regions within bold lines take the place of boxes."),
            drawn("extra-regions", "Extra regions", "No digit repeats in a shaded or lettered region."),
            drawn("killer", "Killer", "The digits in a dashed cage differ, and add up to the sum in its corner."),
            drawn("even-odd", "Even-odd", "A grey square holds an even digit, and a grey circle an odd one."),
            stated("disjoint", "Disjoint", "Cells at the same place in their boxes differ."),
            stated("anti-knight", "Anti-knight", "Cells a knight’s move apart differ."),
            stated("anti-king", "Anti-king", "Cells that touch at a corner differ."),
            stated("non-consecutive", "Non-consecutive", "Cells that share an edge never differ by one."));

    private RuleWords() {}

    /** All the rules, in sentences. */
    public static String of(Rules rules) {
        StringJoiner text = new StringJoiner(" ");
        text.add("Each " + houses(rules) + " holds " + digits(rules.side()) + " once.");
        further(rules).forEach(rule -> text.add(rule.sentence()));
        hints(rules).forEach(text::add);
        return text.toString();
    }

    /** What all these puzzles ask, before their further rules. */
    public static String task(List<Rules> all) {
        List<Integer> sides = all.stream().map(Rules::side).distinct().sorted().toList();
        Set<String> houses = all.stream().map(RuleWords::houses).collect(Collectors.toSet());
        return "Fill the empty cells so that each "
                + (houses.size() == 1 ? houses.iterator().next() : "row, column and bold-lined region") + " holds "
                + (sides.size() == 1
                        ? digits(sides.get(0)) + " once."
                        : sides.stream()
                                .map(side -> digits(side) + " in a grid of " + side + "×" + side)
                                .collect(Collectors.joining(", ", "every digit once: ", ".")));
    }

    /** The rules beyond rows, columns and boxes. One that has no wording here is stated by its name. */
    public static List<Wording> further(Rules rules) {
        return rules.list().stream()
                .filter(rule -> !(rule instanceof Boxes))
                .map(Rule::name)
                .map(name -> BY_NAME.getOrDefault(name, new Wording(name, "The rule “" + name + "” applies.", false)))
                .toList();
    }

    /** Such as {@code 6×6 Diagonal Killer}; empty for the classic rules. */
    public static String kind(Rules rules) {
        StringJoiner kind = new StringJoiner(" ");
        if (rules.side() != HIGHEST_NUMERAL) {
            kind.add(rules.side() + "×" + rules.side());
        }
        if (isLatinSquare(rules)) {
            kind.add("Latin square");
        }
        further(rules).forEach(rule -> kind.add(rule.title()));
        return kind.toString();
    }

    /** What must stand beside the grid, because the drawing does not say it; empty if nothing must. */
    public static String note(Rules rules) {
        if (rules.isClassic()) {
            return "";
        }
        StringJoiner note = new StringJoiner(" ");
        if (rules.side() > HIGHEST_NUMERAL) {
            note.add("Use " + digits(rules.side()) + ".");
        }
        further(rules).stream().filter(rule -> !rule.drawn()).forEach(rule -> note.add(rule.toString()));
        hints(rules).forEach(note::add);
        return note.toString();
    }

    /** What the letters of this drawing mean. */
    private static List<String> hints(Rules rules) {
        List<String> hints = new ArrayList<>();
        List<String> names = rules.names();
        if (rules.side() > HIGHEST_NUMERAL
                && (names.contains("killer") || names.contains("even-odd") || names.contains("non-consecutive"))) {
            hints.add("A counts as 10, B as 11, and so on.");
        }
        if (rules.cages().stream().anyMatch(cage -> Outline.isInParts(cage.cells(), rules.side()))) {
            hints.add("Dashed parts with the same letter are one cage.");
        }
        if (WindowDrawing.isLettered(rules)) {
            hints.add("Cells with the same letter in their lower corner differ.");
        }
        return hints;
    }

    private static String houses(Rules rules) {
        if (isLatinSquare(rules)) {
            return "row and column";
        }
        return rules.boxes().isPresent() ? "row, column and box" : "row, column and region";
    }

    private static boolean isLatinSquare(Rules rules) {
        return rules.boxes().isEmpty() && !rules.names().contains("jigsaw");
    }

    private static String digits(int side) {
        if (side <= HIGHEST_NUMERAL) {
            return "1 to " + side;
        }
        return "1 to 9 and A" + (side == HIGHEST_NUMERAL + 1 ? "" : " to " + VariantPuzzle.symbol(side));
    }

    private static Map.Entry<String, Wording> drawn(String name, String title, String sentence) {
        return Map.entry(name, new Wording(title, sentence, true));
    }

    private static Map.Entry<String, Wording> stated(String name, String title, String sentence) {
        return Map.entry(name, new Wording(title, sentence, false));
    }
}
