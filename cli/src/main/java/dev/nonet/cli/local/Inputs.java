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
    private String current = "";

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
            current = piped ? "standard input" : file.toString();
            try {
                ReadReport report = piped ? reader.read(terminal.in(), sink) : reader.read(file, sink);
                say(report.summary());
                report.notes().forEach(this::say);
            } catch (RefusedFileException refusal) {
                say(String.valueOf(refusal.getMessage()));
                allRead = false;
            }
        }
        return allRead;
    }

    /** The file that is being read, as messages name it. */
    public String current() {
        return current;
    }

    /** Text from a file, without the control characters that would break a line or steer the terminal. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder(text);
        for (int at = 0; at < text.length(); at++) {
            if (Character.isISOControl(text.charAt(at))) {
                shown.setCharAt(at, ' ');
            }
        }
        return shown.toString();
    }

    private void say(String message) {
        terminal.say(current + ": " + printable(message));
    }
}
