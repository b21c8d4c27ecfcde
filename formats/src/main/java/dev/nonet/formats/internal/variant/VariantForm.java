package dev.nonet.formats.internal.variant;

import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;

/** One way to write a puzzle together with its rules. */
interface VariantForm {
    int CLASSIC_SIDE = 9;

    /** As reports and messages call it. */
    String name();

    /** Where the form stands in the text, if it does. Quick for a text that has nothing like it. */
    Optional<MatchResult> find(String text);

    /**
     * Reads what {@link #find} found.
     *
     * @throws IllegalArgumentException with the cause, if the puzzle is damaged or has a rule that is not supported
     */
    VariantPuzzle read(MatchResult found);

    /** What the user should know about a puzzle that was read; usually nothing. */
    default String caveat(MatchResult found) {
        return "";
    }

    static IllegalArgumentException unsupported(Collection<String> rules) {
        return new IllegalArgumentException("it has a rule that is not supported: " + String.join(", ", rules));
    }

    static int side(String cells) {
        int side = Alphabet.side(cells.length());
        if (side == 0) {
            throw new IllegalArgumentException(cells.length() + " cells make no square grid");
        }
        return side;
    }

    static VariantPuzzle withGivens(Rules rules, List<String> cells) {
        return VariantPuzzle.of(rules, Alphabet.spell(cells, rules.side()));
    }

    static VariantPuzzle withoutGivens(Rules rules) {
        return VariantPuzzle.of(rules, ".".repeat(rules.side() * rules.side()));
    }
}
