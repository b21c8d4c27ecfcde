package dev.nonet.cli.local;

import dev.nonet.cli.RequestException;
import dev.nonet.cli.Terminal;
import dev.nonet.formats.BatchSink;
import dev.nonet.formats.PuzzleReader;
import dev.nonet.formats.ReadReport;
import dev.nonet.formats.RefusedFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** The files named on a command line, or standard input when there are none or for {@code -}. */
public final class Inputs {
    private static final Path STANDARD_INPUT = Path.of("-");

    private final List<Path> files;
    private final Terminal terminal;

    public Inputs(List<Path> files, Terminal terminal) throws IOException {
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
        PuzzleReader reader = new PuzzleReader(batchSize);
        boolean allRead = true;
        for (Path file : files) {
            boolean piped = file.equals(STANDARD_INPUT);
            String name = piped ? "standard input" : file.toString();
            try {
                ReadReport report = piped ? reader.read(terminal.in(), sink) : reader.read(file, sink);
                terminal.say(name + ": " + report.summary());
                report.notes().forEach(note -> terminal.say(name + ": " + note));
            } catch (RefusedFileException refusal) {
                terminal.say(name + ": " + refusal.getMessage());
                allRead = false;
            }
        }
        return allRead;
    }
}
