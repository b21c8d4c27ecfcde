package dev.nonet.cli.local;

import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.write.PuzzleFormat;
import dev.nonet.formats.write.PuzzleWriter;
import dev.nonet.print.draw.Diagram;
import dev.nonet.print.svg.DrawingFile;
import dev.nonet.print.svg.HtmlSheet;
import dev.nonet.print.svg.SvgSheet;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Where {@code nonet convert} writes: a file of puzzles, or one of drawings. */
interface ConvertTarget {
    String PARQUET = "parquet";
    String SVG = "svg";
    String HTML = "html";

    /** The values of {@code --format}. */
    List<String> NAMES = Stream.concat(Stream.of(PuzzleFormat.values()), Stream.of(PARQUET, SVG, HTML))
            .map(String::valueOf)
            .toList();

    /** Why the form cannot hold a readable record. */
    Optional<String> whyNot(RecordBatch batch, int slot);

    /** Writes the records that it can hold. */
    void write(RecordBatch batch) throws IOException;

    void finish() throws IOException;

    /** For one of the {@link #NAMES}. */
    static ConvertTarget open(String name, OutputStream out) throws IOException {
        return switch (name) {
            case PARQUET -> new Written(PuzzleFormat.CSV, PuzzleWriter.parquet(out));
            case SVG -> new Drawn(new SvgSheet(out));
            case HTML -> new Drawn(new HtmlSheet(out));
            default -> {
                PuzzleFormat format = PuzzleFormat.valueOf(name.toUpperCase(Locale.ROOT));
                yield new Written(format, format.open(out));
            }
        };
    }

    /** The writer holds what the format does. */
    record Written(PuzzleFormat format, PuzzleWriter writer) implements ConvertTarget {
        @Override
        public Optional<String> whyNot(RecordBatch batch, int slot) {
            if (batch.puzzles().isPencilMarks(slot)
                    && !format.holds(batch.puzzles().get(slot).orElseThrow())) {
                return Optional.of(format + " cannot hold pencil marks");
            }
            return batch.variant(slot)
                    .filter(puzzle -> !format.holdsVariant(puzzle))
                    .map(puzzle -> format + " cannot hold a " + puzzle.rules().side() + "x"
                            + puzzle.rules().side() + " puzzle with "
                            + String.join(", ", puzzle.rules().names()) + "; use line, csv, jsonl or parquet");
        }

        @Override
        public void write(RecordBatch batch) throws IOException {
            writer.write(batch);
        }

        @Override
        public void finish() throws IOException {
            writer.close();
        }
    }

    record Drawn(DrawingFile file) implements ConvertTarget {
        @Override
        public Optional<String> whyNot(RecordBatch batch, int slot) {
            return Optional.empty();
        }

        @Override
        public void write(RecordBatch batch) throws IOException {
            for (int slot = 0; slot < batch.size(); slot++) {
                Optional<Diagram> diagram = Diagram.of(batch, slot);
                if (diagram.isPresent()) {
                    file.add(diagram.get(), batch.names().get(slot));
                }
            }
        }

        @Override
        public void finish() throws IOException {
            file.finish();
        }
    }
}
