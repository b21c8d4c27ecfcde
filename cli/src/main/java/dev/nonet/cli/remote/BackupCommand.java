package dev.nonet.cli.remote;

import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.OutputFile;
import dev.nonet.cli.common.OutputOptions;
import dev.nonet.cli.common.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nonet backup}. */
@Command(
        name = "backup",
        header = "Save all collections and their results, while the service runs.",
        description =
                "The file holds the store as of one moment, for nonet restore. It holds neither Kafka nor the inbox.",
        footerHeading = "%nExample:%n",
        footer = "  nonet backup -o monday.zip")
public final class BackupCommand implements Callable<Integer> {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = OutputOptions.REQUIRED_HELP)
    private Path output = Path.of("-");

    @Mixin
    private ServerOptions serverOptions;

    private final Terminal terminal;

    public BackupCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        try (OutputFile file = OutputFile.open(output, terminal);
                InputStream body =
                        serverOptions.connect().stream("backup", Map.of()).body()) {
            long bytes = Download.copy(body, file, "backup", output.toString());
            file.commit();
            terminal.say("wrote a backup of " + Figures.count(bytes, "byte") + " to " + output);
        }
        return ExitStatus.OK;
    }
}
