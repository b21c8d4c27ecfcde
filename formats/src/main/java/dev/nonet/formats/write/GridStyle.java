package dev.nonet.formats.write;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;

/** Ways to draw a grid on nine lines. */
enum GridStyle {
    PLAIN('.', "", "", ""),
    SPACED('0', " ", " ", ""),
    BOXED('.', "", "|", "-----------\n");

    private final char blank;
    private final String betweenCells;
    private final String betweenBoxes;
    private final String betweenBands;

    GridStyle(char blank, String betweenCells, String betweenBoxes, String betweenBands) {
        this.blank = blank;
        this.betweenCells = betweenCells;
        this.betweenBoxes = betweenBoxes;
        this.betweenBands = betweenBands;
    }

    String draw(Grid grid) {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            text.append(cell == 27 || cell == 54 ? betweenBands : "");
            text.append(grid.digit(cell) == 0 ? blank : (char) ('0' + grid.digit(cell)));
            text.append(cell % 9 == 8 ? "\n" : cell % 3 == 2 ? betweenBoxes : betweenCells);
        }
        return text.toString();
    }
}
