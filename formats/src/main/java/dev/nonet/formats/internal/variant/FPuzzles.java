package dev.nonet.formats.internal.variant;

import dev.nonet.core.variant.Boxes;
import dev.nonet.core.variant.Cage;
import dev.nonet.core.variant.EvenOdd;
import dev.nonet.core.variant.ExtraRegions;
import dev.nonet.core.variant.Killer;
import dev.nonet.core.variant.Rule;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The data of an f-puzzles link, with or without the link. A key that is not known here refuses the puzzle by name. */
final class FPuzzles implements VariantForm {
    private static final LazyPattern FORM =
            new LazyPattern("(?:(?<!\\S)https?://[^\\s,;]{1,60}?)?N4Ig[\\w+/%]{40,}+=*+");
    private static final LazyPattern CELL = new LazyPattern("[Rr](\\d{1,2})[Cc](\\d{1,2})");
    private static final Map<String, String> FLAGS = Map.of(
            "diagonal+", "rising-diagonal",
            "diagonal-", "falling-diagonal",
            "antiknight", "anti-knight",
            "antiking", "anti-king",
            "disjointgroups", "disjoint",
            "nonconsecutive", "non-consecutive");

    /** The other keys that are read, and those that state no rule. */
    private static final Set<String> KNOWN = Set.of(
            "size",
            "grid",
            "killercage",
            "extraregion",
            "odd",
            "even",
            "title",
            "author",
            "ruleset",
            "solution",
            "disabledlogic",
            "truecandidatesoptions",
            "highlightConflicts",
            "successMessage",
            "fogofwar",
            "foglight");

    @Override
    public String name() {
        return "f-puzzles";
    }

    @Override
    public Optional<MatchResult> find(String text) {
        return text.contains("N4Ig") ? FORM.find(text) : Optional.empty();
    }

    @Override
    public VariantPuzzle read(MatchResult found) {
        JsonValue puzzle = unpack(found.group());
        int side = Alphabet.number(puzzle.get("size").text());
        List<JsonValue> cells = puzzle.get("grid").items().stream()
                .flatMap(row -> row.items().stream())
                .toList();
        if (side < 0 || cells.size() != side * side) {
            throw new IllegalArgumentException("it has no size and grid that agree; SudokuPad's own form is not read");
        }
        refuseOtherRules(puzzle, cells, side);
        Rules rules = Rules.of(side).with(regions(cells, side));
        for (String key : puzzle.members().keySet()) {
            String flag = FLAGS.get(key);
            rules = flag != null && puzzle.get(key).isSet() ? rules.with(flag) : rules;
        }
        for (JsonValue region : puzzle.get("extraregion").items()) {
            rules = rules.with(ExtraRegions.of(List.of(places(region, side))));
        }
        List<Cage> cages = puzzle.get("killercage").items().stream()
                .map(cage -> new Cage(sum(cage.get("value")), places(cage, side)))
                .toList();
        rules = cages.isEmpty() ? rules : rules.with(Killer.of(cages));
        rules = withParity(withParity(rules, puzzle, cells, "even"), puzzle, cells, "odd");
        List<String> givens = cells.stream()
                .map(cell -> cell.get("given").isSet() && cell.get("value").isSet()
                        ? cell.get("value").text()
                        : ".")
                .toList();
        return VariantForm.withGivens(rules, givens);
    }

    @Override
    public String caveat(MatchResult found) {
        return unpack(found.group()).get("ruleset").isSet()
                ? "the verdict covers the rules that f-puzzles states by key; its rules in prose are not read"
                : "";
    }

    private static JsonValue unpack(String link) {
        return JsonValue.parse(LzString.unpack(
                URLDecoder.decode(link.substring(link.indexOf("N4Ig")).replace("+", "%2B"), StandardCharsets.UTF_8)
                        .replace(' ', '+')));
    }

    private static void refuseOtherRules(JsonValue puzzle, List<JsonValue> cells, int side) {
        List<String> others = new ArrayList<>(puzzle.members().keySet());
        others.removeIf(key -> KNOWN.contains(key)
                || FLAGS.containsKey(key)
                || !puzzle.get(key).isSet());
        if (cells.stream()
                .map(cell -> cell.get("givenPencilMarks").items())
                .anyMatch(marks -> !marks.isEmpty() && marks.size() < side)) {
            others.add("givenPencilMarks");
        }
        if (puzzle.get("ruleset").isSet()
                && cells.stream()
                        .anyMatch(cell ->
                                cell.get("c").isSet() || cell.get("cArray").isSet())) {
            others.add("colours that its prose explains");
        }
        if (puzzle.get("disjointgroups").isSet()
                && Rules.of(side).with(regions(cells, side)).boxes().isEmpty()) {
            others.add("disjointgroups of irregular regions");
        }
        if (!others.isEmpty()) {
            throw VariantForm.unsupported(others);
        }
    }

    private static Rule regions(List<JsonValue> cells, int side) {
        Rules plain = Rules.of(side);
        List<String> labels = new ArrayList<>();
        for (JsonValue cell : cells) {
            String region = cell.get("region").text();
            int box = plain.boxes().isPresent() ? plain.region(labels.size()) : labels.size() / side;
            labels.add(region.isEmpty() ? Integer.toString(box) : region);
        }
        boolean rows = IntStream.range(0, labels.size())
                .allMatch(cell -> labels.get(cell).equals(labels.get(cell / side * side)));
        if (!rows && labels.contains("null")) {
            throw VariantForm.unsupported(List.of("cells outside every region"));
        }
        return rows ? Boxes.NONE : Regions.jigsaw(labels);
    }

    private static Rules withParity(Rules rules, JsonValue puzzle, List<JsonValue> cells, String parity) {
        Set<Integer> listed = puzzle.get(parity).items().stream()
                .map(mark -> place(mark.get("cell"), rules.side()))
                .collect(Collectors.toSet());
        String marks = IntStream.range(0, cells.size())
                .mapToObj(cell -> listed.contains(cell)
                                || cells.get(cell).get("parity").text().equalsIgnoreCase(parity)
                        ? parity.substring(0, 1)
                        : ".")
                .collect(Collectors.joining());
        return marks.contains(parity.substring(0, 1)) ? rules.with(EvenOdd.of(marks)) : rules;
    }

    private static int sum(JsonValue value) {
        int sum = value.isSet() ? Regions.sum(value.text()) : 0;
        if (sum < 0) {
            throw VariantForm.unsupported(List.of("a cage whose clue is no sum"));
        }
        return sum;
    }

    private static List<Integer> places(JsonValue group, int side) {
        return group.get("cells").items().stream()
                .map(cell -> place(cell, side))
                .toList();
    }

    private static int place(JsonValue name, int side) {
        Matcher cell = CELL.matcher(name.text());
        int row = cell.matches() ? Integer.parseInt(cell.group(1)) - 1 : -1;
        int column = row < 0 ? -1 : Integer.parseInt(cell.group(2)) - 1;
        if (column < 0 || Math.max(row, column) >= side) {
            throw new IllegalArgumentException("a rule names a cell that is not in the grid");
        }
        return row * side + column;
    }
}
