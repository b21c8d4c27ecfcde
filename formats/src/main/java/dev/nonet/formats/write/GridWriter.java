package dev.nonet.formats.write;

import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import dev.nonet.formats.PuzzleRecord;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.UnaryOperator;

/** Nine-line grids with an empty line between them, each under the heading that its name makes. */
final class GridWriter extends PuzzleWriter {
    private final GridStyle style;
    private final UnaryOperator<String> heading;
    private String separator = "";

    GridWriter(OutputStream out, GridStyle style, UnaryOperator<String> heading) {
        super(out);
        this.style = style;
        this.heading = heading;
    }

    @Override
    void append(Puzzle puzzle, PuzzleRecord record) throws IOException {
        String name = record.name().replace('\n', ' ').replace('\r', ' ').strip();
        print(separator + heading.apply(name) + (puzzle instanceof Grid grid ? style.draw(grid) : puzzle + "\n"));
        separator = "\n";
    }
}
