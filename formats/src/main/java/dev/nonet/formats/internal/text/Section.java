package dev.nonet.formats.internal.text;

import dev.nonet.formats.internal.text.Heading.Source;
import java.io.IOException;

/** SadMan's sections. {@code [Puzzle]} holds the puzzle; those after it hold a game in progress, and are passed over. */
final class Section implements TextForm {
    private static final int SHORTEST_HEADING = "[Log]".length();

    private boolean afterPuzzle;
    private boolean skipping;

    @Override
    public boolean read(Line line, Page page) throws IOException {
        String text = line.text().strip();
        if (text.length() >= SHORTEST_HEADING
                && text.startsWith("[")
                && text.endsWith("]")
                && Character.isUpperCase(text.charAt(1))) {
            boolean puzzle = text.equalsIgnoreCase("[Puzzle]");
            boolean solution = text.equalsIgnoreCase("[Solution]");
            if (!puzzle && (!afterPuzzle || text.startsWith("[Puzzle "))) {
                skipping = false;
                return false;
            }
            page.endGrids();
            afterPuzzle = true;
            skipping = !puzzle && !solution;
            if (solution) {
                page.heading.set("Solution", Source.TITLE);
            } else if (skipping) {
                page.report.note(line.number(), "section " + text + " is passed over");
            }
        } else if (!skipping || Comment.starts(text) || PuzzleLine.holdsPuzzle(text)) {
            skipping = false;
            return false;
        }
        page.passOver();
        skipping &= !page.lines.text(0).isBlank();
        return true;
    }
}
