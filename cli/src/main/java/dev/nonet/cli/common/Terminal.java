package dev.nonet.cli.common;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;

/**
 * What a command may touch of its process. Results go to {@code out}, and progress and messages to {@code err}.
 *
 * @param out unbuffered, and throws when the reader has gone or the disk is full
 * @param interactive whether {@code err} is a terminal, on which a line can be redrawn
 */
public record Terminal(
        InputStream in, OutputStream out, PrintStream err, Map<String, String> environment, boolean interactive) {
    /** Prints one line for the user. */
    public void say(String message) {
        err.println("nonet: " + printable(message));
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

    /** In characters, of which one may be two chars. */
    public static int widthOf(String text) {
        return text.codePointCount(0, text.length());
    }

    /** With an ellipsis in place of what does not fit. */
    public static String shortened(String text, int width) {
        return widthOf(text) > width ? text.substring(0, text.offsetByCodePoints(0, width - 1)) + "…" : text;
    }
}
