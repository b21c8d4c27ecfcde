package dev.nonet.formats.internal.document;

import dev.nonet.core.Cells;
import dev.nonet.formats.internal.cells.CellText;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.table.ColumnRules;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A JSON value, or an XML element or attribute. */
final class Node {
    enum Shape {
        TEXT,
        /** JSON's null. */
        ABSENT,
        LIST,
        /** A JSON object, or an element with attributes or elements of its own. Keys may repeat. */
        OBJECT
    }

    private static final int BARE_WEIGHT = 100;

    /** Empty in a list. */
    final String key;

    final long line;
    final Shape shape;
    final String text;
    final List<Node> children;

    /** Stands in for {@link #children} where they can be read only one at a time. */
    final @Nullable Column column;

    /** Roughly in bytes of heap. */
    final long weight;

    private @Nullable Parsed parsed;
    private int puzzles = -1;

    private Node(String key, long line, Shape shape, String text, List<Node> children, @Nullable Column column) {
        this.key = key;
        this.line = line;
        this.shape = shape;
        this.text = text;
        this.children = children;
        this.column = column;
        long total = BARE_WEIGHT + 2L * (key.length() + text.length());
        for (int child = 0; child < children.size(); child++) {
            total += children.get(child).weight;
        }
        weight = column == null ? total : total + BARE_WEIGHT;
    }

    static Node text(String key, long line, String text) {
        return new Node(key, line, Shape.TEXT, text, List.of(), null);
    }

    static Node of(String key, long line, Shape shape, List<Node> children) {
        return new Node(key, line, shape, "", children, null);
    }

    static Node streamed(String key, long line, Shape shape, Column column) {
        return new Node(key, line, shape, "", List.of(), column);
    }

    Node withKey(String newKey) {
        return new Node(newKey, line, shape, text, children, column);
    }

    /** As in a map from each puzzle to its solution or its rating. */
    boolean isKeyedByPuzzle() {
        return key.length() == Cells.COUNT
                && column == null
                && CellText.read(key).isOpen()
                && !holdsOpenPuzzle();
    }

    /** A record of the key and this value. */
    Node withKeyAsPuzzle() {
        return of("", line, Shape.OBJECT, List.of(text("puzzle", line, key), withKey("value")));
    }

    private boolean holdsOpenPuzzle() {
        return isValue() ? parsed().isOpen() : children.stream().anyMatch(Node::holdsOpenPuzzle);
    }

    boolean isLeaf() {
        return shape == Shape.TEXT || shape == Shape.ABSENT;
    }

    /** What the node is as a whole. */
    Parsed parsed() {
        if (parsed == null) {
            parsed = isLeaf() ? CellText.read(text) : CellArrays.read(this);
        }
        return parsed;
    }

    Parsed parsedUnder(ColumnRules rules) {
        if (rules.equals(ColumnRules.NONE)) {
            return parsed();
        }
        return isLeaf() ? rules.read(text) : rules.applyTo(parsed());
    }

    /** Whether the node is, as a whole, a puzzle or something meant as one. */
    boolean isValue() {
        return !parsed().isNothing();
    }

    /** The number of such values in it, itself included; at most 1 if its children are streamed. */
    int values() {
        if (puzzles < 0) {
            puzzles = isValue() || (column != null && column.holdsValues()) ? 1 : 0;
            for (int child = 0; child < children.size() && !isValue(); child++) {
                puzzles += children.get(child).values();
            }
        }
        return puzzles;
    }

    /** As the text of a column. */
    @Override
    public String toString() {
        if (isLeaf()) {
            return text;
        }
        boolean list = shape == Shape.LIST;
        return children.stream()
                .map(child -> (list ? "" : child.key + ":") + (child.shape == Shape.ABSENT ? "null" : child))
                .collect(Collectors.joining(",", list ? "[" : "{", list ? "]" : "}"));
    }
}
