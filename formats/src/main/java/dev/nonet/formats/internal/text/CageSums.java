package dev.nonet.formats.internal.text;

import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.collect.Refusal;
import java.util.List;

/** The sums of a killer's cages. They come after its grid, so they refuse the file and not only what follows. */
final class CageSums implements TextForm {
    /** Fewer could be any settings. */
    private static final int FEWEST_CAGE_SUMS = 3;

    @Override
    public boolean read(Line line, Page page) throws Refusal {
        if (line.text().indexOf('=') > 0 && listsCageSums(line.text())) {
            throw new Refusal("line " + line.number() + ": "
                    + Parsed.variant("killer, with cage sums").problem());
        }
        return false;
    }

    /** Whether the line lists the sums of a killer's cages, as {@code A = 3 B = 15 C = 22} does. */
    private static boolean listsCageSums(String line) {
        List<String> words = Names.words(line);
        for (int at = 0; at + 1 < words.size(); at += 2) {
            if (words.get(at).length() != 1
                    || CellSymbols.isNumber(words.get(at))
                    || !CellSymbols.isNumber(words.get(at + 1))) {
                return false;
            }
        }
        return words.size() >= 2 * FEWEST_CAGE_SUMS
                && words.size() == 2 * CellSymbols.count(line, '=')
                && words.get(0).equals("a");
    }
}
