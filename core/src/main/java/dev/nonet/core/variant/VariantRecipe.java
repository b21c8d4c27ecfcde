package dev.nonet.core.variant;

import dev.nonet.core.generate.ClueRange;
import dev.nonet.core.generate.Symmetry;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What kind of variant to make. The constructor refuses, with the reason, what is impossible on its face;
 * {@link VariantGenerator#checkPossible} looks deeper.
 *
 * @param rules what all the puzzles share: no cages and no marks
 * @param jigsaw whether each puzzle gets regions of its own
 * @param killer whether each puzzle gets cages, which alone make it unique
 * @param clues with no range, as many givens go as can
 */
public record VariantRecipe(
        Rules rules,
        boolean jigsaw,
        boolean killer,
        Symmetry symmetry,
        Optional<ClueRange> clues,
        Optional<VariantLevel> level) {
    public static final int MAX_SIDE = 16;

    /** Unless each blank has another in its row and in its column, one of them is a single. */
    private static final int FEWEST_HOLES_WITHOUT_SINGLE = 4;

    private static final String JIGSAW = "jigsaw";
    private static final String KILLER = "killer";

    public VariantRecipe {
        checkSide(rules.side());
        if (rules.find(Killer.class).isPresent() || rules.find(EvenOdd.class).isPresent()) {
            throw new IllegalArgumentException("puzzles cannot be made for given cages or even-odd marks");
        }
        if (jigsaw
                && !rules.boxes().equals(Rules.of(rules.side()).boxes())
                && rules.boxes().isPresent()) {
            throw new IllegalArgumentException("jigsaw regions take the place of boxes, so give only one of the two");
        }
        if (jigsaw && rules.find(Jigsaw.class).isPresent()) {
            throw new IllegalArgumentException("jigsaw is stated twice, with and without its regions");
        }
        if (clues.isPresent()) {
            checkClues(clues.get(), rules, killer, symmetry, level);
        }
    }

    /** From a text as in {@code --rules}, in which a bare {@code jigsaw} or {@code killer} asks for new ones. */
    public static VariantRecipe of(
            int side, String rules, Symmetry symmetry, Optional<ClueRange> clues, Optional<VariantLevel> level) {
        checkSide(side);
        List<String> items = Stream.of(rules.split(",", -1)).map(String::strip).toList();
        for (String name : List.of("even-odd", "extra-regions")) {
            if (items.stream().anyMatch(name::equalsIgnoreCase)) {
                throw new IllegalArgumentException(name + " puzzles can be solved, but not made");
            }
        }
        String shared = items.stream()
                .filter(item -> !item.equalsIgnoreCase(JIGSAW) && !item.equalsIgnoreCase(KILLER))
                .collect(Collectors.joining(","));
        return new VariantRecipe(
                Rules.parse(side, shared),
                items.stream().anyMatch(JIGSAW::equalsIgnoreCase),
                items.stream().anyMatch(KILLER::equalsIgnoreCase),
                symmetry,
                clues,
                level);
    }

    /** Whether the puzzles would be classic ones, which {@code Generator} makes faster, and can rate. */
    public boolean isClassic() {
        return rules.isClassic() && !jigsaw && !killer;
    }

    private static void checkSide(int side) {
        if (side < Rules.MIN_SIDE || side > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "puzzles can be made with a side from " + Rules.MIN_SIDE + " to " + MAX_SIDE + ", not " + side);
        }
    }

    private static void checkClues(
            ClueRange clues, Rules rules, boolean killer, Symmetry symmetry, Optional<VariantLevel> level) {
        int side = rules.side();
        // Two digits that no given shows could change places, unless a rule does arithmetic.
        int fewest = killer || rules.find(NonConsecutive.class).isPresent() ? 0 : side - 1;
        if (clues.most() < fewest) {
            throw new IllegalArgumentException("no such puzzle with fewer than " + fewest + " clues is unique");
        }
        if (clues.fewest() > side * side) {
            throw new IllegalArgumentException("a " + side + "x" + side + " grid has only " + side * side + " cells");
        }
        if (level.equals(Optional.of(VariantLevel.HARD))
                && clues.fewest() > side * side - FEWEST_HOLES_WITHOUT_SINGLE) {
            throw new IllegalArgumentException("a puzzle with so few holes cannot be hard");
        }
        if (symmetry.clueCounts(side).noneMatch(count -> count >= clues.fewest() && count <= clues.most())) {
            throw new IllegalArgumentException("no pattern with " + symmetry + " symmetry has that number of clues");
        }
    }
}
