package dev.nonet.formats.write;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.nonet.core.Puzzle;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.PuzzleRecord;
import java.io.IOException;
import java.io.OutputStream;

/** One object a line, with a string for each text that the record has. */
final class JsonLinesWriter extends PuzzleWriter {
    JsonLinesWriter(OutputStream out) {
        super(out);
    }

    @Override
    void append(Puzzle puzzle, PuzzleRecord record) throws IOException {
        append(new StringBuilder("{\"puzzle\":\"").append(puzzle).append('"'), record, false);
    }

    @Override
    void append(VariantPuzzle puzzle, PuzzleRecord record) throws IOException {
        StringBuilder line = new StringBuilder("{\"puzzle\":\"").append(puzzle.cells());
        line.append("\",\"size\":").append(puzzle.rules().side());
        addMember(line, "rules", puzzle.rules().toString());
        append(line, record, true);
    }

    private void append(StringBuilder line, PuzzleRecord record, boolean hasRules) throws IOException {
        addMember(line, "name", record.name());
        addMember(line, "solution", record.suppliedSolution());
        record.fields()
                .forEach((column, text) ->
                        addMember(line, ownName(column, record.fields().keySet(), hasRules), text));
        print(line.append("}\n").toString());
    }

    private static void addMember(StringBuilder line, String key, String text) {
        if (!text.isEmpty()) {
            JsonStringEncoder.getInstance().quoteAsString(key, line.append(",\""));
            JsonStringEncoder.getInstance().quoteAsString(text, line.append("\":\""));
            line.append('"');
        }
    }
}
