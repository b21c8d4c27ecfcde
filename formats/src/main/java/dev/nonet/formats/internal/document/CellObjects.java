package dev.nonet.formats.internal.document;

import dev.nonet.core.Cells;
import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Tokens;
import dev.nonet.formats.internal.document.Node.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Apps save a cell as an object: its value, perhaps its place, and perhaps whether it is a given. */
final class CellObjects {
    private static final Set<String> VALUE = Set.of("value", "val", "v", "digit", "number", "num");
    private static final Set<String> GIVEN = Set.of(
            "given",
            "isgiven",
            "fixed",
            "isfixed",
            "clue",
            "isclue",
            "initial",
            "isinitial",
            "readonly",
            "locked",
            "prefilled",
            "original");
    private static final Set<String> ENTERED = Set.of("editable", "iseditable");
    private static final Set<String> ORIGIN = Set.of("origin");
    private static final Set<String> ORIGIN_OF_GIVENS = Set.of("user", "given", "provided", "clue", "puzzle");
    private static final Set<String> ROW = Set.of("row", "r", "y");
    private static final Set<String> COLUMN = Set.of("column", "col", "c", "x");
    private static final Set<String> TRUE = Set.of("true", "1", "yes");

    private CellObjects() {}

    /** An element's text, where all else that it has is attributes; otherwise the node itself. */
    static Node content(Node node) {
        Node last = node.shape == Shape.OBJECT && !node.children.isEmpty()
                ? node.children.get(node.children.size() - 1)
                : node;
        return last.isLeaf() && !node.key.isEmpty() && last.key.equals(node.key) ? last : node;
    }

    /** The cell's given, or a dot. Empty if the object is not a cell. */
    static Optional<String> given(Node cell) {
        Optional<String> value = content(cell).isLeaf() ? Optional.of(content(cell).text) : member(cell, VALUE);
        if (value.isEmpty()
                && member(cell, ROW).isPresent()
                && member(cell, COLUMN).isPresent()) {
            return Optional.of(".");
        }
        boolean entered =
                member(cell, GIVEN).filter(flag -> !TRUE.contains(flag)).isPresent()
                        || member(cell, ENTERED).filter(TRUE::contains).isPresent()
                        || member(cell, ORIGIN)
                                .filter(origin -> !ORIGIN_OF_GIVENS.contains(origin))
                                .isPresent();
        return value.filter(Tokens::isCell).map(digit -> entered || digit.equals("0") ? "." : digit);
    }

    /** Cells that state their own row and column, counted from 0 or from 1. Blanks may be left out. */
    static Optional<Parsed> readPlaced(List<Node> cells) {
        int[][] places = new int[cells.size()][];
        int lowest = Parsed.SIDE;
        int highest = 0;
        for (int at = 0; at < cells.size(); at++) {
            Optional<String> row = member(cells.get(at), ROW).filter(CellObjects::isSmallNumber);
            Optional<String> column = member(cells.get(at), COLUMN).filter(CellObjects::isSmallNumber);
            if (row.isEmpty() || column.isEmpty() || given(cells.get(at)).isEmpty()) {
                return Optional.empty();
            }
            places[at] = new int[] {Integer.parseInt(row.get()), Integer.parseInt(column.get())};
            lowest = Math.min(lowest, Math.min(places[at][0], places[at][1]));
            highest = Math.max(highest, Math.max(places[at][0], places[at][1]));
        }
        if (cells.size() < Rules.MIN_SIDE * Rules.MIN_SIDE || lowest > 1) {
            return Optional.empty();
        } else if (highest - lowest + 1 != Parsed.SIDE) {
            return Optional.of(Parsed.otherSize(highest - lowest + 1));
        }
        String[] grid = new String[Cells.COUNT];
        for (int at = 0; at < cells.size(); at++) {
            int cell = Cells.at(places[at][0] - lowest, places[at][1] - lowest);
            if (grid[cell] != null) {
                return Optional.of(Parsed.damaged(Cells.name(cell) + " is stated twice"));
            }
            grid[cell] = given(cells.get(at)).orElseThrow();
        }
        List<String> tokens =
                Arrays.stream(grid).map(cell -> cell == null ? "." : cell).toList();
        boolean listsBlanks =
                cells.stream().anyMatch(cell -> given(cell).orElseThrow().equals("."));
        return Optional.of(
                listsBlanks && cells.size() != Cells.COUNT ? Parsed.wrongCount(cells.size()) : Tokens.read(tokens));
    }

    private static boolean isSmallNumber(String text) {
        return text.length() <= 2 && CellSymbols.isNumber(text);
    }

    private static Optional<String> member(Node object, Set<String> keys) {
        for (Node child : object.children) {
            if (child.isLeaf() && keys.contains(Names.joined(child.key))) {
                return Optional.of(child.text.strip().toLowerCase(Locale.ROOT));
            }
        }
        return Optional.empty();
    }
}
