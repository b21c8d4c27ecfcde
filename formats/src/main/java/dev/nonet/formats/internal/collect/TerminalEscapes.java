package dev.nonet.formats.internal.collect;

import java.util.ArrayList;
import java.util.List;

/**
 * Disarms the characters with which a file's text could steer a terminal. It is done as the text is read, so that no
 * listing, log or export needs to.
 */
public final class TerminalEscapes {
    public static final char ESCAPE = 0x1B;
    private static final char FIRST_C1 = 0x80;
    private static final char LAST_C1 = 0x9F;

    /** Unicode has a picture for each control character, in their order from here. */
    private static final char PICTURES = '\u2400';

    private TerminalEscapes() {}

    public static Details in(Details details) {
        List<String> values = new ArrayList<>(details.values());
        values.replaceAll(TerminalEscapes::inValue);
        return new Details(inName(details.name()), inValue(details.solution()), details.columns(), values);
    }

    /** For a name or a message: every control character but tabs and line ends is shown as a sign. */
    public static String inName(String text) {
        return shown(text, true);
    }

    /** For a value: only those that start a sequence. */
    public static String inValue(String text) {
        return shown(text, false);
    }

    private static String shown(String text, boolean all) {
        char[] shown = null;
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if (symbol < ' '
                    ? symbol == ESCAPE || (all && "\t\n\r".indexOf(symbol) < 0)
                    : symbol >= FIRST_C1 && symbol <= LAST_C1) {
                shown = shown == null ? text.toCharArray() : shown;
                shown[at] = symbol < ' ' ? (char) (PICTURES + symbol) : '\uFFFD';
            }
        }
        return shown == null ? text : new String(shown);
    }
}
