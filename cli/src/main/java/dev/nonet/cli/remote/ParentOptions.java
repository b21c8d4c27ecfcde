package dev.nonet.cli.remote;

import dev.nonet.cli.common.HelpHeading;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.SelectionOptions;
import dev.nonet.cli.common.Terminal;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where a submitted {@code derive} finds its parents, if not in files, and how long it may take. */
@HelpHeading(HelpHeading.JOB)
public final class ParentOptions {
    @Option(
            names = "--from",
            paramLabel = "COLLECTION",
            description =
                    "With --submit, in place of files: the puzzles of this collection. Select and sort them with the options of"
                            + " 'nonet export'; a --sample with no --seed takes 0.")
    private String from = "";

    @Mixin
    private SelectionOptions selection = SelectionOptions.ofParents();

    @Option(
            names = "--max-days",
            paramLabel = "N",
            description = "With --submit: refuse a job that would keep the workers busy for longer. Default: 2.")
    private String maxDays = "";

    public boolean areStored() {
        return !from.isEmpty();
    }

    /** Those that make sense only with {@code --submit}. */
    public List<String> names() {
        return Stream.concat(Stream.of("from", "max_days"), selection.asGiven().keySet().stream())
                .map(name -> "--" + name.replace('_', '-'))
                .toList();
    }

    Map<String, String> parameters(Connection server, Terminal terminal) throws IOException {
        Map<String, String> parameters = new HashMap<>(Map.of("max_days", maxDays));
        if (areStored()) {
            RemoteCollection source = RemoteCollection.find(server, from);
            parameters.putAll(RemoteSelection.parameters(selection, server, source, terminal));
            parameters.put("from", source.view().id());
        } else if (!selection.asGiven().isEmpty()) {
            throw new RequestException("a selection needs --from; for files, use 'nonet select' first");
        }
        return parameters;
    }
}
