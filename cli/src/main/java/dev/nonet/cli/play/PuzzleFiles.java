package dev.nonet.cli.play;

import static dev.nonet.formats.position.WrittenPosition.WHOLE_FORMAT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.cli.common.Failures;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.local.PuzzleText;
import dev.nonet.core.game.Game;
import dev.nonet.core.game.Referee;
import dev.nonet.core.game.Sheet;
import dev.nonet.core.game.Turn;
import dev.nonet.formats.ReadOptions;
import dev.nonet.formats.position.OpenedPosition;
import dev.nonet.formats.position.WrittenPosition;
import dev.nonet.formats.write.PuzzleFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.StringJoiner;

/** Opens a puzzle, and writes a position to a file. Each failure is a {@link RequestException} that the game survives. */
final class PuzzleFiles {
    private PuzzleFiles() {}

    /** {@code source} is a puzzle or the name of a file, whose records count from 1. */
    static Turn open(Referee referee, Game game, String source, ReadOptions options, long index) {
        OpenedPosition opened =
                PuzzleText.isMeant(source) ? readTyped(source, options, index) : readFile(source, options, index);
        Turn turn = referee.open(game, opened.puzzle(), opened.name(), opened.progress());
        if (turn.tone() == Turn.Tone.REFUSED) {
            throw new RequestException(turn.message());
        }
        return turn;
    }

    /**
     * {@code request} is a file's name, and perhaps a format after it. With no format, stated or as the file's ending, the
     * whole position is kept. Returns what to tell the player.
     */
    static String write(Sheet sheet, String request) {
        if (request.isEmpty()) {
            throw new RequestException("Name a file, and perhaps a format: " + WHOLE_FORMAT + ", or one of "
                    + Arrays.toString(PuzzleFormat.values()) + ".");
        }
        int lastSpace = request.lastIndexOf(' ');
        String lastWord = request.substring(lastSpace + 1);
        boolean stated = lastSpace >= 0 && (format(lastWord).isPresent() || lastWord.equalsIgnoreCase(WHOLE_FORMAT));
        String file = stated ? request.substring(0, lastSpace).strip() : request;
        Optional<PuzzleFormat> format = format(stated ? lastWord : file.substring(file.lastIndexOf('.') + 1));
        WrittenPosition written = format.isEmpty()
                ? WrittenPosition.whole(sheet)
                : WrittenPosition.asPuzzle(sheet, format.get())
                        .orElseThrow(() ->
                                new RequestException("The format " + format.get() + " cannot hold pencil marks."));
        try {
            Files.writeString(Path.of(file), written.text(), StandardOpenOption.CREATE_NEW);
        } catch (IOException | InvalidPathException failure) {
            throw explained(file, failure);
        }
        StringJoiner report = new StringJoiner("\n");
        report.add("Wrote " + file + " in the format "
                + format.map(String::valueOf).orElse(WHOLE_FORMAT) + ".");
        written.losses().forEach(report::add);
        if (format.isPresent() && !written.losses().isEmpty()) {
            report.add("'write FILE " + WHOLE_FORMAT + "' keeps everything.");
        }
        return report.toString();
    }

    private static OpenedPosition readTyped(String text, ReadOptions options, long index) {
        if (index > 1) {
            throw new RequestException("--index is for a file, not for a puzzle");
        }
        try {
            return OpenedPosition.read(new ByteArrayInputStream(text.getBytes(UTF_8)), options, 1);
        } catch (IOException refusal) {
            throw PuzzleText.unreadable(String.valueOf(refusal.getMessage()));
        }
    }

    private static OpenedPosition readFile(String file, ReadOptions options, long index) {
        try (InputStream in = Files.newInputStream(Path.of(file))) {
            return OpenedPosition.read(in, options, index);
        } catch (IOException | InvalidPathException failure) {
            throw explained(file, failure);
        }
    }

    private static Optional<PuzzleFormat> format(String word) {
        return Arrays.stream(PuzzleFormat.values())
                .filter(format -> format.toString().equalsIgnoreCase(word))
                .findFirst();
    }

    private static RequestException explained(String file, Exception failure) {
        return new RequestException(
                (failure instanceof FileSystemException ? "" : file + ": ") + Failures.inWords(failure));
    }
}
