package dev.nonet.formats.write;

/** Ways to draw a grid with a line for each row. */
enum GridStyle {
    PLAIN('.', "", "", ""),
    SPACED('0', " ", " ", ""),
    BOXED('.', "", "|", "-----------\n");

    private static final int BOX = 3;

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

    /** From one character a cell, with a dot for a blank. Only {@link #BOXED} needs the side to be 9. */
    String draw(String cells, int side) {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < cells.length(); cell++) {
            text.append(cell > 0 && cell % (BOX * side) == 0 ? betweenBands : "");
            text.append(cells.charAt(cell) == '.' ? blank : cells.charAt(cell));
            text.append(cell % side == side - 1 ? "\n" : cell % BOX == BOX - 1 ? betweenBoxes : betweenCells);
        }
        return text.toString();
    }
}
