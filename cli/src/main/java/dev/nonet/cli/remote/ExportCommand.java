package dev.nonet.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Multimaps;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.OutputFile;
import dev.nonet.cli.common.SelectionOptions;
import dev.nonet.cli.common.SelectionOutput;
import dev.nonet.cli.common.Terminal;
import dev.nonet.results.api.Coverage;
import dev.nonet.store.select.Selection;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.net.http.HttpResponse;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code nonet export}. */
@Command(
        name = "export",
        header = "Write a collection's results, or a selection of them, as a file.",
        description = "The exit status is 1 if a collection is not done, and 2 if the export is cut off.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet export book.csv -o report.xlsx",
            "  nonet export million.txt --hardest 1000 -o hardest.parquet",
            "  nonet export test.txt --not-in train.txt --repeats skip --format line"
        })
public final class ExportCommand implements Callable<Integer> {

    @Parameters(paramLabel = "COLLECTION", description = RemoteCollection.HELP)
    private String nameOrId = "";

    @Mixin
    private SelectionOutput output;

    @Mixin
    private SelectionOptions filters;

    @Mixin
    private ServerOptions serverOptions;

    private final Terminal terminal;
    private final Set<String> notes = new LinkedHashSet<>();
    private boolean complete = true;

    public ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Connection server = serverOptions.connect();
        RemoteCollection collection = RemoteCollection.find(server, nameOrId);
        Map<String, String> parameters = RemoteSelection.parameters(filters, server, collection, terminal);
        parameters.put("format", output.format().toString());
        try (SelectionOutput.OpenFiles targets =
                output.openFiles(new Selection(Multimaps.forMap(parameters)), terminal)) {
            targets.write((part, file) -> {
                parameters.put("part", part);
                fetch(server.stream(collection.path() + "/export", parameters), file);
            });
        }
        notes.forEach(terminal::say);
        return complete ? ExitStatus.OK : ExitStatus.INCOMPLETE;
    }

    private void fetch(HttpResponse<InputStream> response, OutputFile file) throws IOException {
        try (InputStream body = response.body()) {
            Download.copy(body, file, "export", String.valueOf(output.file()));
        }
        complete &= response.headers()
                .firstValue(Coverage.COMPLETE_HEADER)
                .map(Boolean::valueOf)
                .orElse(false);
        notes.addAll(URLDecoder.decode(
                        response.headers().firstValue(Coverage.NOTES_HEADER).orElse(""), UTF_8)
                .lines()
                .toList());
    }
}
