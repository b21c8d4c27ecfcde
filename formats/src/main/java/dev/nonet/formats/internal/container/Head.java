package dev.nonet.formats.internal.container;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.nonet.core.Cells;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.collect.TerminalEscapes;
import java.util.List;

/** The first bytes of a file, from which its form is told. */
record Head(String latin1) {
    static final int LENGTH = 1 << 15;

    /** Text has at least so many characters for each control character. */
    private static final int TEXT_FOR_EACH_CONTROL = 25;

    private static final int FIRST_LINES = 3;

    static Head of(byte[] bytes) {
        return new Head(new String(bytes, ISO_8859_1));
    }

    /** Each character of the signature stands for one byte. */
    boolean startsWith(String signature) {
        return latin1.startsWith(signature);
    }

    byte[] bytes() {
        return latin1.getBytes(ISO_8859_1);
    }

    /** False for plain text, but for the start of a PDF document. */
    boolean mayHaveSignature() {
        for (int at = 0; at < latin1.length(); at++) {
            if (isControl(latin1.charAt(at))) {
                return true;
            }
        }
        return startsWith("%");
    }

    private static boolean isControl(char symbol) {
        return symbol < ' ' && (symbol < '\t' || symbol > '\r') && symbol != TerminalEscapes.ESCAPE;
    }

    /** Text has few control characters. Puzzles before a stretch of garbage are text too. */
    boolean isBinary() {
        int controls = 0;
        int cells = 0;
        for (int at = 0; at < latin1.length(); at++) {
            char symbol = latin1.charAt(at);
            controls += isControl(symbol) ? 1 : 0;
            cells = CellSymbols.isDotOrDigit(symbol) ? cells + 1 : 0;
            if (cells == Cells.COUNT && controls == 0) {
                return false;
            }
        }
        return controls > 1 && TEXT_FOR_EACH_CONTROL * controls > latin1.length();
    }

    /** The first few lines that are not blank, a comment or a code fence, stripped. */
    List<String> firstLines() {
        return latin1.lines()
                .map(String::strip)
                .filter(line ->
                        !line.isEmpty() && !line.startsWith("#") && !line.startsWith("//") && !line.startsWith("```"))
                .limit(FIRST_LINES)
                .toList();
    }
}
