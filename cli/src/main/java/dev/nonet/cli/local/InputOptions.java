package dev.nonet.cli.local;

import dev.nonet.cli.common.ReadingOptions;
import dev.nonet.cli.common.Terminal;
import dev.nonet.formats.ReadOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The files of a command that reads puzzles, and what the user says about them. */
public final class InputOptions {
    @Parameters(paramLabel = "FILE", description = Inputs.HELP)
    private List<Path> files = List.of();

    @Mixin
    private ReadingOptions reading;

    /** None stands for standard input. */
    public List<Path> files() {
        return files;
    }

    public ReadOptions reading() {
        return reading.get();
    }

    public Inputs open(Terminal terminal) throws IOException {
        return new Inputs(files, reading(), terminal);
    }
}
