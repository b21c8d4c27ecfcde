package dev.nonet.cli.local;

import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.Terminal;
import dev.nonet.formats.BatchSink;
import dev.nonet.formats.PuzzleReader;
import dev.nonet.formats.ReadOptions;
import dev.nonet.formats.ReadReport;
import dev.nonet.formats.RefusedFileException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The files named on a command line, or standard input when there are none or for {@code -}. */
public final class Inputs implements Closeable {
    public static final String HELP = "In any form that Nonet reads. Default, or for -: standard input.";

    private static final int PREVIEW_BATCH_SIZE = 1024;
    private static final Path STANDARD_INPUT = Path.of("-");

    private final List<Path> files;
    private final ReadOptions options;
    private final Terminal terminal;
    private final Map<Path, Path> copies = new HashMap<>();
    private String current = "";

    /** With no reading options. */
    public Inputs(List<Path> files, Terminal terminal) throws IOException {
        this(files, ReadOptions.NONE, terminal);
    }

    public Inputs(List<Path> files, ReadOptions options, Terminal terminal) throws IOException {
        this.options = options;
        this.files = files.isEmpty() ? List.of(STANDARD_INPUT) : List.copyOf(files);
        this.terminal = terminal;
        for (Path file : files) {
            if (Files.isDirectory(file)) {
                throw new RequestException(file + " is a folder; name the files in it");
            } else if (!file.equals(STANDARD_INPUT) && !Files.exists(file)) {
                throw new NoSuchFileException(file.toString());
            }
        }
    }

    /**
     * Reads every file in turn, and tells the user how each was read or why it was refused.
     *
     * @return false if a file was refused
     */
    public boolean read(int batchSize, BatchSink sink) throws IOException {
        PuzzleReader reader = new PuzzleReader(batchSize, options);
        boolean allRead = true;
        for (Path file : files) {
            try {
                ReadReport report = read(file, reader, sink);
                say(report.summary());
                report.notes().forEach(this::say);
            } catch (RefusedFileException refusal) {
                say(String.valueOf(refusal.getMessage()));
                allRead = false;
            }
        }
        return allRead;
    }

    /** Reads every file in silence, ahead of {@link #read}. A pipe is copied to a file, which {@link #close} deletes. */
    public void preview(BatchSink sink) throws IOException {
        for (Path file : files) {
            boolean piped = file.equals(STANDARD_INPUT);
            if ((piped || !Files.isRegularFile(file)) && !copies.containsKey(file)) {
                Path copy = Files.createTempFile("nonet", ".input");
                copy.toFile().deleteOnExit();
                copies.put(file, copy);
                try (InputStream in = piped ? terminal.in() : Files.newInputStream(file);
                        OutputStream out = Files.newOutputStream(copy)) {
                    in.transferTo(out);
                }
            }
            try {
                read(file, new PuzzleReader(PREVIEW_BATCH_SIZE, options), sink);
            } catch (RefusedFileException expected) {
                // The reading that follows tells the user.
            }
        }
    }

    boolean areSeveral() {
        return files.size() > 1;
    }

    /** The file that is being read, as messages name it. */
    public String current() {
        return current;
    }

    @Override
    public void close() throws IOException {
        for (Path copy : copies.values()) {
            Files.deleteIfExists(copy);
        }
    }

    private ReadReport read(Path file, PuzzleReader reader, BatchSink sink) throws IOException {
        boolean piped = file.equals(STANDARD_INPUT);
        current = piped ? "standard input" : file.toString();
        return piped && !copies.containsKey(file)
                ? reader.read(terminal.in(), sink)
                : reader.read(copies.getOrDefault(file, file), sink);
    }

    private void say(String message) {
        terminal.say(current + ": " + message);
    }
}
