package dev.nonet.formats.internal.variant;

import dev.nonet.core.variant.Cage;
import dev.nonet.core.variant.Jigsaw;
import dev.nonet.core.variant.Killer;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;

/** The items of Interactive Sudoku Solver, such as {@code .Cage~15~R1C1~R1C2.AntiKnight.~R1C1_5}. */
final class IssString implements VariantForm {
    private static final LazyPattern FORM =
            new LazyPattern("(?<![\\w.~])\\.++(?:[A-Z][A-Za-z]++\\.){0,20}+[A-Za-z]*+~\\S++");
    private static final LazyPattern CELL = new LazyPattern("[Rr](\\w)[Cc](\\w)");
    private static final LazyPattern SHAPE = new LazyPattern("\\.Shape~(\\d{1,2})x\\1(?:\\.|$)");
    private static final int CELL_RADIX = 17;

    private static final Map<String, String> PLAIN = Map.of(
            "NoBoxes", "boxes=none",
            "Windoku", "windoku",
            "DisjointSets", "disjoint",
            "AntiKnight", "anti-knight",
            "AntiKing", "anti-king",
            "AntiConsecutive", "non-consecutive",
            "Diagonal~1", "rising-diagonal",
            "Diagonal~-1", "falling-diagonal");

    @Override
    public String name() {
        return "ISS string";
    }

    @Override
    public Optional<MatchResult> find(String text) {
        return text.indexOf('~') < 0
                ? Optional.empty()
                : FORM.find(text).filter(found -> found.group().chars().anyMatch(Character::isLetter));
    }

    @Override
    public VariantPuzzle read(MatchResult found) {
        String text = found.group();
        Matcher shape = SHAPE.matcher(text);
        int side = shape.find() ? Integer.parseInt(shape.group(1)) : CLASSIC_SIDE;
        List<String> items = List.of(shape.replaceFirst(".").split("\\."));
        refuseOtherRules(items);
        Rules rules = Rules.of(side);
        List<Cage> cages = new ArrayList<>();
        String[] givens = Collections.nCopies(side * side, ".").toArray(String[]::new);
        for (String item : items) {
            List<String> parts = List.of(item.split("~", -1));
            List<String> arguments = parts.subList(1, parts.size());
            String plain = PLAIN.get(item);
            if (plain != null) {
                rules = rules.with(plain);
            } else if (parts.get(0).equals("Jigsaw")) {
                rules = rules.with(Jigsaw.of(arguments.get(0)));
            } else if (parts.get(0).equals("Cage")) {
                cages.add(new Cage(Regions.sum(arguments.get(0)), places(parts.subList(2, parts.size()), side)));
            } else if (parts.get(0).equals("AllDifferent")) {
                cages.add(new Cage(0, places(arguments, side)));
            } else {
                arguments.forEach(given -> place(given, givens, side));
            }
        }
        rules = cages.isEmpty() ? rules : rules.with(Killer.of(cages));
        return VariantForm.withGivens(rules, List.of(givens));
    }

    private static void refuseOtherRules(List<String> items) {
        Set<String> others = new TreeSet<>();
        for (String item : items) {
            if (item.startsWith("Jigsaw~") && !items.contains("NoBoxes")) {
                others.add("Jigsaw beside boxes");
            } else if (!item.isEmpty()
                    && !PLAIN.containsKey(item)
                    && !item.matches("(?:Jigsaw|Cage|AllDifferent|Given|)~.+")) {
                others.add(item.split("~", 2)[0]);
            }
        }
        if (!others.isEmpty()) {
            throw VariantForm.unsupported(others);
        }
    }

    /** Such as {@code R1C1_5}. */
    private static void place(String given, String[] givens, int side) {
        String[] parts = given.split("_", -1);
        int cell = place(parts[0], side);
        if (parts.length != 2 || !(givens[cell].equals(".") || givens[cell].equals(parts[1]))) {
            throw VariantForm.unsupported(List.of("candidates"));
        }
        givens[cell] = parts[1];
    }

    private static List<Integer> places(List<String> names, int side) {
        return names.stream().map(name -> place(name, side)).toList();
    }

    private static int place(String name, int side) {
        Matcher cell = CELL.matcher(name);
        int row = cell.matches() ? Character.digit(name.charAt(1), CELL_RADIX) - 1 : -1;
        int column = row < 0 ? -1 : Character.digit(name.charAt(3), CELL_RADIX) - 1;
        if (column < 0 || Math.max(row, column) >= side) {
            throw new IllegalArgumentException("an item names a cell that is not in the grid");
        }
        return row * side + column;
    }
}
