package dev.nonet.formats.internal.variant;

import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;

/** What {@link VariantPuzzle#toString} writes: the cells, a space and the rules, as in {@code 1..4... boxes=2x2}. */
final class CellsAndRules implements VariantForm {
    /** How the rules can start, with some that are refused by name. A bare "killer" is a level, and declares nothing. */
    private static final List<String> WITH_DATA =
            List.of("boxes=", "jigsaw=", "extra-regions=", "killer=", "even-odd=", "thermo=", "arrow=");

    private static final List<String> PLAIN = List.of(
            "diagonal",
            "rising-diagonal",
            "falling-diagonal",
            "windoku",
            "disjoint",
            "percent",
            "anti-knight",
            "anti-king",
            "non-consecutive",
            "thermo",
            "kropki");
    private static final LazyPattern FORM = new LazyPattern("(?<![\\w.])([\\dA-Z.]{16,}+) (?=(?:\\S{0,80},)?(?:"
            + String.join("|", WITH_DATA) + "|(?:" + String.join("|", PLAIN) + ")(?:,\\S|\\s*$|\\s++[#\\d])))(\\S++)");
    private static final int FEWEST_CELLS = Rules.MIN_SIDE * Rules.MIN_SIDE;

    @Override
    public String name() {
        return "cells and rules";
    }

    @Override
    public Optional<MatchResult> find(String text) {
        for (int space = text.indexOf(' '), start = 0;
                space >= 0;
                start = space, space = text.indexOf(' ', space + 1)) {
            if (space - start >= FEWEST_CELLS
                    && space + 1 < text.length()
                    && Character.isLowerCase(text.charAt(space + 1))) {
                boolean named = WITH_DATA.stream().anyMatch(text::contains)
                        || PLAIN.stream().anyMatch(text::contains);
                return named ? FORM.find(text) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    @Override
    public VariantPuzzle read(MatchResult found) {
        String cells = found.group(1);
        int side = VariantForm.side(cells);
        return VariantForm.withGivens(Rules.parse(side, found.group(2)), Alphabet.characters(cells));
    }
}
