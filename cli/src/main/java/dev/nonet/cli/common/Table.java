package dev.nonet.cli.common;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Aligned columns for people. A column in which no row has anything is left out. */
public final class Table<Row> {
    private static final int LONGEST_NAME = 48;

    private record Column(List<String> cells, boolean alignedRight) {
        int width() {
            return cells.stream().mapToInt(Terminal::widthOf).max().orElse(0);
        }
    }

    private final List<Row> rows;
    private final List<Column> columns = new ArrayList<>();

    public Table(List<Row> rows) {
        this.rows = rows;
    }

    public Table<Row> text(String head, Function<Row, String> cell) {
        return add(head, cell, false);
    }

    /** For users' names, of which one long one would push every other column out of sight. */
    public Table<Row> name(String head, Function<Row, String> cell) {
        return text(head, cell.andThen(name -> Terminal.shortened(name, LONGEST_NAME)));
    }

    public Table<Row> number(String head, Function<Row, String> cell) {
        return add(head, cell, true);
    }

    /** Whole lines; none if there are no rows. */
    @Override
    public String toString() {
        int[] widths = columns.stream().mapToInt(Column::width).toArray();
        StringBuilder table = new StringBuilder();
        for (int row = 0; row <= rows.size() && !columns.isEmpty(); row++) {
            StringBuilder line = new StringBuilder();
            for (int place = 0; place < widths.length; place++) {
                String cell = columns.get(place).cells().get(row);
                String padding = " ".repeat(widths[place] - Terminal.widthOf(cell));
                line.append(columns.get(place).alignedRight() ? padding + cell : cell + padding)
                        .append("  ");
            }
            table.append(line.toString().stripTrailing()).append('\n');
        }
        return table.toString();
    }

    private Table<Row> add(String head, Function<Row, String> cell, boolean alignedRight) {
        List<String> cells =
                new ArrayList<>(rows.stream().map(cell).map(Terminal::printable).toList());
        if (!cells.stream().allMatch(String::isEmpty)) {
            cells.add(0, head);
            columns.add(new Column(cells, alignedRight));
        }
        return this;
    }
}
