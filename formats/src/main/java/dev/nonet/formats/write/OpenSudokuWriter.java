package dev.nonet.formats.write;

import dev.nonet.core.Puzzle;
import dev.nonet.formats.PuzzleRecord;
import java.io.IOException;
import java.io.OutputStream;

/** OpenSudoku's XML. Names and solutions are attributes of a game, beside the one that the app reads. */
final class OpenSudokuWriter extends PuzzleWriter {
    private String opening = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Nonet</name>\n";

    OpenSudokuWriter(OutputStream out) {
        super(out);
    }

    @Override
    void append(Puzzle puzzle, PuzzleRecord record) throws IOException {
        if (PuzzleFormat.OPENSUDOKU.holds(puzzle)) {
            print(opening + "  <game" + attribute("data", puzzle.toString().replace('.', '0'))
                    + attribute("name", record.name()) + attribute("solution", record.suppliedSolution()) + "/>\n");
            opening = "";
        }
    }

    @Override
    void finish() throws IOException {
        print(opening + "</opensudoku>\n");
    }

    private static String attribute(String name, String text) {
        if (text.isEmpty()) {
            return "";
        }
        StringBuilder xml = new StringBuilder(" ").append(name).append("=\"");
        text.codePoints().forEach(symbol -> {
            if ("<>&\"\t\n\r".indexOf(symbol) >= 0) {
                xml.append("&#").append(symbol).append(';');
            } else {
                boolean allowedInXml = symbol >= ' ' && symbol != 0xFFFE && symbol != 0xFFFF;
                xml.appendCodePoint(allowedInXml ? symbol : 0xFFFD);
            }
        });
        return xml.append('"').toString();
    }
}
