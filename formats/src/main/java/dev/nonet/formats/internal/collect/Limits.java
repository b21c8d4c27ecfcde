package dev.nonet.formats.internal.collect;

/** The limits that several readers share. The manual states the same figures. */
public final class Limits {
    /** Bytes of a line of text, and characters of a JSON or XML value. */
    public static final int LINE_LENGTH = 1 << 20;

    /** A longer line is an unreadable record; one of this length refuses the file. */
    public static final long ENDLESS_LINE = 64L << 20;

    /** Lines, or values of a document, in a row that hold no record. */
    public static final int LINES_WITHOUT_RECORD = 200_000;

    /** Values of a JSON list that may be a column, unless a list of puzzles before it is longer. */
    public static final int COLUMN_WITHOUT_PUZZLE = 10_000_000;

    /** Characters of lines in a row that hold no record. */
    public static final int TEXT_WITHOUT_RECORD = 16 << 20;

    /** Records at the start of a text, its answers included, among which answers at the back are paired. */
    public static final int HELD_RECORDS = 100_000;

    /** Characters of their names, titles and own columns. */
    public static final int HELD_TEXT = 16 << 20;

    /** Characters of an unreadable record's text that are kept: enough for a 25x25 with some damage. */
    public static final int UNREAD_TEXT = 800;

    /** Records of a size or rule that is not supported, before the first puzzle. */
    public static final int FOREIGN_RECORDS = 10_000;

    /** UTF-8 bytes of one record's name, solution and own columns. */
    public static final int RECORD_TEXT = 128 << 10;

    /** UTF-8 bytes of text in a batch, unless its first record alone has more. */
    public static final int BATCH_TEXT = 256 << 10;

    /** A file's own columns. */
    public static final int COLUMNS = 256;

    /** Characters of a column's name, or of a title. */
    public static final int NAME_LENGTH = 200;

    /** Characters of an entry's path within archives. */
    public static final int PATH_LENGTH = 1024;

    /** Cells of a table's row. */
    public static final int ROW_CELLS = 2048;

    public static final int NOTES = 20;

    /** Levels of JSON or XML. */
    public static final int DEPTH = 100;

    /** Archives and compressions inside one another. */
    public static final int NESTING = 6;

    /** Bytes that any file may expand to. */
    public static final long FREE_EXPANSION = 256L << 20;

    /** Beyond those, bytes for each byte of the file. */
    public static final int EXPANSION_RATIO = 500;

    /** Bytes of a zip's directory, or of any other header of a container. */
    public static final int HEADER_BYTES = 8 << 20;

    private Limits() {}
}
