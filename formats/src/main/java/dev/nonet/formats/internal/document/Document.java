package dev.nonet.formats.internal.document;

import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.collect.Limits;
import dev.nonet.formats.internal.collect.Records;
import dev.nonet.formats.internal.collect.Refusal;
import java.util.function.UnaryOperator;

/** What holds for a whole JSON or XML document, or for all the lines of JSON Lines. */
final class Document {
    final Records records;
    final Keys keys;
    final boolean xml;

    /** Puts a puzzle under the rules that the text around the document declares. */
    final UnaryOperator<Parsed> titled;

    private int valuesWithoutPuzzle;

    Document(Records records, boolean xml, UnaryOperator<Parsed> titled) {
        this.titled = titled;
        this.records = records;
        this.xml = xml;
        keys = new Keys(records);
    }

    void foundPuzzle() {
        valuesWithoutPuzzle = 0;
    }

    /** Refuses a document that goes on and on with such values. */
    void foundNoPuzzle(long line) throws Refusal {
        if (++valuesWithoutPuzzle > Limits.LINES_WITHOUT_RECORD) {
            throw new Refusal(
                    "line " + line + ": no puzzle within the limit of " + Limits.LINES_WITHOUT_RECORD + " values");
        }
    }
}
