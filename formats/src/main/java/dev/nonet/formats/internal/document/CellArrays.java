package dev.nonet.formats.internal.document;

import dev.nonet.core.Cells;
import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.OtherSizes;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Row;
import dev.nonet.formats.internal.cells.RowText;
import dev.nonet.formats.internal.cells.Tokens;
import dev.nonet.formats.internal.document.Node.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A puzzle that is written as structure: 81 cells, or nine rows of them. */
final class CellArrays {
    private static final int MOST_CELLS = OtherSizes.LARGEST_SEEN * OtherSizes.LARGEST_SEEN;

    /** A shorter list is more likely other data than what is left of a classic puzzle. */
    private static final int FEWEST_CELLS = 60;

    /** What still counts as a damaged classic grid: a band too few or too many, and two rows of a wrong width. */
    private static final int MOST_ROWS_OFF = 3;

    private static final int MOST_ODD_ROWS = 2;

    /** A list is of cells if fewer than one item in so many is something else. */
    private static final int CELLS_TO_A_SLIP = 4;

    /** A longer text is no cell, however it is written. */
    private static final int LONGEST_CELL = 20;

    private CellArrays() {}

    static Parsed read(Node node) {
        List<Node> children = node.children;
        if (children.size() < Rules.MIN_SIDE || children.size() > MOST_CELLS) {
            return Parsed.NOTHING;
        }
        Optional<Parsed> placed = CellObjects.readPlaced(children);
        if (placed.isPresent()) {
            return placed.get();
        } else if (!isInOrder(node)) {
            return Parsed.NOTHING;
        }
        Parsed grid = children.size() <= OtherSizes.LARGEST_SEEN ? rows(children) : Parsed.NOTHING;
        Optional<List<String>> cells = grid.isNothing() ? cells(node) : Optional.empty();
        if (cells.isEmpty()) {
            return grid;
        }
        int count = cells.get().size();
        boolean meant = count >= FEWEST_CELLS || Names.puzzleRank(node.key) >= Names.PUZZLE_NAME || node.key.isEmpty();
        Parsed otherSize = meant ? OtherSizes.ofCells(cells.get()) : Parsed.NOTHING;
        return otherSize.isNothing() && count >= FEWEST_CELLS && count < 2 * Cells.COUNT
                ? Tokens.read(cells.get())
                : otherSize;
    }

    /** An element's children, with its rows or cells made one child where attributes or other elements stand beside them. */
    static List<Node> grouped(String element, List<Node> children) {
        String repeated = children.get(children.size() * 2 / 3).key;
        List<Node> parts =
                children.stream().filter(child -> child.key.equals(repeated)).toList();
        Node whole = Node.of(element, parts.get(0).line, Shape.OBJECT, parts);
        if (parts.size() == children.size() || !whole.isValue()) {
            return children;
        }
        List<Node> others = new ArrayList<>(children);
        others.removeIf(child -> child.key.equals(repeated));
        others.add(whole);
        return others;
    }

    /** An object stands for a list if its keys repeat, or rise as {@code row1, row2} and {@code A1, A2} do. */
    private static boolean isInOrder(Node node) {
        for (int at = 1; at < node.children.size(); at++) {
            String before = node.children.get(at - 1).key;
            String key = node.children.get(at).key;
            if (key.length() == before.length() ? key.compareTo(before) < 0 : key.length() != before.length() + 1) {
                return false;
            }
        }
        return true;
    }

    private static Parsed rows(List<Node> children) {
        List<Row> rows = new ArrayList<>();
        int nines = 0;
        int squares = 0;
        for (Node child : children) {
            if (child.isValue() && child.children.size() != children.size()) {
                return Parsed.NOTHING;
            }
            Node content = CellObjects.content(child);
            Optional<Row> row = content.isLeaf()
                    ? RowText.read(content.text)
                    : cells(content).map(Row::new);
            rows.add(row.orElse(new Row(List.of())));
            nines += row.isPresent() && Math.abs(row.get().width() - Parsed.SIDE) <= 1 ? 1 : 0;
            squares += row.isPresent() && row.get().width() == children.size() ? 1 : 0;
        }
        boolean nearlyNine =
                Math.abs(rows.size() - Parsed.SIDE) <= MOST_ROWS_OFF && nines >= rows.size() - MOST_ODD_ROWS;
        return squares == rows.size() || nearlyNine ? Row.read(rows) : Parsed.NOTHING;
    }

    /** Empty unless nearly all the children are cells. */
    private static Optional<List<String>> cells(Node node) {
        List<String> cells = new ArrayList<>(node.children.size());
        int odd = 0;
        for (Node child : node.children) {
            Optional<String> cell = cell(child);
            if (cell.isEmpty()) {
                return Optional.empty();
            }
            cells.add(cell.get());
            odd += Tokens.isCell(cell.get()) || Tokens.isCellOrCandidates(cell.get()) ? 0 : 1;
        }
        return CELLS_TO_A_SLIP * odd < cells.size() ? Optional.of(cells) : Optional.empty();
    }

    private static Optional<String> cell(Node node) {
        return switch (node.shape) {
            case ABSENT -> Optional.of("null");
            case TEXT -> node.text.length() > LONGEST_CELL ? Optional.empty() : Optional.of(node.text.strip());
            case LIST -> candidates(node);
            case OBJECT -> CellObjects.given(node);
        };
    }

    /** Digits in rising order, which tells candidates from a row of a grid. */
    private static Optional<String> candidates(Node list) {
        StringBuilder digits = new StringBuilder();
        char last = '0';
        for (Node child : list.children) {
            if (child.shape != Shape.TEXT
                    || child.text.length() != 1
                    || child.text.charAt(0) <= last
                    || child.text.charAt(0) > '9') {
                return Optional.empty();
            }
            last = child.text.charAt(0);
            digits.append(last);
        }
        return Optional.of(digits.isEmpty() ? "_" : digits.toString());
    }
}
