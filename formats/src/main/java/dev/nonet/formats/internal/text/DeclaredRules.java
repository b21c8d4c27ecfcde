package dev.nonet.formats.internal.text;

import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Variants;
import dev.nonet.formats.internal.collect.Limits;
import dev.nonet.formats.internal.variant.LazyPattern;
import java.util.regex.Matcher;

/**
 * The rules that titles have declared. A heading's hold until another declares others, says "classic" or names a size.
 * Those of a numbered title, such as "Sudoku X 3", hold until the next puzzle that has a title.
 */
final class DeclaredRules {
    private static final LazyPattern SIZE = new LazyPattern("(?<!\\d)(\\d{1,2}) ?[x×] ?\\1(?!\\d)");

    private String rules = "";

    private String declaration = "";

    /** Whether a puzzle has come since the declaration, and whether that was its own title. */
    private boolean applied;

    private boolean ownTitle;

    /** The side that was last named, or that the last puzzle under these rules had. */
    private int side;

    void noteDeclarations(String words) {
        String declared = Variants.inTitle(words);
        int named = sideIn(words);
        if (!declared.isEmpty()) {
            // A line such as "rules: anti-king" adds to the title above it.
            boolean adds = !applied && !rules.isEmpty() && words.contains(":") && rules.length() < Limits.NAME_LENGTH;
            rules = adds ? rules + "," + declared : declared;
            declaration = words;
            applied = false;
            ownTitle = false;
        } else if (!rules.isEmpty()
                && (Variants.isClassic(words) || (applied && named > 0 && named != side && !isNumbered(words)))) {
            rules = "";
        }
        side = named > 0 ? named : side;
    }

    /** The rules of a record with this title, which may be empty. */
    String forRecord(String title, Parsed parsed) {
        if (!rules.isEmpty() && !parsed.isFull()) {
            if (applied && ownTitle && !title.isEmpty()) {
                rules = "";
            }
            ownTitle |= !applied && !title.isEmpty() && declaration.endsWith(title) && isNumbered(title);
            applied = true;
            side = parsed.side();
        }
        return rules;
    }

    private static int sideIn(String words) {
        Matcher size = words.indexOf('x') >= 0 || words.indexOf('×') >= 0 ? SIZE.matcher(words) : null;
        return size != null && size.find() ? Integer.parseInt(size.group(1)) : 0;
    }

    private static boolean isNumbered(String title) {
        return CellSymbols.countDigits(SIZE.matcher(title).replaceAll("")) > 0;
    }

    /** Whether the last size that a title named has this side. */
    boolean namesSide(int other) {
        return side == other;
    }

    boolean contain(String rule) {
        return rules.contains(rule);
    }

    boolean isEmpty() {
        return rules.isEmpty();
    }
}
