package dev.nonet.formats.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.nonet.core.Cells;
import dev.nonet.formats.internal.cells.AnswerCue;
import dev.nonet.formats.internal.cells.Ascii;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.collect.Records;
import java.util.List;

/**
 * Moves the lines of the big collections from the read buffer into a batch, with the result that {@link PuzzleLine}
 * would give. A bare line costs no object. Any other line, a full grid, which may be a solution, and
 * one with both zeros and dots are left alone.
 *
 * <pre>
 * [id SPACE] 81 digits and dots [SPACES rating] line end       id: letters and digits; rating: 7.2 or ED=7.2/1.5/1.5
 * 81 digits and dots SPACE # SPACE name line end               name: words of letters and digits
 * </pre>
 */
final class FastLines {
    /** Too short to be a second puzzle, whole or damaged. */
    private static final int LONGEST_FIELD = 24;

    private static final int LONGEST_NAME = 2 * LONGEST_FIELD - 2;

    /** Too short to be a 4x4. */
    private static final int LONGEST_WORD = 15;

    /** Bytes that must be in the buffer from the start of a line. */
    static final int REACH = 2 * LONGEST_FIELD + Cells.COUNT + 4;

    private static final long LOW_HALVES = 0x0F0F0F0F0F0F0F0FL;
    private static final long FIFTH_BITS = 0x1010101010101010L;

    private FastLines() {}

    /** Adds the line at {@code start} and returns the place of its line end, or returns -1. */
    static int add(long number, byte[] bytes, int start, Records records) {
        int end = start + Cells.COUNT;
        if (isLineEnd(bytes[end])) {
            return hasOneKindOfBlank(bytes, start) && records.addText(number, bytes, start, Details.NONE) ? end : -1;
        }
        if (bytes[end] == ' ' && bytes[end + 1] == '#' && bytes[end + 2] == ' ') {
            return addNamed(number, bytes, start, records);
        }
        int idEnd = start;
        while (idEnd < start + LONGEST_FIELD && bytes[idEnd] > 0 && Character.isLetterOrDigit(bytes[idEnd])) {
            idEnd++;
        }
        boolean hasId = idEnd > start && bytes[idEnd] == ' ' && (bytes[start] | ' ') != 's';
        int puzzle = hasId ? idEnd + 1 : start;
        int rating = puzzle + Cells.COUNT;
        int limit = rating + LONGEST_FIELD;
        while (rating < limit && bytes[rating] == ' ') {
            rating++;
        }
        end = bytes[rating] == 'E' && rating + 3 < limit && bytes[rating + 1] == 'D' && bytes[rating + 2] == '='
                ? rating + 3
                : rating;
        while (end < limit && (bytes[end] == ' ' || (bytes[end] >= '.' && bytes[end] <= '9'))) {
            end++;
        }
        boolean rated = rating > puzzle + Cells.COUNT
                && end > rating
                && bytes[rating] >= '0'
                && bytes[end - 1] >= '0'
                && bytes[end - 1] <= '9';
        if (!isLineEnd(bytes[end]) || (end > rating && !rated) || !hasOneKindOfBlank(bytes, puzzle)) {
            return -1;
        }
        String name = hasId ? new String(bytes, start, idEnd - start, ISO_8859_1) : "";
        Details details = rated
                ? new Details(name, "", LineFields.NOTE, List.of(new String(bytes, rating, end - rating, ISO_8859_1)))
                : Details.named(name);
        return records.addText(number, bytes, puzzle, details) ? end : -1;
    }

    private static int addNamed(long number, byte[] bytes, int start, Records records) {
        int from = start + Cells.COUNT + " # ".length();
        int end = from;
        for (int word = from; end < from + LONGEST_NAME && end - word < LONGEST_WORD; end++) {
            if (bytes[end] == ' ') {
                word = end;
            } else if (bytes[end] < 0 || !Character.isLetterOrDigit(bytes[end])) {
                break;
            }
        }
        if (!isLineEnd(bytes[end]) || bytes[from] < 'A' || bytes[end - 1] == ' ' || !hasOneKindOfBlank(bytes, start)) {
            return -1;
        }
        String name = new String(bytes, from, end - from, ISO_8859_1);
        return AnswerCue.of(name) == AnswerCue.NONE && records.addText(number, bytes, start, Details.named(name))
                ? end
                : -1;
    }

    private static boolean isLineEnd(byte symbol) {
        return symbol == '\n' || symbol == '\r';
    }

    /** Of digits and dots, only a dot lacks the fifth bit, and only a zero has a low half that does not carry into it. */
    private static boolean hasOneKindOfBlank(byte[] bytes, int from) {
        long noDot = Ascii.word(bytes, from + Cells.COUNT - Long.BYTES);
        long noZero = (noDot & LOW_HALVES) + LOW_HALVES;
        for (int at = 0; at < Cells.COUNT - 1; at += Long.BYTES) {
            long word = Ascii.word(bytes, from + at);
            noDot &= word;
            noZero &= (word & LOW_HALVES) + LOW_HALVES;
        }
        return ((noDot & FIFTH_BITS) == FIFTH_BITS) != ((noZero & FIFTH_BITS) == FIFTH_BITS);
    }
}
