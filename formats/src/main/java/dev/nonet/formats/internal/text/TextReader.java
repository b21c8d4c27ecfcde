package dev.nonet.formats.internal.text;

import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.collect.Records;
import java.io.IOException;
import java.util.List;

/** Offers each line to the forms in turn. Every line ends in a record or is counted as passed over. */
public final class TextReader {
    private TextReader() {}

    public static void read(LineSource source, Records records) throws IOException {
        Page page = new Page(new Lines(source), records);
        page.heading.noteDeclarations(records.part().sheet());
        TableRows table = new TableRows();
        GridRow gridRow = new GridRow();
        List<TextForm> forms = List.of(
                table,
                new Section(),
                gridRow::readIfBare,
                new Comment(),
                new JsonLine(),
                new VariantLine(),
                new FreeForm(),
                new PuzzleLine(true),
                new SideBySide(),
                new WrappedLine(),
                new PuzzleLine(false),
                new SizedBlock(),
                new CageSums(),
                new TableHeader(table),
                new TrimmedBlock(),
                new CellBlock(),
                gridRow,
                new Prose());
        for (Line line = page.lines.peek(0); line != null; line = page.lines.peek(0)) {
            if (page.hasRead(line)) {
                page.lines.take(1);
            } else if (line.overlong()) {
                page.add(Page.LINE, line, Parsed.foreign(ByteLines.tooLong("the line")), Details.NONE);
            } else if (line.isBlank() && !line.isSheetRow()) {
                page.blank();
            } else {
                int form = 0;
                while (!forms.get(form).read(line, page)) {
                    form++;
                }
            }
            page.lines.checkProgress(records.count(), line);
            page.lines.enterTable(table.isOpen());
            if (!table.isOpen()) {
                page.addPlainPuzzles();
            }
        }
        page.endGrids();
    }
}
