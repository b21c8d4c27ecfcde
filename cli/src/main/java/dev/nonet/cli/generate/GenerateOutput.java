package dev.nonet.cli.generate;

import dev.nonet.cli.common.OutputOptions;
import dev.nonet.cli.common.RequestException;
import dev.nonet.core.generate.Generated;
import dev.nonet.core.variant.GeneratedVariant;
import dev.nonet.formats.write.PuzzleFormat;
import dev.nonet.formats.write.PuzzleWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** Where new puzzles are written, and in what form. */
final class GenerateOutput extends OutputOptions<String> {
    private static final String PARQUET = "parquet";
    private static final String HTML = "html";

    private static final List<String> FORMATS = Stream.concat(
                    Stream.of(PuzzleFormat.values()), Stream.of(PARQUET, HTML))
            .map(String::valueOf)
            .toList();

    @Option(names = "--solutions", description = "Write each puzzle's solution too.")
    private boolean solutions;

    GenerateOutput() {
        super(FORMATS, Optional.of("line"), "The last is a page to print.");
    }

    Output<Generated> forClassic(OutputStream out, long seed, long count) {
        String format = formatFor(count);
        return switch (format) {
            case HTML -> new PrintablePage(out, seed, solutions);
            case PARQUET -> new TextOutput(PuzzleFormat.CSV, PuzzleWriter::parquet, out, seed, solutions);
            default -> new TextOutput(text(format), text(format)::open, out, seed, solutions);
        };
    }

    Output<GeneratedVariant> forVariants(OutputStream out, long seed, long count) throws IOException {
        String format = formatFor(count);
        return switch (format) {
            case HTML -> new VariantPage(out, seed, solutions);
            case PARQUET -> new VariantTable(PuzzleWriter.parquet(out), seed, solutions);
            case "csv", "jsonl" -> new VariantTable(text(format).open(out), seed, solutions);
            case "line" -> new VariantLines(out, solutions);
            default ->
                throw new RequestException(
                        format + " has no room for another size or rule; use one of line, csv, jsonl, parquet, html");
        };
    }

    private String formatFor(long count) {
        String format = format();
        if (format.equals(HTML) && count > PrintablePage.MOST_PUZZLES) {
            throw new RequestException("a page to print holds at most " + PrintablePage.MOST_PUZZLES + " puzzles");
        }
        return format;
    }

    private static PuzzleFormat text(String format) {
        return PuzzleFormat.valueOf(format.toUpperCase(Locale.ROOT));
    }
}
