package dev.nonet.formats.internal.xlsx;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.util.DefaultTempFileCreationStrategy;
import org.apache.poi.util.TempFile;
import org.apache.poi.xssf.streaming.DeferredSXSSFSheet;
import org.apache.poi.xssf.streaming.DeferredSXSSFWorkbook;

/** Streams {@link SheetCells} through POI into a workbook, in bounded memory. The same rows give the same bytes. */
public final class WorkbookWriter {
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final int WIDTH_UNITS_A_CHARACTER = 256;
    private static final int BUFFER = 1 << 14;

    /** A column's name, and its width in characters. */
    public record Heading(String name, int width) {}

    private final List<Heading> headings;
    private final Reader cells;
    private final CellStyle textStyle;
    private final CellStyle headingStyle;
    private final char[] buffer = new char[BUFFER];
    private final StringBuilder value = new StringBuilder();
    private int next;
    private int end;

    private WorkbookWriter(DeferredSXSSFWorkbook book, List<Heading> headings, Reader cells) {
        this.headings = headings;
        this.cells = cells;
        // A cell in this style stays text when it is edited.
        textStyle = book.createCellStyle();
        textStyle.setDataFormat((short) BuiltinFormats.getBuiltinFormat("@"));
        Font bold = book.createFont();
        bold.setBold(true);
        headingStyle = book.createCellStyle();
        headingStyle.cloneStyleFrom(textStyle);
        headingStyle.setFont(bold);
    }

    /**
     * Leaves the stream open.
     *
     * @param rowsInASheet not counting the headings, which each sheet repeats
     */
    public static void write(List<Heading> headings, Reader cells, long rows, int rowsInASheet, OutputStream out)
            throws IOException {
        try (DeferredSXSSFWorkbook book = new RepeatableWorkbook()) {
            WorkbookWriter writer = new WorkbookWriter(book, headings, cells);
            for (long done = 0; done == 0 || done < rows; done += rowsInASheet) {
                int count = (int) Math.min(rowsInASheet, rows - done);
                DeferredSXSSFSheet sheet =
                        book.createSheet(done == 0 ? "Results" : "Results " + (book.getNumberOfSheets() + 1));
                sheet.createFreezePane(0, 1);
                for (int column = 0; column < headings.size(); column++) {
                    sheet.setColumnWidth(
                            column,
                            WIDTH_UNITS_A_CHARACTER * headings.get(column).width());
                }
                sheet.setRowGenerator(filled -> writer.fill(filled, count));
            }
            save(book, out);
        }
    }

    /** POI's own temporary folder has one name for all users, and belongs to the first who wrote a workbook. */
    private static void save(DeferredSXSSFWorkbook book, OutputStream out) throws IOException {
        try {
            TempFile.withStrategy(new DefaultTempFileCreationStrategy(FileUtils.getTempDirectory()), () -> {
                Uncheck.accept(book::write, CloseShieldOutputStream.wrap(out));
                return book;
            });
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    private void fill(Sheet sheet, int rows) throws IOException {
        Row top = sheet.createRow(0);
        for (int column = 0; column < headings.size(); column++) {
            Cell cell = top.createCell(column);
            cell.setCellValue(SheetCells.escaped(headings.get(column).name()));
            cell.setCellStyle(headingStyle);
        }
        for (int index = 1; index <= rows; index++) {
            Row row = sheet.createRow(index);
            char mark = readToMark();
            for (int column = 0; mark != SheetCells.END_OF_ROW; column++) {
                char type = mark;
                mark = readToMark();
                if (type != SheetCells.EMPTY) {
                    set(row.createCell(column), type, value.toString());
                }
            }
        }
    }

    private void set(Cell cell, char type, String text) {
        if (type == SheetCells.TEXT) {
            cell.setCellValue(text);
            cell.setCellStyle(textStyle);
        } else if (text.equals("true") || text.equals("false")) {
            cell.setCellValue(Boolean.parseBoolean(text));
        } else {
            cell.setCellValue(Double.parseDouble(text));
        }
    }

    /** Returns the next mark, and leaves what stood before it in {@link #value}. */
    private char readToMark() throws IOException {
        value.setLength(0);
        while (end >= 0) {
            int start = next;
            while (next < end && !SheetCells.isMark(buffer[next])) {
                next++;
            }
            value.append(buffer, start, next - start);
            if (next < end) {
                return buffer[next++];
            }
            next = 0;
            end = cells.read(buffer);
        }
        return SheetCells.END_OF_ROW;
    }

    /** Has no trace of when it was written. */
    private static final class RepeatableWorkbook extends DeferredSXSSFWorkbook {
        RepeatableWorkbook() {
            getXSSFWorkbook().getProperties().getCoreProperties().setCreated(Optional.empty());
            getXSSFWorkbook().getProperties().getCoreProperties().setCreator("Nonet");
            setShouldCalculateSheetDimensions(false);
        }

        @Override
        protected ZipArchiveOutputStream createArchiveOutputStream(OutputStream out) {
            ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out) {
                @Override
                public void putArchiveEntry(ZipArchiveEntry entry) throws IOException {
                    // A zip holds local time.
                    ZipArchiveEntry timeless = new ZipArchiveEntry(entry.getName());
                    timeless.setTime(ENTRY_TIME
                            .atZone(ZoneId.systemDefault())
                            .toInstant()
                            .toEpochMilli());
                    super.putArchiveEntry(timeless);
                }
            };
            zip.setUseZip64(Zip64Mode.AsNeeded);
            zip.setLevel(Deflater.BEST_SPEED);
            return zip;
        }
    }
}
