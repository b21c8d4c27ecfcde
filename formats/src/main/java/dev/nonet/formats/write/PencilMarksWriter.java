package dev.nonet.formats.write;

import dev.nonet.core.PencilMarks;
import dev.nonet.core.Puzzle;
import dev.nonet.formats.PuzzleRecord;
import java.io.IOException;
import java.io.OutputStream;

/** 729 characters a line. A blank cell of a grid has all nine candidates. */
final class PencilMarksWriter extends PuzzleWriter {
    PencilMarksWriter(OutputStream out) {
        super(out);
    }

    @Override
    void append(Puzzle puzzle, PuzzleRecord record) throws IOException {
        print(PencilMarks.of(puzzle::allows) + "\n");
    }
}
