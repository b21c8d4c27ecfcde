package dev.nonet.cli.remote;

import dev.nonet.cli.common.AnalysesOption;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.PublishOption;
import dev.nonet.cli.common.ReadingOptions;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.local.Inputs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nonet submit}. */
@Command(
        name = "submit",
        header = "Upload files to a running pipeline, each as a collection.",
        description = "The exit status is 1 if a file was refused, and with --wait also if a collection was cancelled"
                + " or some record is unreadable or gave_up.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet submit book.xlsx --with rating,canonical --wait",
            "  nonet submit december/ --wait --strict --url https://nonet.example.com",
            "  nonet generate --count 100000 | nonet submit --name fresh.txt"
        })
public final class SubmitCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE|DIR", description = Inputs.HELP)
    private List<Path> paths = List.of();

    @Mixin
    private AnalysesOption analyses;

    @Option(names = "--name", paramLabel = "NAME", description = "For the collection. Default: the file's name.")
    private String name = "";

    @Mixin
    private ReadingOptions reading;

    @Mixin
    private PublishOption publish;

    @Mixin
    private WaitOptions waiting;

    @Option(
            names = "--strict",
            description = "Wait, and exit with 1 unless every record is unique and no supplied solution is wrong.")
    private boolean strict;

    @Mixin
    private ServerOptions serverOptions;

    private final Terminal terminal;
    private int status = ExitStatus.OK;

    public SubmitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Upload> uploads = Upload.of(paths, terminal.in());
        if (!name.isEmpty() && uploads.size() > 1) {
            throw new RequestException("--name is for one file, and there are " + uploads.size());
        }
        waiting.check();
        Connection server = serverOptions.connect();
        List<RemoteCollection> collections = send(uploads, server);
        return Math.max(status, waiting.follow(collections, strict, server, terminal));
    }

    private List<RemoteCollection> send(List<Upload> uploads, Connection server) throws IOException {
        Map<String, String> parameters = new HashMap<>(reading.get().asMap());
        parameters.put("with", analyses.get().toString());
        parameters.put("publish", publish.get() ? "true" : "");
        long limit = Upload.limitOf(server);
        Map<String, RemoteCollection> byId = new LinkedHashMap<>();
        for (Upload upload : uploads) {
            if (upload.body().contentLength() > limit) {
                refuse(
                        upload,
                        "larger than the server's limit of " + Figures.count(limit, "byte")
                                + "; compress it, or drop it in the inbox");
            } else if (upload.body().contentLength() == 0) {
                refuse(upload, "the file is empty");
            } else {
                try {
                    String given = name.isEmpty() ? upload.name() : name;
                    parameters.put("name", given);
                    RemoteCollection taken = RemoteCollection.of(server.post("collections", parameters, upload.body()));
                    byId.put(taken.view().id(), taken);
                    if (uploads.size() == 1 && taken.hasNamesake(server, given)) {
                        terminal.say(
                                "another collection is named " + given + " too, so call this one " + taken.shortId());
                    }
                } catch (RefusedException e) {
                    if (!e.blamesRequest()) {
                        throw e;
                    }
                    refuse(upload, String.valueOf(e.getMessage()));
                }
            }
        }
        return List.copyOf(byId.values());
    }

    private void refuse(Upload upload, String reason) {
        terminal.say(upload.name() + ": " + reason);
        status = ExitStatus.INCOMPLETE;
    }
}
