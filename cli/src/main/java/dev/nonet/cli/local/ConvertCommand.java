package dev.nonet.cli.local;

import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.OutputFile;
import dev.nonet.cli.common.OutputOptions;
import dev.nonet.cli.common.Terminal;
import dev.nonet.formats.RecordBatch;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code nonet convert}. */
@Command(
        name = "convert",
        header = "Write the puzzles of any file in another form.",
        description =
                "A record that is unreadable, or that the form cannot hold, is reported and left out, and the exit status is then 1.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet convert book.xlsx --format line          one bare puzzle a line",
            "  nonet convert a.sdk b.zip --format csv         keeps names, solutions and own columns",
            "  nonet convert killer.txt -o killer.html",
            "  nonet generate --count 50 | nonet convert --format opensudoku > fifty.opensudoku"
        })
public final class ConvertCommand implements Callable<Integer> {
    private static final int BATCH_SIZE = 4096;

    private final Terminal terminal;
    private long leftOut;

    static final class ConvertOutput extends OutputOptions<String> {
        ConvertOutput() {
            super(ConvertTarget.NAMES, Optional.empty(), "The last two draw the puzzles.");
        }
    }

    @Mixin
    private ConvertOutput output;

    @Mixin
    private InputOptions input;

    public ConvertCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        String format = output.format();
        try (Inputs inputs = input.open(terminal);
                OutputFile file = output.open(terminal)) {
            ConvertTarget target = ConvertTarget.open(format, file.stream());
            boolean allRead = inputs.read(BATCH_SIZE, batch -> {
                reportLeftOut(inputs.current(), batch, target);
                target.write(batch);
            });
            if (allRead || !file.isFile()) {
                target.finish();
                file.commit();
            } else {
                terminal.say(output.file() + " is not written, as a file was refused");
            }
            return allRead && leftOut == 0 ? ExitStatus.OK : ExitStatus.INCOMPLETE;
        }
    }

    private void reportLeftOut(String file, RecordBatch batch, ConvertTarget target) {
        for (int slot = 0; slot < batch.size(); slot++) {
            Optional<String> reason =
                    batch.puzzles().isGap(slot) && batch.variant(slot).isEmpty()
                            ? Optional.of("unreadable: " + batch.problems().get(slot))
                            : target.whyNot(batch, slot).map(cause -> "left out: " + cause);
            if (reason.isPresent()) {
                report(file, batch, slot, reason.get());
            }
        }
    }

    private void report(String file, RecordBatch batch, int slot, String reason) {
        String name = batch.names().get(slot);
        terminal.say(file + ": line " + batch.line(slot) + (name.isEmpty() ? "" : " (" + name + ")") + ": " + reason);
        leftOut++;
    }
}
