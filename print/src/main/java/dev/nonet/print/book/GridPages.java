package dev.nonet.print.book;

import dev.nonet.print.book.Pagination.GridPage;
import dev.nonet.print.draw.Canvas;
import dev.nonet.print.draw.GridDrawing;
import dev.nonet.print.draw.Point;
import dev.nonet.print.draw.TextStyle;
import dev.nonet.print.draw.TextStyle.Anchor;
import dev.nonet.print.draw.TextStyle.Weight;
import dev.nonet.print.pdf.Typesetter;
import java.util.Locale;

/** Draws the pages of puzzles and of solutions. Lengths here are multiples of the caption's size. */
final class GridPages {
    private static final double CAPTION_RISE = 0.6;
    private static final double WORD_GAP = 0.8;
    private static final double PLAIN_SIZE = 0.88;

    private final TextFitter fitter;
    private final Typesetter typesetter;

    GridPages(TextFitter fitter) {
        this.fitter = fitter;
        typesetter = fitter.typesetter();
    }

    void draw(Canvas canvas, Area area, GridPage page) {
        GridPlaces places = page.places();
        double width = places.gridWidth();
        TextStyle note = new TextStyle(places.noteSize(), Weight.REGULAR, Anchor.START);
        for (int place = 0; place < page.grids().size(); place++) {
            CaptionedGrid grid = page.grids().get(place);
            Point corner = places.corner(area, place);
            drawCaption(canvas, grid, corner, places);
            GridDrawing.draw(canvas, grid.diagram(), corner, width);
            Point baseline = corner.plus(0, width + note.size() / 4);
            for (String line : typesetter.wrap(GridPlaces.note(grid.diagram()), note, width)) {
                baseline = baseline.plus(0, places.noteLeading());
                canvas.text(line, baseline, note);
            }
        }
    }

    /** The label takes its room before the name does. */
    private void drawCaption(Canvas canvas, CaptionedGrid grid, Point corner, GridPlaces places) {
        double size = places.captionSize();
        double width = places.gridWidth();
        TextStyle bold = new TextStyle(size, Weight.BOLD, Anchor.START);
        TextStyle plain = new TextStyle(PLAIN_SIZE * size, Weight.REGULAR, Anchor.START);
        String whose = " of " + grid.heading().toLowerCase(Locale.ROOT);
        double nameStart = typesetter.width(grid.heading(), bold) + WORD_GAP * size;
        String label = fitter.fitted(grid.label(), plain, width - nameStart, "the label" + whose);
        double nameEnd = label.isEmpty() ? width : width - typesetter.width(label, plain) - WORD_GAP * size;
        String name = fitter.fitted(grid.name(), plain, nameEnd - nameStart, "the name" + whose);

        Point baseline = corner.plus(0, -CAPTION_RISE * size);
        canvas.text(grid.heading(), baseline, bold);
        canvas.text(name, baseline.plus(nameStart, 0), plain);
        canvas.text(label, baseline.plus(width, 0), plain.withAnchor(Anchor.END));
    }
}
