package dev.nonet.cli.common;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The format that the name of an output file asks for, by one rule in every command. */
final class FormatByEnding {
    /** A file with one of these endings must not hold anything else. */
    private static final Pattern PROMISES_A_FORMAT =
            Pattern.compile("csv|xlsx|jsonl|parquet|xls|ods|tsv|json|ndjson|xml|html|pdf|pq|arrow|gz|bz2|xz|zst|zip");

    private FormatByEnding() {}

    /**
     * The format that is written as the ending is; {@code .txt} is {@code line}. Empty if the name says nothing.
     *
     * @throws RequestException if it asks for a format that is not among these
     */
    static <F> Optional<F> of(@Nullable Path file, List<F> formats) {
        String ending = FilenameUtils.getExtension(String.valueOf(file)).toLowerCase(Locale.ROOT);
        Optional<F> found = formats.stream()
                .filter(format -> endingOf(String.valueOf(format)).equals(ending))
                .findFirst();
        if (found.isEmpty() && PROMISES_A_FORMAT.matcher(ending).matches()) {
            throw new RequestException(file + ": there is no such export; end the name in one of "
                    + formats.stream()
                            .map(format -> "." + endingOf(String.valueOf(format)))
                            .toList()
                    + ", or give --format");
        }
        return found;
    }

    private static String endingOf(String format) {
        return format.equals("line") ? "txt" : format;
    }
}
