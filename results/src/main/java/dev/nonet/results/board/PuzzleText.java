package dev.nonet.results.board;

import dev.nonet.core.Puzzle;
import dev.nonet.core.game.Sheet;
import dev.nonet.formats.Excerpt;
import dev.nonet.formats.PuzzleRecord;
import dev.nonet.formats.RefusedFileException;
import dev.nonet.formats.write.PuzzleFormat;
import dev.nonet.formats.write.PuzzleWriter;
import io.javalin.http.UnprocessableContentResponse;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Takes one puzzle out of a file, and writes one position as a file. */
final class PuzzleText {
    /** {@code more} says whether another record follows. */
    record Found(String puzzle, String name, long line, boolean more) {}

    record Written(String text) {}

    private PuzzleText() {}

    static Found read(byte[] file, int index) throws IOException {
        List<PuzzleRecord> records;
        try {
            records = Excerpt.read(new ByteArrayInputStream(file), index, 2);
        } catch (RefusedFileException refusal) {
            throw new UnprocessableContentResponse(String.valueOf(refusal.getMessage()));
        }
        if (records.isEmpty()) {
            throw new UnprocessableContentResponse(
                    index == 1 ? "there is no puzzle in it" : "there is no record " + index);
        }
        PuzzleRecord record = records.get(0);
        Puzzle puzzle = record.puzzle()
                .orElseThrow(() -> new UnprocessableContentResponse("line " + record.line() + ": " + record.problem()));
        return new Found(puzzle.toString(), record.name(), record.line(), records.size() > 1);
    }

    static Written write(Request request) throws IOException {
        Sheet sheet = request.game().sheet();
        PuzzleFormat format = request.choice("format", List.of(PuzzleFormat.values()));
        boolean givensOnly = request.has("content")
                && request.choice("content", List.of("position", "givens")).equals("givens");
        Puzzle position = format == PuzzleFormat.PENCILMARKS ? sheet.marks() : sheet.asPuzzle();
        Puzzle written = givensOnly ? sheet.puzzle() : position;
        if (!format.holds(written)) {
            throw new UnprocessableContentResponse("the format " + format + " cannot hold pencil marks");
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (PuzzleWriter writer = format.open(file)) {
            writer.write(new PuzzleRecord(1, sheet.name(), Optional.of(written), "", "", Map.of()));
        }
        return new Written(file.toString(StandardCharsets.UTF_8));
    }
}
