package dev.nonet.print.book;

import dev.nonet.print.draw.Diagram;
import dev.nonet.print.draw.Point;
import dev.nonet.print.draw.RuleWords;
import dev.nonet.print.draw.TextStyle;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Equal places on a page, in rows. Each has a caption, a grid, and room for the longest note under it.
 *
 * @param gridWidth in points; negative where not even the text fits
 */
record GridPlaces(int columns, int rows, double gridWidth, double captionSize, int noteLines) {
    /** The gaps between places, as shares of a place. */
    private static final double COLUMN_GAP = 0.1;

    private static final double ROW_GAP = 0.06;

    /** The sizes of captions in points, and as a share of a place. */
    private static final double LEAST_CAPTION = 8;

    private static final double MOST_CAPTION = 13;
    private static final double CAPTION_SHARE = 0.04;
    private static final double LEAST_NOTE = 6;

    /** These three are multiples of the size of their text. */
    private static final double CAPTION_HEIGHT = 1.4;

    private static final double NOTE_SIZE = 0.8;
    private static final double NOTE_LEADING = 1.3;

    /** How much wider a cell must be if it holds sums or candidates. */
    private static final double SMALL_PRINT = 1.45;

    /** A smaller grid needs the width of this one for its caption. */
    private static final int LEAST_SIDE = 6;

    /** Of the ways to put so many places in the area, the one with the largest grids. */
    static GridPlaces of(Area area, int count, List<Diagram> diagrams) {
        int noteLength = diagrams.stream()
                .mapToInt(diagram -> note(diagram).length())
                .max()
                .orElse(0);
        return IntStream.rangeClosed(1, count)
                .mapToObj(columns -> of(area, columns, (count + columns - 1) / columns, noteLength))
                .max(Comparator.comparingDouble(GridPlaces::gridWidth))
                .orElseThrow();
    }

    /** The width of the grid whose plain cells would be as easy to read as cells of this width. */
    static double widthFor(Diagram diagram, double cell) {
        return cell * Math.max(LEAST_SIDE, diagram.side() * (diagram.hasSmallPrint() ? SMALL_PRINT : 1));
    }

    /** A solution needs no rules. */
    static String note(Diagram diagram) {
        return diagram.solution().isPresent() ? "" : RuleWords.note(diagram.rules());
    }

    /** The top left corner of the grid in a place, counted from 0 in reading order. */
    Point corner(Area area, int place) {
        double width = share(area.width(), columns, COLUMN_GAP);
        double height = textHeight() + gridWidth;
        double spare = area.height() - rows * height;
        // Spare height goes evenly between and around the rows, and first between them.
        double gap = Math.max(spare / (rows + 1), ROW_GAP * share(area.height(), rows, ROW_GAP));
        int row = place / columns;
        return new Point(
                area.left() + place % columns * width * (1 + COLUMN_GAP) + (width - gridWidth) / 2,
                area.top() + (spare - (rows - 1) * gap) / 2 + row * (height + gap) + CAPTION_HEIGHT * captionSize);
    }

    double noteSize() {
        return Math.max(LEAST_NOTE, NOTE_SIZE * captionSize);
    }

    double noteLeading() {
        return NOTE_LEADING * noteSize();
    }

    private double textHeight() {
        return CAPTION_HEIGHT * captionSize + noteLines * noteLeading();
    }

    private static GridPlaces of(Area area, int columns, int rows, int noteLength) {
        double width = share(area.width(), columns, COLUMN_GAP);
        double height = share(area.height(), rows, ROW_GAP);
        double captionSize = Math.max(LEAST_CAPTION, Math.min(MOST_CAPTION, CAPTION_SHARE * Math.min(width, height)));
        // Each line of the note narrows the grid, and so the note's own lines.
        for (int lines = 0; ; lines++) {
            GridPlaces text = new GridPlaces(columns, rows, 0, captionSize, lines);
            double grid = Math.min(width, height - text.textHeight());
            if (grid <= 0 || lines * grid >= noteLength * text.noteSize() * TextStyle.DIGIT_WIDTH) {
                return new GridPlaces(columns, rows, grid, captionSize, lines);
            }
        }
    }

    private static double share(double length, int count, double gap) {
        return length / (count + (count - 1) * gap);
    }
}
