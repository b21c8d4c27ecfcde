package dev.nonet.formats.internal.variant;

import dev.nonet.core.Cells;
import dev.nonet.core.variant.Jigsaw;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;

/**
 * A jigsaw on one line: its cells, then a label of the region for each, with or without a separator. Andoku writes
 * {@code cells|regions|letter}, where the letter adds a rule and no regions mean boxes.
 */
final class CellsAndRegions implements VariantForm {
    private static final LazyPattern ANDOKU = new LazyPattern(
            "^[\\s\"]*+([^|\"]*+)\"?\\|[ \"]*+([^|\"]*+)\"?\\|[ \"]*+(?:([A-Z]|[xhpc])(?!\\w)|(?=\\s*$))");
    private static final LazyPattern APART = new LazyPattern(
            "(?<![\\w.])([\\w.]{16,}+)[\\s\"|,;:]{1,8}+(\\w{16,}+)(?!\\.)" + "(?:[\\s\"|,;]{1,8}+([XHPC])\"?\\s*+$)?");
    private static final LazyPattern JOINED = new LazyPattern("^\\s*+([\\d.]{81})(\\w{81})(?![\\w.])");
    private static final Map<String, String> LETTERS =
            Map.of("X", "diagonal", "H", "windoku", "P", "percent", "C", "disjoint");

    /** A map has a label twice running at every other cell or so, and is half of its line; a grid has next to none. */
    private static final int CHARACTERS_TO_A_REPEAT = 16;

    @Override
    public String name() {
        return "cells and regions";
    }

    @Override
    public Optional<MatchResult> find(String text) {
        Optional<MatchResult> andoku =
                text.indexOf('|') < 0 ? Optional.empty() : ANDOKU.find(text).filter(CellsAndRegions::isAndoku);
        if (andoku.isPresent() || !hasRepeatedLabels(text)) {
            return andoku;
        }
        return APART.find(text).or(() -> JOINED.find(text)).filter(CellsAndRegions::hasRegions);
    }

    /** Either of the two may be damaged, but whole cells beside a solution are a row of some other table. */
    private static boolean isAndoku(MatchResult found) {
        String labels = found.group(2).strip();
        boolean whole = found.group(1).strip().length() == Cells.COUNT;
        String letter = found.group(3);
        boolean ruled = letter != null && (labels.isEmpty() || LETTERS.containsKey(letter));
        return (whole && ruled && labels.length() != Cells.COUNT)
                || (labels.length() == Cells.COUNT && Regions.arePatches(Alphabet.characters(labels), CLASSIC_SIDE));
    }

    private static boolean hasRepeatedLabels(String text) {
        if (text.length() < 2 * Rules.MIN_SIDE * Rules.MIN_SIDE) {
            return false;
        }
        int repeats = 0;
        for (int at = 1; at < text.length(); at++) {
            char symbol = text.charAt(at);
            // Both terms are negative only for a repeat that is no blank, with no branch to mispredict.
            repeats += (((symbol ^ text.charAt(at - 1)) - 1) & ('0' - symbol)) >>> (Integer.SIZE - 1);
        }
        return CHARACTERS_TO_A_REPEAT * repeats >= text.length();
    }

    /** One of the two may have lost or gained a character, which is then reported. */
    private static boolean hasRegions(MatchResult found) {
        String labels = found.group(2);
        int side = Math.max(Alphabet.side(found.group(1).length()), Alphabet.side(labels.length()));
        return side > 0
                && Math.abs(labels.length() - found.group(1).length()) < side
                && Regions.arePatches(Alphabet.characters(labels), side);
    }

    @Override
    public VariantPuzzle read(MatchResult found) {
        String cells = found.group(1).strip();
        String labels = found.group(2).strip();
        int side = VariantForm.side(cells);
        Rules rules = labels.isEmpty() ? Rules.of(side) : Rules.of(side).with(Jigsaw.of(labels));
        String letter = found.groupCount() < 3 ? null : found.group(3);
        if (letter != null) {
            String rule = LETTERS.get(letter.toUpperCase(Locale.ROOT));
            if (rule == null) {
                throw VariantForm.unsupported(List.of("Andoku's letter " + letter));
            }
            rules = rules.with(rule);
        }
        return VariantForm.withGivens(rules, Alphabet.characters(cells));
    }
}
