package dev.nonet.cli.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.cli.common.RequestException;
import dev.nonet.formats.PuzzleReader;
import dev.nonet.formats.ReadOptions;
import dev.nonet.formats.RecordBatch;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;

/** A puzzle that is typed where a file could be named. */
public final class PuzzleText {
    private static final String CELLS = "0123456789.*_-";
    private static final int FEWEST_CELLS = 40;

    private PuzzleText() {}

    /** Whether the text names no file and is much like a puzzle, even if it is some cells short or has a stray sign. */
    public static boolean isMeant(String text) {
        // Unlike Path, File takes the signs that Windows forbids in a name.
        return text.chars().filter(symbol -> CELLS.indexOf(symbol) >= 0).count() >= FEWEST_CELLS
                && !text.contains("/")
                && !new File(text).exists();
    }

    /**
     * Reads it as the content of a file is read, to a batch of one record: a classic puzzle or a variant.
     *
     * @throws RequestException that says why it cannot
     */
    public static RecordBatch read(String text, ReadOptions options) {
        RecordBatch first = new RecordBatch(1);
        try {
            new PuzzleReader(1, options).read(new ByteArrayInputStream(text.getBytes(UTF_8)), batch -> {
                if (first.size() == 0) {
                    first.add(batch, 0);
                }
            });
        } catch (IOException refusal) {
            throw unreadable(String.valueOf(refusal.getMessage()));
        }
        if (first.puzzles().get(0).isEmpty() && first.variant(0).isEmpty()) {
            throw unreadable(first.problems().get(0));
        }
        return first;
    }

    /** The refusal of a text that {@link #isMeant} as a puzzle. */
    public static RequestException unreadable(String cause) {
        return new RequestException("neither a file nor a puzzle: " + cause);
    }
}
