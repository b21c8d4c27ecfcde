package dev.nonet.formats.write;

import dev.nonet.formats.internal.table.CsvText;
import dev.nonet.formats.results.ResultColumns.Column;
import java.io.IOException;
import java.io.OutputStream;

/** CSV with a header. */
final class CsvWriter extends TableWriter {
    CsvWriter(OutputStream out) {
        super(out);
    }

    @Override
    void finish() throws IOException {
        print(CsvText.row(columns().stream().map(Column::name).toList()));
        replay(values -> print(CsvText.row(values)));
    }
}
