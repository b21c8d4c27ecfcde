package dev.nonet.formats.internal.variant;

import dev.nonet.core.Cells;
import dev.nonet.core.variant.Cage;
import dev.nonet.core.variant.Diagonal;
import dev.nonet.core.variant.Killer;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;

/**
 * {@code SumoCueV1}, a {@code D} for diagonals, and 81 entries: {@code =15} opens a cage and {@code +3} joins the fourth.
 * In a jigsaw each entry ends in its region, as {@code =5J2} does. A cage of one cell is a given.
 */
final class SumoCue implements VariantForm {
    private static final LazyPattern FORM = new LazyPattern("SumoCueV1([A-Z]*+)([=+\\dJ]*+)");
    private static final LazyPattern ENTRY = new LazyPattern("\\G([=+])(\\d{1,2})(?:J(\\d))?");

    @Override
    public String name() {
        return "SumoCue";
    }

    @Override
    public Optional<MatchResult> find(String text) {
        return text.contains("SumoCueV1") ? FORM.find(text) : Optional.empty();
    }

    @Override
    public VariantPuzzle read(MatchResult found) {
        if (!found.group(1).matches("D?")) {
            throw VariantForm.unsupported(List.of("the flag " + found.group(1)));
        }
        List<MatchResult> entries = ENTRY.matcher(found.group(2)).results().toList();
        if (entries.size() != Cells.COUNT) {
            throw new IllegalArgumentException(entries.size() + " entries where 81 are needed");
        }
        Rules rules = found.group(1).isEmpty()
                ? Rules.of(CLASSIC_SIDE)
                : Rules.of(CLASSIC_SIDE).with(Diagonal.BOTH);
        List<String> regions = entries.stream()
                .map(entry -> entry.group(3))
                .filter(Objects::nonNull)
                .toList();
        rules = regions.isEmpty() ? rules : rules.with(Regions.jigsaw(regions));
        List<Cage> cages = cages(entries);
        if (cages.stream().anyMatch(cage -> cage.cells().size() > 1 || cage.sum() > CLASSIC_SIDE)) {
            return VariantForm.withoutGivens(rules.with(Killer.of(cages)));
        }
        char[] givens = ".".repeat(Cells.COUNT).toCharArray();
        cages.forEach(cage -> givens[cage.cells().get(0)] = VariantPuzzle.symbol(cage.sum()));
        return VariantPuzzle.of(rules, new String(givens));
    }

    private static List<Cage> cages(List<MatchResult> entries) {
        List<Integer> sums = new ArrayList<>();
        List<Integer> ids = new ArrayList<>();
        for (MatchResult entry : entries) {
            int number = Integer.parseInt(entry.group(2));
            if (entry.group(1).equals("=")) {
                ids.add(sums.size());
                sums.add(number);
            } else if (number < sums.size()) {
                ids.add(number);
            } else {
                throw new IllegalArgumentException(Cells.name(ids.size()) + " joins a cage that was not opened");
            }
        }
        return Regions.groups(ids).stream()
                .map(cells -> new Cage(sums.get(ids.get(cells.get(0))), cells))
                .filter(cage -> cage.sum() > 0)
                .toList();
    }
}
