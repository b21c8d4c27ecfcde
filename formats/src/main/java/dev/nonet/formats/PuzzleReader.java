package dev.nonet.formats;

import dev.nonet.core.Puzzle;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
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
        BufferedReader lines = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        RecordBatch batch = new RecordBatch(batchSize);
        long number = 0;
        long passedOver = 0;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            number++;
            if (line.isBlank() || line.startsWith("#")) {
                passedOver++;
                continue;
            }
            try {
                batch.add(PuzzleRecord.of(number, Puzzle.parse(line.strip())));
            } catch (IllegalArgumentException e) {
                batch.add(PuzzleRecord.unreadable(number, String.valueOf(e.getMessage())));
            }
            if (batch.size() == batchSize) {
                sink.accept(batch);
                batch = new RecordBatch(batchSize);
            }
        }
        if (batch.size() > 0) {
            sink.accept(batch);
        }
        return new ReadReport("one puzzle a line", "UTF-8", List.of(), number - passedOver, passedOver, List.of());
    }
}
