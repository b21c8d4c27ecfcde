package dev.nonet.cli.common;

import dev.nonet.store.select.ExportFormat;
import dev.nonet.store.select.Selection;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Where {@code select} and {@code export} write, and in what form. */
public final class SelectionOutput extends OutputOptions<ExportFormat> {
    static final String PART = "{split}";

    /** Writes one file. {@code part} is that of the split, or empty for all rows. */
    public interface Content {
        void write(String part, OutputFile file) throws IOException;
    }

    public SelectionOutput() {
        super(List.of(ExportFormat.values()), Optional.of(ExportFormat.CSV), "The last has the bare puzzles.");
    }

    /** Opening the files before the work refuses a wrong path at once. */
    public OpenFiles openFiles(Selection selection, Terminal terminal) throws IOException {
        format().check(selection);
        Path output = file();
        boolean inParts = String.valueOf(output).contains(PART);
        if (inParts && selection.split().isEmpty()) {
            throw new RequestException(PART + " in the name of --output needs --split");
        } else if (!inParts && selection.split().isPresent() && format() == ExportFormat.LINE) {
            throw new RequestException(
                    "the format line has no column for the split; put " + PART + " in the name of --output");
        }
        OpenFiles files = new OpenFiles(terminal);
        try {
            for (String part : inParts ? selection.split().orElseThrow().names() : List.of("")) {
                Path path = output == null ? null : Path.of(output.toString().replace(PART, part));
                files.targets.add(new Target(part, path, OutputFile.open(path, terminal)));
            }
            return files;
        } catch (IOException | RuntimeException e) {
            files.close();
            throw e;
        }
    }

    private record Target(String part, @Nullable Path path, OutputFile file) {}

    /** None of them is put in place until all are whole. */
    public final class OpenFiles implements Closeable {
        private final List<Target> targets = new ArrayList<>();
        private final Terminal terminal;

        private OpenFiles(Terminal terminal) {
            this.terminal = terminal;
        }

        public void write(Content content) throws IOException {
            for (Target target : targets) {
                content.write(target.part(), target.file());
            }
            for (Target target : targets) {
                target.file().commit();
                if (target.file().isFile() && target.path() != null) {
                    terminal.say("wrote " + Figures.count(Files.size(target.path()), "byte") + " of " + format()
                            + " to " + target.path());
                }
            }
        }

        @Override
        public void close() throws IOException {
            IOUtils.close(targets.stream().map(Target::file).toArray(Closeable[]::new));
        }
    }
}
