package dev.nonet.formats.write;

import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.PuzzleRecord;
import dev.nonet.formats.internal.cells.Parsed;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.UnaryOperator;

/** Grids with an empty line between them, each under the heading that its name makes. */
final class GridWriter extends PuzzleWriter {
    private final PuzzleFormat format;
    private final GridStyle style;
    private final UnaryOperator<String> heading;
    private String separator = "";

    GridWriter(OutputStream out, PuzzleFormat format, GridStyle style, UnaryOperator<String> heading) {
        super(out);
        this.format = format;
        this.style = style;
        this.heading = heading;
    }

    @Override
    void append(Puzzle puzzle, PuzzleRecord record) throws IOException {
        appendText(puzzle instanceof Grid ? style.draw(puzzle.toString(), Parsed.SIDE) : puzzle + "\n", record);
    }

    @Override
    void append(VariantPuzzle puzzle, PuzzleRecord record) throws IOException {
        if (format.holdsVariant(puzzle)) {
            appendText(style.draw(puzzle.cells(), puzzle.rules().side()), record);
        }
    }

    private void appendText(String grid, PuzzleRecord record) throws IOException {
        String name = record.name().replace('\n', ' ').replace('\r', ' ').strip();
        print(separator + heading.apply(name) + grid);
        separator = "\n";
    }
}
