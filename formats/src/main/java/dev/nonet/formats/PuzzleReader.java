package dev.nonet.formats;

import dev.nonet.formats.cells.Finding;
import dev.nonet.formats.cells.Run;
import dev.nonet.formats.collect.Details;
import dev.nonet.formats.collect.Records;
import dev.nonet.formats.text.ByteLines;
import dev.nonet.formats.text.Line;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Reads a file by its content, in bounded memory. The same bytes always give the same batches, whatever the file's
 * name. Safe for use by several threads.
 */
public final class PuzzleReader {
    private final int batchSize;

    /** Batches hold up to {@code batchSize} records; fewer where they carry much text. */
    public PuzzleReader(int batchSize) {
        this.batchSize = batchSize;
    }

    /** Throws {@link RefusedFileException} for a file that cannot be read, perhaps after some batches. */
    public ReadReport read(Path file, BatchSink sink) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, sink);
        }
    }

    /** As {@link #read(Path, BatchSink)}. Leaves the stream open. */
    public ReadReport read(InputStream in, BatchSink sink) throws IOException {
        Records records = new Records(batchSize, sink);
        records.account().form("one puzzle a line");
        ByteLines lines = new ByteLines(in, records.account());
        for (Line line = lines.read(); line != null; line = lines.read()) {
            String text = line.text().strip();
            List<Run> runs = Run.findAll(text);
            if (text.isEmpty() || text.startsWith("#")) {
                records.account().passOver(1);
            } else {
                Finding finding = runs.isEmpty()
                        ? Finding.wrongCount(text.length())
                        : runs.get(0).finding();
                records.add(line.number(), finding, Details.NONE);
            }
            lines.addBarePuzzles(records);
        }
        return records.finish();
    }
}
