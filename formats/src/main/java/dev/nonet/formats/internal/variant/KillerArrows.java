package dev.nonet.formats.internal.variant;

import dev.nonet.core.Cells;
import dev.nonet.core.variant.Cage;
import dev.nonet.core.variant.Killer;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;

/** A killer in 81 characters. A cage's head holds its sum, and each other cell points at a neighbour in the cage. */
final class KillerArrows implements VariantForm {
    private static final LazyPattern FORM = new LazyPattern("(?<!\\S)[0-9A-Za-jv<>^`',.]{60,100}+(?!\\S)");
    private static final String SUMS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

    /** The eight directions in reading order, around the cell itself. */
    private static final String ARROWS = "`^'< >,v.";

    /** Cages of two cells alone take 40 arrows; half as many are no accident. */
    private static final int FEWEST_ARROWS = 20;

    @Override
    public String name() {
        return "killer with arrows";
    }

    @Override
    public Optional<MatchResult> find(String text) {
        return text.indexOf('<') < 0 && text.indexOf('^') < 0
                ? Optional.empty()
                : FORM.find(text).filter(found -> hasArrows(found.group()));
    }

    /** One kind of arrow alone is the blank of a classic puzzle. */
    private static boolean hasArrows(String text) {
        int[] arrows =
                text.chars().filter(symbol -> "<>^v`".indexOf(symbol) >= 0).toArray();
        return arrows.length >= FEWEST_ARROWS
                && Arrays.stream(arrows).distinct().count() > 1;
    }

    @Override
    public VariantPuzzle read(MatchResult found) {
        String text = found.group();
        if (text.length() != Cells.COUNT) {
            throw new IllegalArgumentException(text.length() + " cells where 81 are needed");
        }
        List<Integer> heads = IntStream.range(0, Cells.COUNT)
                .mapToObj(cell -> head(text, cell))
                .toList();
        List<Cage> cages = Regions.groups(heads).stream()
                .map(cells -> new Cage(SUMS.indexOf(text.charAt(heads.get(cells.get(0)))), cells))
                .filter(cage -> cage.sum() > 0 || cage.cells().size() > 1)
                .toList();
        return VariantForm.withoutGivens(Rules.of(CLASSIC_SIDE).with(Killer.of(cages)));
    }

    private static int head(String text, int start) {
        int cell = start;
        for (int steps = 0; steps < Cells.COUNT; steps++) {
            int arrow = ARROWS.indexOf(text.charAt(cell));
            if (arrow < 0) {
                return cell;
            }
            int row = cell / CLASSIC_SIDE + arrow / 3 - 1;
            int column = cell % CLASSIC_SIDE + arrow % 3 - 1;
            if (Math.min(row, column) < 0 || Math.max(row, column) >= CLASSIC_SIDE) {
                throw new IllegalArgumentException("the arrow at " + Cells.name(cell) + " points out of the grid");
            }
            cell = row * CLASSIC_SIDE + column;
        }
        throw new IllegalArgumentException("the arrows from " + Cells.name(start) + " run in a circle");
    }
}
