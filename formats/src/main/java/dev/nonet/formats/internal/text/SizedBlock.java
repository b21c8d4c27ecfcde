package dev.nonet.formats.internal.text;

import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Tokens;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.variant.Regions;
import dev.nonet.formats.internal.variant.VariantForms;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A size such as {@code 9 9} above grids with more than givens in them: parity marks, regions or cages. */
final class SizedBlock implements TextForm {
    private static final int LONGEST_LINE = "25 25 ".length();

    @Override
    public boolean read(Line line, Page page) throws IOException {
        String[] size = line.text().length() > LONGEST_LINE
                ? new String[0]
                : line.text().split(" ");
        if (size.length != 2 || !size[0].equals(size[1]) || !CellSymbols.isNumber(size[0])) {
            return false;
        }
        int side = Integer.parseInt(size[0]);
        List<String> rows = new ArrayList<>();
        while (rows.size() < 2 * side
                && Tokens.of(page.lines.text(rows.size() + 1)).size() == side) {
            rows.add(page.lines.text(rows.size() + 1));
        }
        if (side < Rules.MIN_SIDE || rows.size() < side) {
            return false;
        }
        List<String> second = Tokens.of(String.join(" ", rows.subList(side, rows.size())));
        boolean twoGrids = second.size() == side * side && Regions.areLabels(second, side);
        String text = line.text() + "\n" + String.join("\n", twoGrids ? rows : rows.subList(0, side));
        Optional<VariantForms.Found> found = VariantForms.find(text);
        if (found.isEmpty() || !(twoGrids || (side <= Parsed.SIDE && text.contains("E") && text.contains("O")))) {
            return false;
        }
        page.endGrids();
        page.emit(found.get().form(), line.number(), Parsed.of(found.get()), Details.NONE);
        page.lines.take(1 + (twoGrids ? 2 * side : side));
        return true;
    }
}
