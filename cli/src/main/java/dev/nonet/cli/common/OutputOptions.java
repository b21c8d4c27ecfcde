package dev.nonet.cli.common;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/**
 * {@code --output} and {@code --format}. Each command has a subclass that names its formats, which are spelt as their
 * {@code toString} has them.
 */
public abstract class OutputOptions<F> {
    private static final String FILE_HELP = "The file to write, whole or not at all.";

    public static final String OPTIONAL_HELP = FILE_HELP + " Default, or for -: standard output.";

    /** For a command that has one format, which is no text. */
    public static final String REQUIRED_HELP = "Required. " + FILE_HELP + " For -: standard output.";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = OPTIONAL_HELP)
    private @Nullable Path file;

    private final List<F> formats;
    private final Optional<F> usual;
    private final OptionSpec formatOption;

    /** {@code note} is what the help page says after it has listed the formats. */
    protected OutputOptions(List<F> formats, Optional<F> usual, String note) {
        this.formats = formats;
        this.usual = usual;
        formatOption = OptionSpec.builder("--to", "--format")
                .paramLabel("FORMAT")
                .type(Object.class)
                .arity("1")
                .converters(this::named)
                .completionCandidates(formats.stream().map(String::valueOf).toList())
                .description("One of ${COMPLETION-CANDIDATES}. " + note + " Default: by the ending of --output"
                        + usual.map(format -> ", or else " + format).orElse("") + ".")
                .build();
    }

    @Spec
    void addTo(CommandSpec spec) {
        spec.addOption(formatOption);
    }

    /** As the user gave it. */
    public @Nullable Path file() {
        return file;
    }

    public OutputFile open(Terminal terminal) throws IOException {
        return OutputFile.open(file, terminal);
    }

    public F format() {
        F asked = formatOption.getValue();
        return asked != null ? asked : formatOf(file);
    }

    /** By the ending of its name. */
    public F formatOf(@Nullable Path path) {
        return FormatByEnding.of(path, formats)
                .or(() -> usual)
                .orElseThrow(() -> new RequestException(
                        "give --format, with one of " + String.join(", ", formatOption.completionCandidates())));
    }

    /** The parser puts a failure into words, as it does for every option that has choices. */
    private F named(String name) {
        return formats.stream()
                .filter(format -> String.valueOf(format).equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException(name));
    }
}
