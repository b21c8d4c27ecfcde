package dev.nonet.formats.internal.collect;

/** Cuts a file's text short, where it is kept or quoted. */
public final class Ellipsis {
    private Ellipsis() {}

    /** At most {@link Limits#NAME_LENGTH} characters. */
    public static String shorten(String text) {
        return shorten(text, Limits.NAME_LENGTH);
    }

    /** The text, or its start and an ellipsis, in at most {@code length} characters. */
    public static String shorten(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int end = Math.max(0, length - 1);
        return text.substring(0, end > 0 && Character.isHighSurrogate(text.charAt(end - 1)) ? end - 1 : end) + "…";
    }
}
