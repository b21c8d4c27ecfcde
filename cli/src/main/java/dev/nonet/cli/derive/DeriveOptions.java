package dev.nonet.cli.derive;

import dev.nonet.analysis.job.DeriveJob;
import dev.nonet.cli.common.OutputOptions;
import dev.nonet.cli.common.SeedOption;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.common.ThreadsOption;
import dev.nonet.cli.local.InputOptions;
import dev.nonet.cli.local.Inputs;
import dev.nonet.cli.remote.ParentOptions;
import dev.nonet.cli.remote.SubmitOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Mixin;

/** What every kind of {@code derive} takes. */
final class DeriveOptions {

    static final class DeriveOutput extends OutputOptions<ChildOutput.Form> {
        DeriveOutput() {
            super(
                    List.of(ChildOutput.Form.values()),
                    Optional.of(ChildOutput.Form.LINE),
                    "All but line have the index of each puzzle's parent.");
        }
    }

    @Mixin
    private SeedOption seed;

    @Mixin
    private DeriveOutput output;

    @Mixin
    private InputOptions input;

    @Mixin
    private ThreadsOption threadsOption;

    @Mixin
    private SubmitOptions submit;

    @Mixin
    private ParentOptions parents;

    boolean isSubmitted() {
        return submit.isAsked(List.of("--format", "--output", "--threads"), parents.names());
    }

    int submit(DeriveJob job, Terminal terminal) throws IOException {
        Map<String, String> parameters = new HashMap<>(input.reading().asMap());
        if (parents.areStored()) {
            // The selection's sample takes it too.
            seed.given().ifPresent(given -> parameters.put("seed", given.toString()));
        }
        parameters.putAll(job.options());
        return submit.derive(parameters, input.files(), parents, terminal);
    }

    Inputs inputs(Terminal terminal) throws IOException {
        return input.open(terminal);
    }

    /** Whether all the input can be read twice without being copied. */
    boolean readsOnlyFiles() {
        return !input.files().isEmpty() && input.files().stream().allMatch(Files::isRegularFile);
    }

    OutputOptions<ChildOutput.Form> output() {
        return output;
    }

    SeedOption seed() {
        return seed;
    }

    int threads() {
        return threadsOption.get();
    }
}
